// Reads the card-game keys of a merged rule file.
#include <algorithm>
#include <utility>

#include "core/rules/card.hpp"
#include "formats/rules/column_file.hpp"
#include "formats/rules/game_file.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

// "sum", "matched + 40", "2 * sum"
void read_formula(const Setting& points, Box& box) {
  std::string_view word = points.text;
  const auto number = [&](std::string_view digits, int least) {
    const auto value = whole_number(trim(digits));
    if (!value || *value < least || *value > max_points)
      fail(points.place, "card-rules.formula", points.text);
    return static_cast<int>(*value);
  };
  if (word.find_first_of("+*-/0123456789") == std::string_view::npos) {
    word = points.as_choice({"sum", "matched"}) == 0 ? "sum" : "matched";
  }
  if (const std::size_t plus = word.find('+'); plus != std::string_view::npos) {
    box.fixed_points = number(word.substr(plus + 1), 0);
    word = word.substr(0, plus);
  }
  if (const std::size_t times = word.find('*'); times != std::string_view::npos) {
    box.factor = number(word.substr(0, times), 1);
    word = word.substr(times + 1);
  }
  if (trim(word) != "sum" && trim(word) != "matched") fail(points.place, "card-rules.formula", points.text);
  box.scoring = trim(word) == "sum" ? Box::Scoring::sum : Box::Scoring::matched;
}

void read_scoring(const Setting& table, const Hands& hands, Box& box) {
  if (const Setting* face = table.find("face")) {
    for (const char* key : {"match", "total", "points"}) {
      if (const Setting* other = table.find(key)) fail(other->place, "rules.face-with", key);
    }
    box.scoring = Box::Scoring::face;
    box.face = face->as_number(1, hands.kind().sides);
    return;
  }
  box.condition = read_condition(table, hands);
  const Setting* points = table.find("points");
  if (points == nullptr) fail(table.place, "rules.box-needs-points", box.id);
  if (points->kind == Setting::Kind::list) {
    box.scoring = Box::Scoring::by_pattern;
    for (const Setting& item : points->items) box.pattern_points.push_back(item.as_number(0, max_points));
    const std::size_t patterns = box.condition.any_of.size();
    if (patterns == 0) fail(points->place, "card-rules.points-without-patterns");
    if (box.pattern_points.size() != patterns)
      fail(points->place, "card-rules.points-for-patterns", box.pattern_points.size(), patterns);
  } else if (points->kind == Setting::Kind::text && !whole_number(points->text)) {
    read_formula(*points, box);
  } else {
    box.fixed_points = points->as_number(0, max_points);
  }
}

std::vector<int> read_throw_bonus(const Setting& list, const CardSpec& spec) {
  std::vector<int> bonuses;
  for (const Setting& item : list.as_list()) bonuses.push_back(item.as_number(0, max_points));
  while (!bonuses.empty() && bonuses.back() == 0) bonuses.pop_back();
  if (const int most = std::max(spec.throws, spec.last_turn_throws) + std::min(spec.bonus_throws, 1);
      std::ssize(bonuses) > most)
    fail(list.place, "card-rules.throw-bonus-length", bonuses.size(), most);
  return bonuses;
}

// A box is checked against the `counted` dice alone, since it sees no others.
Box read_box(const Setting& table, const CardSpec& spec, const Hands& counted) {
  table.allow_keys({"id", "names", "aliases", "face", "match", "total", "points", "throw_bonus",
                    "first_throw_wins", "needs", "before"});
  Box box{read_entry(table)};
  read_scoring(table, counted, box);
  if (const Setting* list = table.find("throw_bonus")) box.throw_bonus = read_throw_bonus(*list, spec);
  if (const Setting* wins = table.find("first_throw_wins"); wins != nullptr && wins->as_flag()) {
    if (box.condition.any_of.empty() && !box.condition.total)
      fail(wins->place, "card-rules.wins-on-any-roll");
    box.first_throw_wins = true;
  }
  const auto highest = [](const std::vector<int>& list) {
    return list.empty() ? 0 : *std::max_element(list.begin(), list.end());
  };
  const bool adds_dice = box.scoring != Box::Scoring::fixed && box.scoring != Box::Scoring::by_pattern;
  const int most = (adds_dice ? box.factor * counted.kind().count * counted.kind().sides : 0) +
                   box.fixed_points + highest(box.pattern_points) + highest(box.throw_bonus);
  if (most > max_points) fail(table.place, "card-rules.box-too-rich", box.id, most, max_points);
  return box;
}

void read_boxes(const Setting& file, const std::vector<Setting>& tables, CardSpec& spec) {
  const Hands counted({spec.counted_dice, spec.hands.kind().sides});
  int uppers = 0;
  for (const Setting& table : tables) {
    if (std::ssize(spec.boxes) == max_boxes) fail(table.place, "rules.too-many-boxes", max_boxes);
    uppers += spec.boxes.emplace_back(read_box(table, spec, counted)).face > 0 ? 1 : 0;
    if (uppers > max_upper_boxes) fail(table.place, "rules.too-many-upper", max_upper_boxes);
    if (spec.saved_throws && !spec.boxes.back().throw_bonus.empty())
      fail(own_place(file, table.at("throw_bonus"), file.at("saved_throws")), "card-rules.mix", "throw_bonus",
           "saved_throws");
  }
  for (int box = 0; box < std::ssize(tables); ++box) {
    const Setting* needs = tables[box].find("needs");
    if (needs == nullptr) continue;
    const int needed = spec.boxes[box].needs = needs->as_reference(ids_of(spec.boxes), "box");
    // The boxes read so far make no circle, so this ends at the box itself or at one that needs nothing.
    const Setting* blamed = needs;
    for (int other = needed; other >= 0; other = spec.boxes[other].needs) {
      if (other == box) fail(blamed->place, "card-rules.needs-circle", spec.boxes[box].id);
      if (const Setting* link = tables[other].find("needs");
          link != nullptr && link->place.file == file.place.file)
        blamed = link;
    }
    const Order wrong = needed > box ? Order::down : Order::up;
    const auto is_wrong = [&](const ColumnRule& column) { return column.order == wrong; };
    if (spec.columns.empty() ? spec.order == wrong
                             : std::any_of(spec.columns.begin(), spec.columns.end(), is_wrong)) {
      fail(own_place(file, *needs, file.at(spec.columns.empty() ? "order" : "column")),
           "card-rules.needs-later", spec.boxes[box].id, spec.boxes[needed].id);
    }
  }
}

Bonus read_bonus(const Setting& file, const Setting& table) {
  table.allow_keys({"threshold", "points", "steps"});
  Bonus bonus;
  bonus.points = table.at("points").as_number(0, max_points);
  bonus.threshold = table.at("threshold").as_number(1, max_points);
  const Setting* steps = table.find("steps");
  BonusStep last{bonus.threshold, bonus.points};
  for (const Setting& item : steps == nullptr ? std::vector<Setting>() : steps->as_list()) {
    if (std::ssize(bonus.steps) + 1 == max_milestones)
      fail(item.place, "card-rules.too-many-steps", max_milestones - 1);
    item.allow_keys({"threshold", "points"});
    const BonusStep step{item.at("threshold").as_number(1, max_points),
                         item.at("points").as_number(1, max_points)};
    if (step.threshold <= last.threshold || step.points <= last.points)
      fail(own_place(file, item, table), "card-rules.steps-order", step.points, step.threshold, last.points,
           last.threshold);
    bonus.steps.push_back(last = step);
  }
  return bonus.points == 0 ? Bonus() : bonus;
}

Joker read_joker(const Setting& table, const std::vector<Box>& boxes) {
  table.allow_keys({"box", "rule", "extra"});
  Joker joker;
  joker.rule = static_cast<Joker::Rule>(table.at("rule").as_choice({"forced", "free", "none", "any"}));
  if (const Setting* extra = table.find("extra")) joker.extra = extra->as_number(0, max_points);
  // A joker that is switched off needs no box, so a house rule can remove that box too.
  if (joker.rule != Joker::Rule::none || joker.extra > 0)
    joker.box = table.at("box").as_reference(ids_of(boxes), "box");
  return joker;
}

void read_turn(const Setting& file, CardSpec& spec) {
  if (const Setting* counted = file.find("counted_dice"))
    spec.counted_dice = counted->as_number(1, spec.hands.kind().count);
  if (const Setting* rolls = file.find("rolls")) spec.throws = rolls->as_number(1, max_throws);
  if (const Setting* order = file.find("order"))
    spec.order = static_cast<Order>(order->as_choice({"free", "down", "up"}));
  if (const Setting* saved = file.find("saved_throws")) spec.saved_throws = saved->as_flag();
  if (const Setting* bonus = file.find("bonus_throws")) {
    spec.bonus_throws = bonus->as_number(0, max_boxes);
    if (spec.bonus_throws > 0 && spec.saved_throws)
      fail(own_place(file, *bonus, file.at("saved_throws")), "card-rules.mix", bonus->key, "saved_throws");
  }
  const Setting* last = file.find("last_turn_rolls");
  spec.last_turn_throws = last == nullptr ? spec.throws : last->as_number(1, max_throws);
  if (spec.last_turn_throws != spec.throws && spec.saved_throws)
    fail(own_place(file, *last, file.at("saved_throws")), "card-rules.mix", last->key, "saved_throws");
}

}  // namespace

CardRules read_card_rules(const Setting& file, DiceKind kind) {
  CardSpec spec{Hands(kind)};
  file.allow_keys({"format",          "name",          "about", "extends", "remove",       "dice",
                   "counted_dice",    "sides",         "rolls", "order",   "saved_throws", "bonus_throws",
                   "omits_penalty",   "box",           "bonus", "joker",   "column",       "spread",
                   "last_turn_rolls", "remove_columns"});
  read_turn(file, spec);
  read_columns(file, spec);
  if (const Setting* omits = file.find("omits_penalty")) spec.omits_penalty = omits->as_flag();
  if (const Setting* list = file.find("box")) read_boxes(file, list->items, spec);
  if (spec.boxes.empty()) fail(file.place, "rules.no-entries");
  if (const Setting* bonus = file.find("bonus")) spec.bonus = read_bonus(file, *bonus);
  if (const Setting* joker = file.find("joker")) spec.joker = read_joker(*joker, spec.boxes);
  if (spec.joker.box >= 0 && spec.counted_dice < kind.count)
    fail(own_place(file, file.at("counted_dice"), file.at("joker")), "card-rules.counted-with-joker");
  if (spec.joker.box >= 0 && !spec.columns.empty())
    fail(own_place(file, file.at("column").items[0], file.at("joker")), "columns.with-joker");
  read_spread(file, spec);
  CardRules rules(std::move(spec));
  if (rules.most_total() > most_points_in_a_game)
    fail(file.at(rules.has_columns() ? "column" : "spread").place, "columns.too-rich", rules.most_total(),
         most_points_in_a_game);
  return rules;
}

}  // namespace rollwise::impl
