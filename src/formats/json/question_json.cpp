#include "formats/json/question_json.hpp"

#include "formats/dice/dice_line.hpp"

namespace rollwise::impl {

namespace {

Position card_position(const std::optional<JsonValue>& filled, std::optional<int> extras,
                       const CardRules& rules) {
  std::vector<Card::Item> items;
  if (extras) items.push_back({"extra", *extras});
  if (filled) {
    for (const JsonValue& box : filled->members()) items.push_back({box.key(), box.whole(max_target)});
  }
  return Card(rules, items).position();
}

BoxSet open_boxes(const JsonValue& object, const CardRules& rules) {
  if (!object.has("open")) return rules.all_boxes();
  BoxSet open = 0;
  for (const std::string& id : object.texts_at("open")) {
    const int box = rules.find_box(id);
    if (has_box(open, box)) fail("position.open-twice", rules.boxes()[box].id);
    open |= box_bit(box);
  }
  return open;
}

}  // namespace

std::optional<Position> read_position(const JsonValue& object, const CardRules& rules) {
  const bool is_summary =
      object.has("open") || object.has("upper") || object.has("joker_scored") || object.has("banked");
  if (object.has("card") || object.has("extra")) {
    if (is_summary) fail("position.two-forms");
    return card_position(object.find("card"), object.whole_at("extra", max_target), rules);
  }
  if (!is_summary) return std::nullopt;
  return summarized_position(rules, open_boxes(object, rules),
                             object.whole_at("upper", max_target).value_or(0), object.flag_at("joker_scored"),
                             object.whole_at("banked", max_target).value_or(0));
}

Question read_question(const JsonValue& object, const CardRules& rules, const Question& defaults) {
  Question question = defaults;
  question.in_hand = {parse_roll(object["roll"].as_typed(), rules.hands()),
                      object.whole_at("rolls_left", max_target).value_or(defaults.in_hand.rolls_left)};
  const auto position = read_position(object, rules);
  if (position && defaults.position.state.open != rules.all_boxes() && !object.has("card") &&
      !object.has("open"))
    fail("position.replaces-default");
  question.position = position.value_or(defaults.position);
  Goal goal{.target = object.whole_at("target", max_target)};
  if (object.has("opponent")) {
    if (goal.target) fail("position.two-goals");
    goal.opponent = card_position(object["opponent"], std::nullopt, rules);
  }
  if (goal.is_set()) question.goal = goal;
  return question;
}

}  // namespace rollwise::impl
