#include "solve/play/mean_table.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "solve/turn/turn_lanes.hpp"

namespace rollwise::impl {
namespace {

constexpr std::string_view task = "task.mean";

// Solves a row, with its classes of upper sums across the lanes.
class alignas(64) RowSolver {
 public:
  RowSolver(const TurnModel& model, const StateSpace& space, std::span<double> table)
      : model_(model), rules_(model.rules()), space_(space), table_(table), lanes_(model) {}

  void solve(CardState row) {
    const std::size_t width = padded_lanes(space_.uppers(row.open).classes().size());
    // An upper box has an ending for each count of its face, and one more for each joker.
    const std::size_t upper_endings =
        size_of(row.open & rules_.upper_boxes()) * std::size_t{max_dice + 1 + max_sides};
    if (gathered_.size() < upper_endings * width) gathered_.resize(upper_endings * width);
    double* unused = gathered_.data();
    std::array<const double*, max_boxes> gathered_zero{};

    model_.for_each_ending(row, [&](const TurnEnd& ending) {
      const Fill fill = ending.fill;
      const double* values = &table_[space_.row_start(rules_.after(row, fill))];
      if (fill.points == 0 && gathered_zero[fill.box] != nullptr) {
        values = gathered_zero[fill.box];
      } else if (has_box(rules_.upper_boxes(), fill.box)) {
        gather(row, fill, values, {unused, width});
        values = std::exchange(unused, unused + width);
        if (fill.points == 0) gathered_zero[fill.box] = values;
      }
      lanes_.add(ending, values, fill.points + fill.extra);
    });
    lanes_.solve(table_.subspan(space_.row_start(row), width));
  }

 private:
  // A lower box leaves every sum in its class, so the next row serves as it is. An upper box moves them.
  void gather(CardState row, Fill fill, const double* next_row, std::span<double> out) const {
    const UpperClasses& next = space_.uppers(row.open ^ box_bit(fill.box));
    const int threshold = rules_.bonus().threshold;
    const double bonus = rules_.bonus().points;
    auto lane = out.begin();
    for (const UpperClasses::Class& upper : space_.uppers(row.open).classes()) {
      const int sum = upper.sum + fill.points;
      *lane++ = sum < threshold ? next_row[next.class_of(sum)]
                                : next_row[next.class_of(threshold)] + (upper.sum < threshold ? bonus : 0);
    }
    std::fill(lane, out.end(), 0.0);
  }

  const TurnModel& model_;
  const CardRules& rules_;
  const StateSpace& space_;
  std::span<double> table_;
  TurnLanes lanes_;
  std::vector<double> gathered_;
};

}  // namespace

MeanTable::MeanTable(const TurnModel& model, CardState start, const Job& job) : MeanTable(model, start) {
  job.require_memory(task, bytes());
  to_come_ = ValueBuffer(space_.size());
  if (uses_store(job) && job.store->load(key(), to_come_.span())) return;
  solve(job);
  if (uses_store(job)) job.store->save(key(), to_come_.span());
}

std::unique_ptr<MeanTable> MeanTable::stored(const TurnModel& model, CardState start, const Job& job) {
  std::unique_ptr<MeanTable> table(new MeanTable(model, start));
  if (!table->uses_store(job) || table->bytes() > job.max_memory) return nullptr;
  table->to_come_ = ValueBuffer(table->space_.size());
  return job.store->load(table->key(), table->to_come_.span()) ? std::move(table) : nullptr;
}

bool MeanTable::uses_store(const Job& job) const {
  return job.store != nullptr && is_slow_to_solve(model_, space_.size());
}

std::string MeanTable::key() const {
  return table_key(model_.rules(), space_.start(), "mean");
}

void MeanTable::solve(const Job& job) {
  for (const CardState full : space_.layers()[0])
    std::fill_n(&to_come_.span()[space_.row_start(full)], lane_step, 0.0);
  std::vector<std::optional<RowSolver>> solvers(job.threads);
  space_.solve_backward(job, task, [&](CardState row, int worker) {
    auto& solver = solvers[worker];
    if (!solver) solver.emplace(model_, space_, to_come_.span());
    solver->solve(row);
  });
}

}  // namespace rollwise::impl
