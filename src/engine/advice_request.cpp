// Reads the requests that hold a position: for advice, for a card's value and for a duel.
#include <algorithm>

#include "engine/match.hpp"
#include "engine/requests.hpp"
#include "formats/dice/question_text.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

// A card is an object of boxes, or text such as "ones=3,extra=100".
Card read_filled(const std::optional<JsonValue>& filled, std::optional<int> extras, const CardRules& rules) {
  if (filled && filled->is_from_flags()) return parse_card(filled->text(), rules);
  std::vector<Card::Item> items;
  if (extras) items.push_back({"extra", *extras});
  if (filled) {
    for (const JsonValue& box : filled->members()) items.push_back({box.key(), box.whole(max_target)});
  }
  return {rules, items};
}

Position card_position(const std::optional<JsonValue>& filled, std::optional<int> extras,
                       const CardRules& rules) {
  const auto read = [&] { return Position(read_filled(filled, extras, rules).position()); };
  return filled && filled->is_from_flags() ? at_place(filled->place(), read) : read();
}

void read_summed_boxes(const JsonValue& object, const CardRules& rules, CardState& state) {
  if (!object.has("open")) state = rules.empty_card();
  for (const std::string& id : object.texts_at("open")) {
    const int box = rules.find_box(id);
    if (rules.is_open(state, box)) fail("position.open-twice", rules.boxes()[box].id);
    state.columns[rules.column_of(box)].open |= box_bit(rules.row_of(box));
  }
  for (const std::string& id : object.texts_at("scored")) {
    const int box = rules.find_box(id);
    state.columns[rules.column_of(box)].scored |= box_bit(rules.row_of(box));
  }
}

void read_column_sums(const JsonValue& object, const CardRules& rules, CardState& state) {
  object.allow_one_of({"upper", "columns"});
  const bool needs_list = rules.column_count() > 1 || rules.spread_boxes() != 0;
  const std::vector<JsonValue> sums =
      object.has("columns") ? object["columns"].items() : std::vector<JsonValue>();
  if ((needs_list || object.has("columns")) && std::ssize(sums) != rules.column_count())
    fail("columns.sums-for-each", rules.column_count());
  state.columns[0].upper = object.whole_at("upper", max_target).value_or(0);
  for (auto* column = state.columns.data(); const JsonValue& own : sums) {
    own.allow_keys("upper difference factor");
    const auto number_at = [&](const char* key, int least) {
      return static_cast<std::int16_t>(own.has(key) ? own[key].whole_between(least, max_points) : 0);
    };
    column->upper = own.whole_at("upper", max_target).value_or(0);
    (column++)->spread = {number_at("difference", -max_points), number_at("factor", 0)};
  }
}

std::optional<Position> read_boxes(const JsonValue& object, const CardRules& rules) {
  const bool is_summary = object.has("open") || object.has("upper") || object.has("columns") ||
                          object.has("joker_scored") || object.has("scored") || object.has("banked");
  if (object.has("card") || object.has("extra")) {
    if (is_summary) fail("position.two-forms");
    return card_position(object.find("card"), object.whole_at("extra", max_target), rules);
  }
  if (!is_summary) return std::nullopt;
  Position summary{.banked = object.whole_at("banked", max_target).value_or(0)};
  read_summed_boxes(object, rules, summary.state);
  read_column_sums(object, rules, summary.state);
  return summarized_position(rules, summary, object.flag_at("joker_scored"));
}

Position with_saved(const std::optional<JsonValue>& saved, const CardRules& rules, const Position& position) {
  if (!saved) return position;
  const int throws = saved->whole(max_target);
  return at_place(saved->place(), [&] { return with_throws_in_hand(rules, position, throws); });
}

// The card is empty if the object has none of its keys.
Position read_position(const JsonValue& object, const CardRules& rules) {
  return with_saved(object.find("saved"), rules,
                    read_boxes(object, rules).value_or(Position{rules.empty_card()}));
}

// The opponent is a card, which is empty if it is left out, or the total of a finished one.
Position read_opponent(const JsonValue& object, const CardRules& rules) {
  const auto card = object.find("opponent");
  std::optional<std::int64_t> total;
  if (card && card->is_number()) total = card->whole(max_target);
  if (card && card->is_from_flags()) total = whole_number(folded(trim(card->text())));
  const auto finished = [&] {
    return finished_position(rules, static_cast<int>(std::clamp<std::int64_t>(*total, -1, max_target)));
  };
  return with_saved(object.find("opponent_saved"), rules,
                    total ? at_place(card->place(), finished) : card_position(card, std::nullopt, rules));
}

// A goal in the object takes the place of any that the question had. So does a wish for reasons.
void read_goal(const JsonValue& object, const CardRules& rules, AdviceRequest& question) {
  // The throws alone would put an empty card in the place of the opponent that there is.
  if (!question.opponents.empty()) object.require_beside("opponent_saved", "opponent");
  const bool has_opponent = object.has("opponent") || object.has("opponent_saved");
  if (object.has("target") || has_opponent) {
    question.target = object.whole_at("target", max_target);
    question.opponents = has_opponent ? std::vector{read_opponent(object, rules)} : std::vector<Position>();
  }
  if (object.has("target") || object.flag_at("to_win") ||
      (object.has("duel") && question.basis == Basis::exact))
    question.basis.reset();
  if (object.has("target") || object.has("to_win")) question.to_win = object.flag_at("to_win");
  if (object.flag_at("duel")) question.basis = Basis::exact;
  if (const auto who = object.find("for_mean")) {
    constexpr std::array<std::string_view, 1> only_choice{"opponent"};
    question.basis = std::array{Basis::against_mean}[who->choice(only_choice)];
  }
  if (int{object.flag_at("to_win")} + int{object.flag_at("duel")} + int{object.has("for_mean")} > 1)
    fail("position.two-bases");
  if (const auto level = read_level(object)) question.level = level;
  if (object.has("why")) question.why = object.flag_at("why");
  if (object.has("reasons")) question.wants_reasons = object.flag_at("reasons");
}

// Changes all of the question that the object gives, but its roll.
void read_all_but_roll(const JsonValue& object, const CardRules& rules, AdviceRequest& question) {
  const auto rolls_left = object.whole_at("rolls_left", max_target);
  if (rolls_left) question.rolls_left_given = rolls_left;
  const auto position = read_boxes(object, rules);
  if (position && rules.round_at(question.position.state) > 1 && !object.has("card") && !object.has("open"))
    fail("position.replaces-default");
  question.position = with_saved(object.find("saved"), rules, position.value_or(question.position));
  const CardState& state = question.position.state;
  question.in_hand.rolls_left = question.rolls_left_given.value_or(rules.throws(state) - 1);
  if (object.flag_at("bonus_spent")) {
    if (question.position.state.saved >= rules.bonus_throws()) fail("card-rules.nothing-spent");
    if (rolls_left > 0) fail("solve.rolls-left-counted", 0, 0, *rolls_left);
    ++question.position.state.saved;
    question.in_hand.rolls_left = -1;
  }
  // A default's announcement holds for the lines that leave its card alone.
  if (position || object.has("announced") || object.has("by_hand") || !question.in_hand.call.is_made())
    question.in_hand.call = read_call(rules, object, state, question.in_hand.rolls_left);
  read_goal(object, rules, question);
}

}  // namespace

CardRequest read_card(const RuleSet& rule_set, const JsonValue& keys) {
  const CardRules& rules = rule_set.card();
  keys.require_beside("throws_made", "fill");
  const JsonValue card = keys["card"];
  CardRequest request{
      rule_set, card.is_text() ? parse_card(card.text(), rules) : read_filled(card, std::nullopt, rules)};
  request.saved = keys.whole_at("saved", max_target).value_or(request.card.state().saved);
  request.throws_made = keys.whole_at("throws_made", max_target).value_or(rules.throws(request.card.state()));
  if (const auto fill = keys.find("fill")) {
    // An option of `advise` may be sent back whole.
    fill->allow_keys("box points extra expected loss chance aims bonus_chance reason");
    request.fill = {rules.find_box((*fill)["box"].text()), (*fill)["points"].whole(max_points),
                    fill->whole_at("extra", max_points).value_or(0)};
  }
  return request;
}

Call read_call(const CardRules& rules, const JsonValue& keys, const CardState& state, int rolls_left) {
  keys.allow_one_of({"announced", "by_hand"});
  if (const auto box = keys.find("announced"))
    return Call::announced(at_place(box->place(), [&] { return rules.find_announced(box->text()); }));
  if (keys.flag_at("by_hand") && !rules.fills_by_hand()) fail("columns.no-hand");
  return rules.call_on_throw(state, rolls_left, keys.flag_at("by_hand"));
}

SolveRequest read_solve(const RuleSet& rules, const JsonValue& keys) {
  return {rules, read_position(keys, rules.card()), keys.flag_at("distribution"),
          keys.whole_at("target", max_target), !keys.find("exact") || keys.flag_at("exact")};
}

DuelRequest read_duel(const RuleSet& rules, const JsonValue& keys) {
  Duel duel{{read_position(keys, rules.card()), read_opponent(keys, rules.card())}};
  if (const auto who = keys.find("for_mean")) duel.for_mean = who->choice(Duel::side_names);
  return {rules, duel};
}

AdviceRequest read_advice(const CardRules& rules, const JsonValue& keys, const AdviceRequest& defaults) {
  AdviceRequest request = defaults;
  request.in_hand.roll = read_roll(rules.hands(), keys["roll"]);
  read_all_but_roll(keys, rules, request);
  return request;
}

AdviceRequest read_advice_defaults(const CardRules& rules, const JsonValue& keys) {
  AdviceRequest request(rules);
  read_all_but_roll(keys, rules, request);
  check_goal(request);
  return request;
}

AdviceRequest read_advice(const Match& match, const JsonValue& keys) {
  for (const char* key : {"card", "saved", "rolls_left", "announced", "by_hand"})
    keys.allow_one_of({"record", key});
  keys.require_beside("opponent_saved", "opponent");
  const RuleSet& rules = match.header().rules;
  const auto coming = keys.has("roll") ? std::optional(read_roll(rules.hands(), keys["roll"])) : std::nullopt;
  const bool to_win = keys.flag_at("to_win") || keys.flag_at("duel") || keys.has("for_mean");
  AdviceRequest request =
      at_place({match.source()}, [&] { return match.question(to_win, read_level(keys), coming); });
  read_goal(keys, rules.card(), request);
  return request;
}

void check_goal(const AdviceRequest& request) {
  if (request.target && (*request.target < 0 || *request.target > max_target))
    fail("key.not-a-number", "target", 0, max_target, "");
  if (request.target && (!request.opponents.empty() || request.to_win || request.basis))
    fail("position.two-goals");
  if (request.level && (request.target || request.basis)) fail("position.level-has-goal");
}

}  // namespace rollwise::impl
