#include "solve/play/mean_rows.hpp"

#include <algorithm>
#include <vector>

#include "solve/play/backward.hpp"
#include "solve/turn/turn_lanes.hpp"

namespace rollwise::impl {
namespace {

// Solves rows, with their classes of upper sums and spreads across the lanes.
class alignas(64) RowSolver {
 public:
  RowSolver(const TurnModel& model, const StateSpace& space, std::span<double* const> layers,
            std::optional<BonusTally> tally)
      : model_(model),
        space_(space),
        layers_(layers),
        tally_(tally),
        numbers_(tally ? 2 : 1),
        lanes_(model, {}, tally.has_value()) {}

  void solve(const CardState& row) {
    const int open = row.turns_left();
    const std::size_t stride = numbers_ * space_.width(row);
    gathered_used_ = 0;
    next_counts_ = space_.layer_sizes()[open - 1].saved_counts;
    const auto row_after = [&](Fill fill) {
      const StateSpace::Stretch next = space_.row_after(row, fill);
      return Follower{values_of(next.start, open - 1), static_cast<std::size_t>(next.width)};
    };
    const CardModel::SharedFollowers<Follower> rows(model_, row, 0, [&](Fill fill) {
      const Follower next = row_after(fill);
      for (std::size_t lane = 0; lane < stride; lane += block_lanes) __builtin_prefetch(next.values + lane);
      return next;
    });
    const auto in_lanes = [&](Fill fill, Follower next) {
      return space_.moves_lanes(fill) ? gather(row, fill, next, stride) : next.values;
    };
    const CardModel::SharedFollowers<const double*> shared(
        model_, row, 0, [&](Fill fill) { return in_lanes(fill, rows[fill]); });
    const auto outcome_of = [&](const TurnEnd& ending) -> TurnLanes::Outcome {
      const Fill fill = ending.fill;
      const double* values =
          shared.has(fill) ? shared[fill] : in_lanes(fill, rows.has_row(fill) ? rows[fill] : row_after(fill));
      return {{values, stride}, static_cast<double>(model_.own_gain(fill)), ending.rolls};
    };
    lanes_.solve(row, space_.layer_sizes()[open].saved_counts,
                 {values_of(space_.row_start(row), open), stride}, outcome_of);
  }

 private:
  struct Follower {
    const double* values;
    std::size_t width;
  };

  [[nodiscard]] double* values_of(std::uint64_t row_start, int open) const {
    return layers_[open] + numbers_ * (row_start - space_.layer_start(open));
  }

  // Gives a copy of the next row, with each value in the lane that leads to it.
  const double* gather(const CardState& row, Fill fill, Follower next, std::size_t stride) {
    const std::size_t width = stride / numbers_;
    const std::size_t size = stride * next_counts_;
    if (gathered_used_ == gathered_.size()) gathered_.emplace_back();
    std::vector<double>& copy = gathered_[gathered_used_++];
    if (copy.size() < size) copy.resize(size);
    bool are_tallies = false;
    for (double *lanes = copy.data(), *end = lanes + size; lanes != end;
         lanes += width, next.values += next.width) {
      const auto take_chance = [&](std::size_t lane, std::size_t next_lane, int gain) {
        lanes[lane] = next.values[next_lane] + (gain > 0 && space_.is_before_bonus(row, lane) ? 1 : 0);
      };
      const auto take_points = [=](std::size_t lane, std::size_t next_lane, int gain) {
        lanes[lane] = next.values[next_lane] + gain;
      };
      const std::size_t used = are_tallies && tally_ == BonusTally::chance
                                   ? space_.follow_lanes(row, fill, take_chance)
                                   : space_.follow_lanes(row, fill, take_points);
      std::fill(lanes + used, lanes + width, 0.0);
      are_tallies = !are_tallies;
    }
    return copy.data();
  }

  const TurnModel& model_;
  const StateSpace& space_;
  std::span<double* const> layers_;
  std::optional<BonusTally> tally_;
  std::size_t numbers_;  // Each state has so many.
  int next_counts_ = 1;  // The rows that follow have so many counts of throws in hand.
  TurnLanes lanes_;
  std::vector<std::vector<double>> gathered_;
  std::size_t gathered_used_ = 0;
};

}  // namespace

void solve_means(const TurnModel& model, const StateSpace& space, std::span<double* const> layers,
                 std::optional<BonusTally> tally, const Job& job, std::string_view task) {
  std::fill_n(layers[0], (tally ? 2 : 1) * space.layer_sizes()[0].states(), 0.0);
  std::vector<std::optional<RowSolver>> solvers(job.threads);
  solve_backward(space, job, task, [&](SetId set, int worker) {
    auto& solver = solvers[worker];
    if (!solver) solver.emplace(model, space, layers, tally);
    space.for_each_row(set, [&](const CardState& row) { solver->solve(row); });
  });
}

}  // namespace rollwise::impl
