// Reads the card-game keys of a merged rule file.
#include "formats/rules/game_file.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

Box read_box(const Setting& table, const Hands& hands) {
  table.allow_keys({"id", "names", "aliases", "face", "match", "total", "points", "before"});
  Box box{read_entry(table)};
  if (const Setting* face = table.find("face")) {
    for (const char* key : {"match", "total", "points"}) {
      if (const Setting* other = table.find(key)) fail(other->place, "rules.face-with", key);
    }
    box.scoring = Box::Scoring::face;
    box.face = face->as_number(1, hands.kind().sides);
    return box;
  }
  box.condition = read_condition(table, hands);
  const Setting* points = table.find("points");
  if (points == nullptr) fail(table.place, "rules.box-needs-points", box.id);
  if (points->kind == Setting::Kind::text && !whole_number(points->text)) {
    box.scoring = points->as_choice({"sum", "matched"}) == 0 ? Box::Scoring::sum : Box::Scoring::matched;
  } else {
    box.fixed_points = points->as_number(0, max_points);
  }
  return box;
}

Bonus read_bonus(const Setting& table) {
  table.allow_keys({"threshold", "points"});
  const int points = table.at("points").as_number(0, max_points);
  const int threshold = table.at("threshold").as_number(1, max_points);
  return points == 0 ? Bonus() : Bonus{threshold, points};
}

Joker read_joker(const Setting& table, const std::vector<Box>& boxes) {
  table.allow_keys({"box", "rule", "extra"});
  Joker joker;
  joker.rule = static_cast<Joker::Rule>(table.at("rule").as_choice({"forced", "free", "none"}));
  if (const Setting* extra = table.find("extra")) joker.extra = extra->as_number(0, max_points);
  // A joker that is switched off needs no box, so a house rule can remove that box too.
  if (joker.rule != Joker::Rule::none || joker.extra > 0)
    joker.box = table.at("box").as_reference(ids_of(boxes), "box");
  return joker;
}

}  // namespace

CardRules read_card_rules(const Setting& file, DiceKind kind) {
  CardSpec spec{Hands(kind)};
  file.allow_keys(
      {"format", "name", "about", "extends", "remove", "dice", "sides", "rolls", "box", "bonus", "joker"});
  if (const Setting* rolls = file.find("rolls")) spec.throws = rolls->as_number(1, max_throws);
  if (const Setting* list = file.find("box")) {
    for (const Setting& table : list->items) {
      if (std::ssize(spec.boxes) == max_boxes) fail(table.place, "rules.too-many-boxes", max_boxes);
      spec.boxes.push_back(read_box(table, spec.hands));
      if (std::count_if(spec.boxes.begin(), spec.boxes.end(), [](const Box& box) { return box.face > 0; }) >
          max_upper_boxes) {
        fail(table.place, "rules.too-many-upper", max_upper_boxes);
      }
    }
  }
  if (spec.boxes.empty()) fail(file.place, "rules.no-entries");
  if (const Setting* bonus = file.find("bonus")) spec.bonus = read_bonus(*bonus);
  if (const Setting* joker = file.find("joker")) spec.joker = read_joker(*joker, spec.boxes);
  return CardRules(std::move(spec));
}

}  // namespace rollwise::impl
