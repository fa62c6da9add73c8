#pragma once

#include <array>
#include <memory>
#include <vector>

#include "solve/play/mean_table.hpp"
#include "solve/play/payoff.hpp"

namespace rollwise::impl {

class TurnBlock;

// The outline of every state's distribution of points to come, when playing for the mean: its lowest few
// frequencies. Whole distributions would take a hundred times the room. Early in a game, when they are wide
// and a duel is out of reach, the outline is nearly all that a chance of winning depends on.
//
// The states of a row differ only in how near the bonus is. So in a large game the moves are followed for a
// few of them, and each other state is taken for the mixture of two of those that has its own exact mean.
class SpectrumTable {
 public:
  static constexpr std::string_view task = "task.spectrum";
  static constexpr int frequencies = 12;
  // In a large game, each of twelve players has a spectrum for the rest of their card.
  static constexpr std::size_t most_kept = MeanTable::most_kept;

  // Holds, for each frequency k from 1, the mean of exp(2 pi i k x / period) over the points x to come.
  struct Waves {
    std::array<float, frequencies> real{};
    std::array<float, frequencies> imaginary{};
  };

  // Solves all that follows from `start`, which sets the period. `means` must be whole, and cover it.
  SpectrumTable(const TurnModel& model, CardState start, std::shared_ptr<const MeanTable> means,
                const Job& job);
  static Cost cost(const TurnModel& model, const LayerSizes& sizes);

  [[nodiscard]] CardState start() const { return space_->start(); }
  [[nodiscard]] std::uint64_t bytes() const {
    return sizeof(Waves) * waves_.size() + sizeof(Mixture) * mixtures_.size();
  }
  // It ripples, and may dip a little below 0.
  [[nodiscard]] Distribution final_scores(const Position& position) const;
  // Gives the expected payoff of playing for the mean, in positions that hold at least `least` points.
  static std::shared_ptr<const Valuation> payoffs(std::shared_ptr<const SpectrumTable> table,
                                                  const Payoff& payoff, int least);

 private:
  class Payoffs;

  // Takes the waves at `first`, and so much of those after them.
  struct Mixture {
    std::uint32_t first = 0;
    float share_of_next = 0;
  };

  std::uint32_t solve_row(TurnBlock& turn, const TurnModel& model, std::span<const CardState> states,
                          std::uint32_t first);
  [[nodiscard]] Waves waves_at(std::uint64_t index) const;
  [[nodiscard]] Waves waves_of(const CardState& state) const { return waves_at(space_->index(state)); }
  [[nodiscard]] const Waves& waves_of_points(int points) const {
    return waves_by_points_[points % waves_by_points_.size()];
  }

  std::shared_ptr<const MeanTable> means_;
  std::shared_ptr<const StateSpace> space_;
  std::vector<Waves> waves_by_points_;  // Each is of a score of exactly so many points, for one period.
  std::size_t samples_;                 // So many states of a row are followed, at most.
  std::vector<Waves> waves_;            // Each is of the points still to come from one of those.
  std::vector<Mixture> mixtures_;       // They go by state.
};

}  // namespace rollwise::impl
