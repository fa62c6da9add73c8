// Reads the keys of a rule file that shape the card: its columns and its spread.
#include "formats/rules/column_file.hpp"

#include "formats/rules/game_file.hpp"

namespace rollwise::impl {
namespace {

bool flag_in(const Setting& table, std::string_view key) {
  return table.find(key) != nullptr && table.at(key).as_flag();
}

// A house rule can take an inherited key away only by setting it to false.
bool is_off(const Setting* value) {
  return value == nullptr || (value->kind == Setting::Kind::flag && !value->as_flag());
}

ColumnRule read_column(const Setting& table, Order usual_order) {
  constexpr int most_times = 100;
  table.allow_keys({"id", "names", "aliases", "order", "times", "announce", "by_hand", "before"});
  ColumnRule column{read_entry(table), usual_order};
  if (const Setting* order = table.find("order"))
    column.order = static_cast<Order>(order->as_choice({"free", "down", "up"}));
  if (const Setting* times = table.find("times")) column.times = times->as_number(1, most_times);
  column.announce = flag_in(table, "announce");
  column.by_hand = flag_in(table, "by_hand");
  if (column.by_hand && !column.announce) fail(table.at("by_hand").place, "columns.by-hand-alone");
  return column;
}

}  // namespace

const Place& own_place(const Setting& file, const Setting& one, const Setting& other) {
  return one.place.file != file.place.file && other.place.file == file.place.file ? other.place : one.place;
}

void read_columns(const Setting& file, CardSpec& spec) {
  const Setting* list = file.find("column");
  if (list == nullptr) return;
  const Setting* announced = nullptr;
  for (const Setting& table : list->items) {
    if (std::ssize(spec.columns) == max_columns) fail(table.place, "columns.too-many", max_columns);
    if (!spec.columns.emplace_back(read_column(table, spec.order)).announce) continue;
    const Setting& key = table.at("announce");
    if (announced != nullptr) fail(own_place(file, key, *announced), "columns.two-announced");
    announced = &key;
    if (!spec.saved_throws && spec.bonus_throws == 0) continue;
    const Setting& throws = file.at(spec.saved_throws ? "saved_throws" : "bonus_throws");
    fail(own_place(file, key, throws), "card-rules.mix", key.key, throws.key);
  }
}

void read_spread(const Setting& file, CardSpec& spec) {
  const Setting* table = file.find("spread");
  if (is_off(table)) return;
  table->allow_keys({"high", "low", "times"});
  const auto box_at = [&](const char* key) { return table->at(key).as_reference(ids_of(spec.boxes), "box"); };
  spec.spread = {box_at("high"), box_at("low"), is_off(table->find("times")) ? -1 : box_at("times")};
  const auto [high, low, times] = spec.spread;
  if (high == low || times == high || times == low)
    fail(table->at(high == low ? "low" : "times").place, "columns.spread-twice");
  for (const char* key : {"high", "low"}) {
    if (spec.boxes[box_at(key)].face > 0) fail(table->at(key).place, "columns.spread-upper", key);
  }
  if (spec.boxes[low].needs >= 0) fail(table->at("low").place, "card-rules.mix", "low", "needs");
}

}  // namespace rollwise::impl
