#include "solve/play/mean_table.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "solve/budget.hpp"
#include "solve/play/mean_rows.hpp"
#include "solve/play/table_cost.hpp"

namespace rollwise::impl {

MeanPlan::MeanPlan(const TurnModel& model, const LayerSizes& sizes) {
  for (const LayerSize& size : sizes) kept += size.states();
  for (const LayerSize& size : std::span(sizes).subspan(1)) cost.seconds += seconds_to_solve(model, size);
  cost.bytes = StateSpace::own_bytes(sizes) + sizeof(double) * kept;
}

MeanPlan MeanPlan::fitting(const TurnModel& model, const LayerSizes& sizes, std::uint64_t memory) {
  // Past a gigabyte, reading a table takes longer than solving the end of a game again.
  constexpr std::uint64_t largest_whole = std::uint64_t{1} << 30;
  // An opening is at most an eighth of the table. A game that has left it then has some 1% of the work to do.
  constexpr int share_kept = 8;
  const MeanPlan whole(model, sizes);
  if (whole.cost.bytes <= std::min(largest_whole, memory)) return whole;
  MeanPlan plan = whole;
  for (; plan.fewest_open + 2 < std::ssize(sizes) && plan.kept > whole.kept / share_kept;
       ++plan.fewest_open) {
    const std::uint64_t states = sizes[plan.fewest_open].states();
    std::uint64_t& buffer = plan.passing[plan.fewest_open % 2];
    buffer = std::max(buffer, states);
    plan.kept -= states;
  }
  plan.cost.bytes -= sizeof(double) * (whole.kept - plan.kept - plan.passing[0] - plan.passing[1]);
  return plan;
}

MeanTable::MeanTable(const TurnModel& model, std::shared_ptr<const StateSpace> space, const MeanPlan& plan,
                     const Job& job)
    : MeanTable(std::move(space), plan) {
  const bool uses_store = job.store != nullptr && is_worth_storing(plan.cost.seconds);
  if (uses_store && job.store->load(key(model), to_come_.span())) return;
  job.announce(task, plan.cost);
  solve(model, job);
  if (uses_store) job.store->save(key(model), to_come_.span());
}

std::shared_ptr<MeanTable> MeanTable::stored(const TurnModel& model, const Census& census,
                                             const MeanPlan& plan, const Job& job) {
  if (job.store == nullptr || !is_worth_storing(plan.cost.seconds) || plan.cost.bytes > job.max_memory)
    return nullptr;
  const std::shared_ptr<MeanTable> table(new MeanTable(std::make_shared<StateSpace>(census), plan));
  return job.store->load(table->key(model), table->to_come_.span()) ? table : nullptr;
}

Cost MeanTable::ending_cost() const {
  const int filled = space_->start().turns_left() - plan_.fewest_open;
  return {std::ldexp(plan_.cost.seconds, -filled),
          sizeof(double) * space_->size() >> std::min(filled, max_boxes)};
}

std::string MeanTable::key(const TurnModel& model) const {
  return table_key(model, space_->start(), "mean to " + std::to_string(plan_.fewest_open));
}

void MeanTable::solve(const TurnModel& model, const Job& job) {
  const std::array passing{ValueBuffer(plan_.passing[0]), ValueBuffer(plan_.passing[1])};
  std::vector<double*> layers;
  layers.reserve(space_->layers().size());
  for (int open = 0; open < std::ssize(space_->layers()); ++open) {
    layers.push_back(open < plan_.fewest_open ? passing[open % 2].span().data()
                                              : &to_come_.span()[space_->layer_start(open)]);
  }
  solve_means(model, *space_, layers, std::nullopt, job, task);
}

bool is_exact_ending(const TurnModel& model, const CardState& state) {
  // Each set of open boxes has a few lanes at least, and that rules most cards out without a census.
  const double least = (model.count_sets(state) - 1) * seconds_to_solve(model, {.lanes = lane_step});
  return least <= Budget::ending_seconds &&
         MeanPlan(model, model.census(state).layer_sizes()).cost.seconds <= Budget::ending_seconds;
}

std::shared_ptr<const MeanTable> solve_ending(const TurnModel& model, const CardState& state) {
  const auto space = std::make_shared<StateSpace>(model.census(state));
  return std::make_shared<MeanTable>(model, space, MeanPlan(model, space->layer_sizes()), Job());
}

}  // namespace rollwise::impl
