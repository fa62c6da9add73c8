#pragma once

#include <array>
#include <memory>

#include "core/model/state_space.hpp"
#include "platform/job.hpp"
#include "solve/play/value_buffer.hpp"
#include "solve/turn/turn_values.hpp"

namespace rollwise::impl {

// Says which layers of a table of means are kept, and what solving it takes.
//
// A layer is needed only to solve the one before it, so a large game passes through two buffers and keeps
// just its opening. The rest is quickly solved again from where a game stands, since each filled box halves
// the work.
struct MeanPlan {
  // This plan keeps every layer.
  MeanPlan(const TurnModel& model, const LayerSizes& sizes);
  // This one keeps every layer if they are small and fit the memory, and else the opening.
  static MeanPlan fitting(const TurnModel& model, const LayerSizes& sizes, std::uint64_t memory);

  int fewest_open = 0;                     // in a layer that is kept
  std::uint64_t kept = 0;                  // values
  std::array<std::uint64_t, 2> passing{};  // values in the largest even and odd layers that are not kept
  Cost cost;
};

// The expected final score under optimal play, for positions that can follow from one start.
class MeanTable final : public Valuation {
 public:
  static constexpr std::string_view task = "task.mean";
  // In a large game, each of twelve players may have a table for the rest of their card, beside the opening.
  static constexpr std::size_t most_kept = 13;

  // Loads the table from the job's store, or solves it. The caller has seen that the plan fits in memory.
  MeanTable(const TurnModel& model, std::shared_ptr<const StateSpace> space, const MeanPlan& plan,
            const Job& job);
  // Gives null unless the job's store has the table.
  static std::shared_ptr<MeanTable> stored(const TurnModel& model, const Census& census, const MeanPlan& plan,
                                           const Job& job);

  [[nodiscard]] const std::shared_ptr<const StateSpace>& space() const { return space_; }
  [[nodiscard]] bool is_whole() const { return plan_.fewest_open == 0; }
  // Says whether it values the state and the ends of its turn. A whole table then values all that follows
  // too.
  [[nodiscard]] bool covers(const CardState& state) const {
    return (is_whole() || state.turns_left() > plan_.fewest_open) && space_->contains(state);
  }
  [[nodiscard]] std::uint64_t bytes() const {
    return StateSpace::own_bytes(space_->layer_sizes()) + sizeof(double) * plan_.kept;
  }
  // Gives the rough cost of solving from one state that is just past the opening.
  [[nodiscard]] Cost ending_cost() const;
  [[nodiscard]] double value(const Position& position) const override {
    return position.banked + to_come_.span()[space_->index(position.state)];
  }
  void value_after(const CardModel& model, std::span<const Position> positions, Fill fill,
                   double* values) const override {
    for (const auto& [state, banked] : positions)
      *values++ = banked + model.gain(state, fill) + to_come_.span()[space_->index_after(state, fill)];
  }
  [[nodiscard]] bool is_additive() const override { return true; }

 private:
  MeanTable(std::shared_ptr<const StateSpace> space, const MeanPlan& plan)
      : space_(std::move(space)), plan_(plan), to_come_(plan.kept) {}

  [[nodiscard]] std::string key(const TurnModel& model) const;
  void solve(const TurnModel& model, const Job& job);

  std::shared_ptr<const StateSpace> space_;
  MeanPlan plan_;
  ValueBuffer to_come_;
};

// Says whether the rest of a large game is played by exact values from the state on.
bool is_exact_ending(const TurnModel& model, const CardState& state);
// Solves it on the calling thread, and keeps it nowhere.
std::shared_ptr<const MeanTable> solve_ending(const TurnModel& model, const CardState& state);

}  // namespace rollwise::impl
