#pragma once

#include <memory>

#include "solve/play/state_space.hpp"
#include "solve/play/value_buffer.hpp"
#include "solve/turn/turn_values.hpp"

namespace rollwise::impl {

// The expected final score under optimal play, for every position that can follow from one start.
class MeanTable final : public Valuation {
 public:
  // Loads the table from the job's store, or solves it.
  MeanTable(const TurnModel& model, CardState start, const Job& job);
  // Null unless the job's store has it.
  static std::unique_ptr<MeanTable> stored(const TurnModel& model, CardState start, const Job& job);

  [[nodiscard]] bool covers(CardState state) const { return space_.contains(state); }
  [[nodiscard]] std::uint64_t bytes() const {
    return space_.own_bytes() + std::uint64_t{sizeof(double)} * space_.size();
  }
  [[nodiscard]] double value(const Position& position) const override {
    return position.banked + to_come_.span()[space_.index(position.state)];
  }

  [[nodiscard]] bool is_additive() const override { return true; }

 private:
  MeanTable(const TurnModel& model, CardState start) : model_(model), space_(model.rules(), start) {}

  [[nodiscard]] bool uses_store(const Job& job) const;
  [[nodiscard]] std::string key() const;
  void solve(const Job& job);

  const TurnModel& model_;
  StateSpace space_;
  ValueBuffer to_come_;
};

}  // namespace rollwise::impl
