#include "analysis/coach/habits.hpp"

#include <algorithm>
#include <cmath>

#include "platform/sorting.hpp"

namespace rollwise::impl {
namespace {

using Kind = Habit::Kind;

// Gives the most points that the habit could add to the move made, in the eyes of a player who has it. It is
// below 0 if the habit would have led away from that move. A person can undervalue a thing only so far, but
// can want it many times more than it is worth.
double pull_of(const Habit& habit, const Reason& reason) {
  constexpr double disregard = 2;
  constexpr double fondness = 3;
  constexpr double craving = 10;
  const int stops_sooner = int{!reason.worse.move.keep} - int{!reason.better.move.keep};
  switch (habit.kind) {
    case Kind::neglects_bonus:
      return disregard * (reason.bonus() + reason.toward_bonus());
    case Kind::chases_bonus:
      return -craving * (reason.bonus() + reason.toward_bonus());
    case Kind::stops_early:
      return disregard * stops_sooner * reason.gap();
    case Kind::throws_on:
      return -disregard * stops_sooner * reason.gap();
    case Kind::spends_box:
      return disregard * reason.saving(habit.box);
    case Kind::hoards_box:
      return -fondness * reason.saving(habit.box);
    case Kind::chases_box:
      if (!reason.worse.move.keep) return 0;
      return craving * (reason.worse.aim_at(habit.box).yield() - reason.better.aim_at(habit.box).yield());
  }
  return 0;
}

// Gives 1 if the habit accounts for the mistake, -1 if its opposite does, and otherwise 0.
int evidence_in(const Decision& decision, const Habit& habit) {
  const double pull = decision.reason ? pull_of(habit, *decision.reason) : 0;
  return std::abs(pull) < decision.loss ? 0 : static_cast<int>(std::copysign(1, pull));
}

std::vector<Habit> possible_habits(int box_count) {
  std::vector<Habit> habits{
      {Kind::neglects_bonus}, {Kind::chases_bonus}, {Kind::stops_early}, {Kind::throws_on}};
  for (const Kind kind : {Kind::spends_box, Kind::hoards_box, Kind::chases_box}) {
    for (int box = 0; box < box_count; ++box) habits.push_back({kind, box});
  }
  return habits;
}

}  // namespace

// One mistake fits several habits: whoever uses up one box too early also passes over others. So the habit
// that accounts for the most points, less those lost the opposite way, takes its mistakes away. The next must
// explain those that are left.
std::vector<Habit> habits_in(std::span<const PastMistake> mistakes, int box_count, std::size_t games) {
  // Anything less is a slip now and then, or is lost among the player's other errors.
  constexpr int fewest_mistakes = 3;
  constexpr double least_cost = 1;
  constexpr double least_share = 0.15;
  constexpr std::size_t most_habits = 3;

  std::vector<std::size_t> left;
  double all_costs = 0;
  for (const PastMistake& mistake : mistakes) {
    left.push_back(left.size());
    all_costs += mistake.decision.loss / static_cast<double>(games);
  }
  std::vector<Habit> found;
  while (found.size() < most_habits) {
    Habit likeliest;
    double most_evidence = std::max(least_cost, least_share * all_costs);
    for (Habit habit : possible_habits(box_count)) {
      double evidence = 0;
      for (const std::size_t place : left) {
        const Decision& decision = mistakes[place].decision;
        const int sign = evidence_in(decision, habit);
        const double cost = decision.loss / static_cast<double>(games);
        evidence += sign * cost;
        if (sign <= 0) continue;
        if (decision.loss > habit.example.decision.loss) habit.example = mistakes[place];
        ++habit.count;
        habit.cost += cost;
      }
      if (habit.count < fewest_mistakes || evidence <= most_evidence) continue;
      likeliest = habit;
      most_evidence = evidence;
    }
    if (likeliest.count == 0) break;
    std::erase_if(left,
                  [&](std::size_t place) { return evidence_in(mistakes[place].decision, likeliest) > 0; });
    found.push_back(likeliest);
  }
  sort_by_key(found, [](const Habit& habit) { return -habit.cost; });
  return found;
}

}  // namespace rollwise::impl
