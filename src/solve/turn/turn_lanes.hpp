#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "solve/turn/turn_model.hpp"

namespace rollwise::impl {

// One cache line of lanes.
inline constexpr std::size_t block_lanes = 2 * lane_step;
struct alignas(64) LaneBlock {
  std::array<double, block_lanes> lanes;
};

// Gives the chain in which a turn ends in the box, where `calls` may be announced.
inline int chain_of(std::span<const int> calls, int box) {
  const auto found = std::find(calls.begin(), calls.end(), box);
  return found == calls.end() ? 0 : 1 + static_cast<int>(found - calls.begin());
}

// Solves one turn for many positions at once, one to a vector lane, and for every count of throws in hand.
// The positions share their endings, and differ only in what each is worth. Use one for each thread.
class TurnLanes {
 public:
  // A value for each lane and each count of throws in hand.
  template <class Double>
  struct Grid {
    Double* values;
    std::size_t stride;  // from one count to the next
  };

  // In each lane the ending is worth the value of what follows, plus `gain`.
  struct Outcome {
    Grid<const double> after;
    double gain;
    std::span<const RollId> rolls;
  };

  // The endings of a turn, sorted by whether they list their rolls.
  struct Outcomes {
    std::vector<Outcome> for_any_roll;
    std::vector<Outcome> listed;

    void clear() {
      for_any_roll.clear();
      listed.clear();
    }
    void add(const Outcome& outcome) {
      (outcome.rolls.empty() ? for_any_roll : listed).emplace_back() = outcome;
    }
    void add_all(const Outcomes& others) {
      for_any_roll.insert(for_any_roll.end(), others.for_any_roll.begin(), others.for_any_roll.end());
      listed.insert(listed.end(), others.listed.begin(), others.listed.end());
    }
  };

  // A run of neighbouring lanes, whose length is a multiple of `lane_step`.
  struct Lanes {
    std::size_t first;
    std::size_t end;
  };

  // All that the vector code needs for one turn.
  struct Work {
    const TurnModel& model;
    std::span<const Stage> stages;
    std::span<const Outcomes>
        outcomes;  // by chain and scoring; after the last chain come all the announced boxes
    Grid<double> result;
    std::span<const Lanes> wanted;
    void* scratch;
    std::span<const RollId> winning_rolls;
    bool is_tallied;
    std::ptrdiff_t calls;
    bool must_announce;
  };

  // Where the values are chances of winning, `winning_rolls` are the first throws that win at once.
  // With `is_tallied`, the second half of every stride holds a tally for each value, which no move plays for.
  explicit TurnLanes(const TurnModel& model, std::span<const RollId> winning_rolls = {},
                     bool is_tallied = false);

  // Gives each lane its value before the first throw. The result's stride is the padded number of lanes.
  // `outcome_of(const TurnEnd&)` returns an Outcome, whose values must stay as they are until this returns.
  void solve(const CardState& state, int saved_counts, Grid<double> result, const auto& outcome_of) {
    solve(state, saved_counts, result, std::array{Lanes{0, result.stride / (is_tallied_ ? 2 : 1)}},
          outcome_of);
  }
  // Does so for the `wanted` lanes alone.
  void solve(const CardState& state, int saved_counts, Grid<double> result, std::span<const Lanes> wanted,
             const auto& outcome_of) {
    calls_ = model_.calls(state);
    const std::size_t scorings = model_.scorings().size();
    outcomes_.resize(std::max(outcomes_.size(), (calls_.size() + 2) * scorings));
    for (Outcomes& outcomes : outcomes_) outcomes.clear();
    for (std::size_t scoring = 0; scoring < scorings; ++scoring) {
      model_.for_each_ending(state, model_.scorings()[scoring], [&](const TurnEnd& ending) {
        const std::size_t chain = calls_.empty() ? 0 : chain_of(calls_, ending.fill.box);
        outcomes_[chain * scorings + scoring].add(outcome_of(ending));
      });
      for (std::size_t chain = 1; chain <= calls_.size(); ++chain)
        outcomes_[(calls_.size() + 1) * scorings + scoring].add_all(outcomes_[chain * scorings + scoring]);
    }
    sweep(state, saved_counts, result, wanted);
  }

 private:
  void sweep(const CardState& state, int saved_counts, Grid<double> result, std::span<const Lanes> wanted);

  const TurnModel& model_;
  std::span<const RollId> winning_rolls_;
  bool is_tallied_;
  std::pair<int, int> shape_of_stages_;  // These are the counts of throws in hand, and the rerolls.
  std::vector<Stage> stages_;
  std::vector<int> calls_;
  std::vector<Outcomes> outcomes_;
  std::vector<LaneBlock> scratch_;  // one for each hand, or three where there are announcements
};

}  // namespace rollwise::impl
