#include "analysis/card/adviser.hpp"

#include <algorithm>

#include "analysis/card/levels.hpp"
#include "analysis/card/win_turn.hpp"
#include "analysis/coach/prospects.hpp"

namespace rollwise::impl {

namespace {

Goal goal_of(Solver& solver, const AdviceRequest& request, const Budget& budget) {
  if (request.opponents.empty()) return {.target = request.target};
  if (request.basis) return {.opponents = request.opponents, .basis = *request.basis};
  return solver.winning().goal_within(request.position, request.opponents, budget).value_or(Goal());
}

// Gives nothing where the basis cannot tell the chances apart, which leaves the matter to the points.
std::optional<Stakes> stakes_between(Solver& solver, const Goal& goal, const Option& best,
                                     const Option& other) {
  const std::array chances{best.chance.value_or(0), other.chance.value_or(0)};
  if (chances[0] <= chances[1] + resolution_of(goal.basis)) return std::nullopt;
  return stakes_of(solver, goal, best.expected, chances);
}

// Gives the options, which must stand best first, what the request asks to know of them.
std::vector<Insight> insights_into(Solver& solver, const AdviceRequest& request, const Goal& goal,
                                   const std::vector<Option>& options) {
  const Position& position = request.position;
  Prospects prospects(solver, position, request.in_hand, request.why);
  std::optional<ChanceThenMean> guide;
  TurnValues for_goal(solver.model());
  if (request.why && goal.is_set()) {
    for_goal.compute(guide.emplace(solver.chances(position, goal), solver.points(position.state)), position,
                     request.in_hand.rolls_left);
  }
  const Prospect best = prospects.of(options[0].move);
  std::vector<Insight> insights(options.size());
  for (std::size_t place = 0; place < options.size(); ++place) {
    const Option& option = options[place];
    const Prospect own = place == 0 ? best : prospects.of(option.move);
    if (request.why) insights[place].prospect = guide ? prospects.of(option.move, for_goal) : own;
    if (place > 0)
      insights[place].reason =
          reason_for(prospects, best, own, stakes_between(solver, goal, options[0], option));
  }
  // A move that gives up points must answer to the one that most players would make.
  const auto rival = options[0].loss > 0 ? &best_for_mean(options) - options.data() : 1;
  if (options.size() > 1) insights[0].reason = insights[rival].reason;
  return insights;
}

// A weak bot may announce with a keep that the options lack, and that is then added.
std::ptrdiff_t place_of_bots_move(Solver& solver, const AdviceRequest& request, Level level,
                                  std::vector<Option>& options) {
  const Move move = bot_move(solver, request, level);
  const auto is_bots = [&](const Option& option) { return option.move == move; };
  const auto place = std::find_if(options.begin(), options.end(), is_bots) - options.begin();
  if (place < std::ssize(options)) return place;
  const auto means = solver.points(request.position.state);
  TurnValues turn(solver.model());
  turn.compute(*means, request.position, request.in_hand.rolls_left);
  const double expected = turn.value(move, request.in_hand);
  options.push_back({move, expected, turn.best_value(request.in_hand) - expected});
  return place;
}

}  // namespace

AdviceRequest::AdviceRequest(const CardGame& game, bool against_others)
    : position(game.card(game.player_to_move()).position()),
      in_hand(game.in_hand()),
      opponents(against_others ? opponents_in(game) : std::vector<Position>()),
      whims(whims_in(game)) {}

Advice advise(Solver& solver, const AdviceRequest& request) {
  if ((request.to_win || request.basis) && request.opponents.empty()) fail("duel.needs-opponent");
  if (request.target && !request.opponents.empty()) fail("position.two-goals");
  if (request.level && (request.target || request.basis)) fail("position.level-has-goal");
  const bool is_champion = request.level == Level::champion;
  const Question question{
      request.position, request.in_hand,
      goal_of(solver, request, is_champion ? Budget::of_bots(solver.model()) : Budget::of_people())};
  Advice advice{solver.rule_set(), question, advise(solver, question), request.level};
  advice.error = solver.points(request.position.state)->error();
  const std::ptrdiff_t place =
      request.level ? place_of_bots_move(solver, request, *request.level, advice.options) : 0;
  if (request.why || request.wants_reasons)
    advice.insights = insights_into(solver, request, question.goal, advice.options);
  const auto put_first = [&](auto& list) {
    if (place < std::ssize(list)) std::rotate(list.begin(), list.begin() + place, list.begin() + place + 1);
  };
  put_first(advice.options);
  put_first(advice.insights);
  return advice;
}

Move bot_move(Solver& solver, const AdviceRequest& request, Level level) {
  const Position& position = request.position;
  if (level == Level::champion) {
    if (const Goal goal = goal_of(solver, request, Budget::of_bots(solver.model())); goal.is_set())
      return advise(solver, {position, request.in_hand, goal})[0].move;
  }
  return bot_at(level, solver, solver.points(position.state), position.state,
                request.whims.value_or(whims_of(position)))
      .choose(position, request.in_hand);
}

}  // namespace rollwise::impl
