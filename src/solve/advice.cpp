#include "solve/advice.hpp"

#include <algorithm>
#include <numeric>

#include "solve/solver.hpp"

namespace rollwise::impl {
namespace {

// `rolls_left` may be one more than a turn's rerolls, because some phone apps grant an extra throw. Rules
// that count throws do not allow this.
void require_rolls_left(const CardRules& rules, CardState state, int rolls_left) {
  const int least = -rules.spare_throws(state.saved);
  const int most = rules.throws(state) - (rules.counts_throws() ? 1 : 0);
  if (rolls_left >= least && rolls_left <= most) return;
  if (rules.counts_throws()) fail("solve.rolls-left-counted", least, most, rolls_left);
  fail("position.rolls-left", most - 1, most, rolls_left);
}

// Sorts by falling value, except that options which tie with the best of their group keep their order.
void sort_keeping_ties(std::vector<Option>& options, double tolerance, const auto& value_of) {
  std::vector<std::size_t> order(options.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](std::size_t a, std::size_t b) { return value_of(options[a]) > value_of(options[b]); });
  for (auto group = order.begin(); group != order.end();) {
    const double lowest = value_of(options[*group]) - tolerance;
    const auto end =
        std::find_if(group, order.end(), [&](std::size_t i) { return value_of(options[i]) < lowest; });
    std::sort(group, end);
    group = end;
  }
  std::vector<Option> sorted(options.size());
  std::transform(order.begin(), order.end(), sorted.begin(), [&](std::size_t i) { return options[i]; });
  options = std::move(sorted);
}

void require_call(const CardRules& rules, const CardState& state, InHand in_hand) {
  const Call call = in_hand.call;
  if (!call.is_made() && call != Call::first_throw() && rules.must_announce(state))
    fail("columns.which-announced");
  if (const Fills fills = rules.legal_fills(state, in_hand); fills.begin() == fills.end())
    fail("columns.not-announceable", label(rules.boxes()[call.box]));
}

// Of the keeps that go with an announcement, only the best is worth listing.
std::vector<Move> moves_to_rank(const TurnModel& model, const TurnValues& turn, const CardState& state,
                                InHand in_hand) {
  std::vector<Move> moves;
  for (const Move& move : model.legal_moves(state, in_hand)) {
    if (!move.announce) {
      moves.push_back(move);
    } else if (moves.back().announce != move.announce) {
      moves.push_back(turn.best_announcement(in_hand, *move.announce));
    }
  }
  return moves;
}

}  // namespace

std::vector<Option> advise(Solver& solver, const Question& question) {
  const auto& [position, in_hand, goal] = question;
  if (position.state.is_full()) fail("position.full");
  require_rolls_left(solver.rules(), position.state, in_hand.rolls_left);
  require_call(solver.rules(), position.state, in_hand);
  // Chances come first because they are the likelier to be refused as too large.
  const auto chances = goal.is_set() ? solver.chances(position, goal) : nullptr;
  const auto means = solver.points(position.state);
  TurnValues for_goal(solver.model());
  if (chances) for_goal.compute(*chances, position, in_hand.rolls_left);

  TurnValues turn(solver.model());
  turn.compute(*means, position, in_hand.rolls_left);
  std::vector<Option> options;
  double best = no_value;
  std::vector<Move> moves = moves_to_rank(solver.model(), turn, position.state, in_hand);
  for (const Move& move :
       chances ? moves_to_rank(solver.model(), for_goal, position.state, in_hand) : std::vector<Move>()) {
    if (move.announce && std::find(moves.begin(), moves.end(), move) == moves.end()) moves.push_back(move);
  }
  for (const Move& move : moves) {
    options.push_back({move, turn.value(move, in_hand)});
    best = std::max(best, options.back().expected);
  }
  for (Option& option : options)
    option.loss = option.expected >= best - tie_tolerance ? 0 : best - option.expected;
  sort_keeping_ties(options, tie_tolerance, [](const Option& option) { return option.expected; });
  if (!chances) return options;

  const bool has_won = !goal.opponents.empty() && solver.model().has_won(position.state, in_hand);
  for (Option& option : options)
    option.chance = has_won ? 1 : std::min(for_goal.value(option.move, in_hand), 1.0);
  sort_keeping_ties(options, resolution_of(goal.basis), [&](const Option& option) {
    return merit_of(question.goal.basis, option.chance.value_or(0), option.loss);
  });
  return options;
}

const Option& best_for_mean(const std::vector<Option>& options) {
  return *std::find_if(options.begin(), options.end(), [](const Option& option) { return option.loss == 0; });
}

std::vector<Disagreement> opening_disagreements(Solver& solver, const Position& position, const Goal& goal) {
  std::vector<Disagreement> found;
  for (int roll = 0; !position.state.is_full() && roll < solver.rules().hands().roll_count(); ++roll) {
    const InHand in_hand = solver.model().first_throw(position.state, roll);
    const std::vector<Option> options = advise(solver, {position, in_hand, goal});
    if (options[0].loss > 0) found.push_back({in_hand.roll, options[0], best_for_mean(options)});
  }
  const auto cost = [](const Disagreement& d) {
    return d.for_goal.chance.value_or(0) - d.for_mean.chance.value_or(0);
  };
  std::stable_sort(found.begin(), found.end(),
                   [&](const Disagreement& a, const Disagreement& b) { return cost(a) > cost(b); });
  return found;
}

}  // namespace rollwise::impl
