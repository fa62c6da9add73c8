#include "solve/play/bonus_table.hpp"

#include <algorithm>
#include <vector>

#include "solve/play/mean_table.hpp"
#include "solve/play/table_cost.hpp"

namespace rollwise::impl {
namespace {

constexpr std::string_view bonus_task = "task.bonus";

// The solve holds a mean and a tally for each state, beside the table itself, and does both sets of sums.
Cost cost_of_bonuses(const TurnModel& model, const Census& census) {
  const Cost means = MeanPlan(model, census.layer_sizes()).cost;
  return {3 * means.seconds, 3 * means.bytes};
}

Census with_room(const TurnModel& model, const Census& census, const Job& job) {
  job.require_memory(bonus_task, cost_of_bonuses(model, census).bytes);
  return census;
}

}  // namespace

BonusTable::BonusTable(const TurnModel& model, const Census& census, BonusTally tally, const Job& job)
    : space_(with_room(model, census, job)), tally_(tally), to_come_(space_.size()) {
  const Cost cost = cost_of_bonuses(model, census);
  const bool uses_store = job.store != nullptr && is_worth_storing(cost.seconds);
  const std::string key =
      table_key(model, census.start(), tally == BonusTally::points ? "bonus" : "bonus chance");
  if (uses_store && job.store->load(key, to_come_.span())) return;
  job.announce(bonus_task, cost);
  solve(model, job);
  if (uses_store) job.store->save(key, to_come_.span());
}

void BonusTable::solve(const TurnModel& model, const Job& job) {
  const ValueBuffer both(2 * space_.size());
  std::vector<double*> layers;
  layers.reserve(space_.layers().size());
  for (int open = 0; open < std::ssize(space_.layers()); ++open)
    layers.push_back(&both.span()[2 * space_.layer_start(open)]);
  solve_means(model, space_, layers, tally_, job, bonus_task);
  for (const std::vector<SetId>& sets : space_.layers()) {
    for (const SetId set : sets) {
      space_.for_each_row(set, [&](const CardState& row) {
        const std::size_t width = space_.width(row);
        std::uint64_t start = space_.row_start(row);
        for (int saved = 0; saved < space_.saved_counts(row); ++saved, start += width)
          std::copy_n(&both.span()[2 * start + width], width, &to_come_.span()[start]);
      });
    }
  }
}

}  // namespace rollwise::impl
