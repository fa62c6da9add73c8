#include "formats/json/question_json.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "platform/text.hpp"
#include "formats/dice/dice_line.hpp"

namespace rollwise::impl {
namespace {

using Json = nlohmann::json;

constexpr int deepest_nesting = 4;

Json parse_object(std::string_view text) {
  // The parser would keep the last of two equal keys, and so hide a box that is given twice.
  std::vector<std::set<std::string>> seen(deepest_nesting + 2);
  const auto check = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > deepest_nesting) fail("the JSON is nested too deeply");
    if (event == Json::parse_event_t::object_start) seen[depth + 1].clear();
    if (event == Json::parse_event_t::key && !seen[depth].insert(parsed.get<std::string>()).second) {
      fail("{} is given twice", quoted_text(parsed.get<std::string>()));
    }
    return true;
  };
  try {
    Json object = Json::parse(text, check);
    if (!object.is_object()) fail(R"(a position is a JSON object, such as {{"roll": "11666"}})");
    return object;
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    constexpr std::size_t longest = 200;
    fail("not valid JSON: {}", message.substr(message.find(' ') + 1, longest));
  }
}

void allow_keys(const Json& object, const std::vector<std::string>& known) {
  for (const auto& item : object.items()) {
    if (std::find(known.begin(), known.end(), item.key()) != known.end()) continue;
    fail("unknown key {}{}", quoted_text(item.key()), suggestion(item.key(), known));
  }
}

// Null counts as left out.
const Json* find(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

int number_of(const Json& value, std::string_view key) {
  const double number = value.is_number() ? value.get<double>() : -1;
  if (number < 0 || number > max_target || number != static_cast<int>(number)) {
    fail("{} must be a whole number from 0 to {}", quoted_text(key), max_target);
  }
  return static_cast<int>(number);
}

std::optional<int> number_at(const Json& object, const char* key) {
  const Json* value = find(object, key);
  return value == nullptr ? std::nullopt : std::optional(number_of(*value, key));
}

Position card_position(const Json& filled, std::optional<int> extras, const CardRules& rules) {
  if (!filled.is_object()) fail(R"(a card is an object of boxes and points, such as {{"ones": 3}})");
  std::vector<Card::Item> items;
  if (extras) items.push_back({"extra", *extras});
  for (const auto& item : filled.items()) {
    if (!item.value().is_null()) items.push_back({item.key(), number_of(item.value(), item.key())});
  }
  return Card(rules, items).position();
}

BoxSet open_boxes(const Json* ids, const CardRules& rules) {
  if (ids == nullptr) return rules.all_boxes();
  const auto is_text = [](const Json& id) { return id.is_string(); };
  if (!ids->is_array() || !std::all_of(ids->begin(), ids->end(), is_text))
    fail("'open' must be a list of box ids");
  BoxSet open = 0;
  for (const Json& id : *ids) {
    const int box = rules.find_box(id.get<std::string>());
    if (has_box(open, box)) fail("'open' lists {} twice", rules.boxes()[box].id);
    open |= box_bit(box);
  }
  return open;
}

std::optional<Position> position_of(const Json& object, const CardRules& rules) {
  const auto has = [&](const char* key) { return find(object, key) != nullptr; };
  const bool is_summary = has("open") || has("upper") || has("joker_scored") || has("banked");
  if (has("card") || has("extra")) {
    if (is_summary)
      fail("give 'card' and 'extra', or 'open', 'upper', 'joker_scored' and 'banked', but not both");
    return card_position(has("card") ? object["card"] : Json::object(), number_at(object, "extra"), rules);
  }
  if (!is_summary) return std::nullopt;
  if (has("joker_scored") && !object["joker_scored"].is_boolean())
    fail("'joker_scored' must be true or false");
  return summarized_position(
      rules, open_boxes(find(object, "open"), rules), number_at(object, "upper").value_or(0),
      has("joker_scored") && object["joker_scored"].get<bool>(), number_at(object, "banked").value_or(0));
}

}  // namespace

Question parse_question(std::string_view json_text, const CardRules& rules, const Question& defaults) {
  static const std::vector<std::string> keys{"roll",     "card", "extra", "rolls_left",   "target",
                                             "opponent", "open", "upper", "joker_scored", "banked"};
  const Json object = parse_object(json_text);
  allow_keys(object, keys);
  const Json* roll = find(object, "roll");
  if (roll == nullptr) fail("'roll' is missing");

  Question question = defaults;
  question.in_hand.roll =
      parse_roll(roll->is_string() ? roll->get<std::string>() : roll->dump(), rules.hands());
  question.in_hand.rolls_left = number_at(object, "rolls_left").value_or(defaults.in_hand.rolls_left);
  const auto position = position_of(object, rules);
  if (position && defaults.position.state.open != rules.all_boxes() && find(object, "card") == nullptr &&
      find(object, "open") == nullptr) {
    fail("a line that changes the position replaces the default card, so it needs 'card' or 'open'");
  }
  question.position = position.value_or(defaults.position);
  Goal goal{.target = number_at(object, "target")};
  if (const Json* opponent = find(object, "opponent")) {
    if (goal.target) fail("give 'target' or 'opponent', not both");
    goal.opponent = card_position(*opponent, std::nullopt, rules);
  }
  if (goal.is_set()) question.goal = goal;
  return question;
}

}  // namespace rollwise::impl
