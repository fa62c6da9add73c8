// Optimal play, and odds.
#include "formats/dice/dice_line.hpp"
#include "operations.hpp"
#include "formats/json/question_json.hpp"
#include "formats/json/solve_json.hpp"
#include "solvers.hpp"

namespace rollwise::impl::web {
namespace {

Position read_card(const Request& request, const char* key, const CardRules& rules) {
  return at_place({key}, [&] { return Position(Card::parse(request.text(key), rules).position()); });
}

void give_advice(const Request& request, JsonWriter& json) {
  const RuleSet rule_set = request.rules();
  const CardRules& rules = rule_set.card();
  Question question{read_card(request, "card", rules),
                    {parse_roll(request.text("roll"), rules.hands()), request.whole("rolls_left")},
                    {.target = request.whole_if_given("target")}};
  if (question.goal.target > max_target) fail("a target is at most {}", max_target);
  if (request.has("opponent")) question.goal.opponent = read_card(request, "opponent", rules);
  Solver& solver = question.goal.is_set() ? solver_for(rule_set) : ready_solver_for(rule_set);
  write_advice(json, rules, question, advise(solver, question));
}

void advise_position(const Request& request, JsonWriter& json) {
  Solver& solver = ready_solver_for(request.rules());
  const Question question = parse_question(request.text("position"), solver.rules(), {});
  write_advice(json, solver.rules(), question, advise(solver, question));
}

void game_worth(const Request& request, JsonWriter& json) {
  Solver& solver = solver_for(request.rules());
  json.field("expected", solver.expected({solver.rules().empty_card()}));
}

void odds_in_a_turn(const Request& request, JsonWriter& json) {
  const RuleSet rules = request.rules();
  const OddsQuestion question{.throws = rules.is_ladder() ? 1 : rules.card().throws()};
  write_odds(json, rules.hands(), question, compute_odds(rules, question));
}

}  // namespace

std::span<const Operation> solve_operations() {
  static constexpr Operation operations[] = {{"advise", give_advice},
                                             {"advise-position", advise_position},
                                             {"worth", game_worth},
                                             {"odds", odds_in_a_turn}};
  return operations;
}

}  // namespace rollwise::impl::web
