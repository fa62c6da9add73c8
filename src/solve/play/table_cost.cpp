#include "solve/play/table_cost.hpp"

#include <fmt/format.h>

#include "solve/budget.hpp"

namespace rollwise::impl {
namespace {

// A step is one link between two hands, in one lane. This rate was measured on a desktop, and defines the
// unit.
constexpr double steps_a_second = 12e9;

#ifdef __EMSCRIPTEN__
constexpr double seconds_worth_storing = 0.08;  // A phone is slower, and its owner is waiting at a table.
#else
constexpr double seconds_worth_storing = 3;
#endif

}  // namespace

Budget Budget::of_bots(const TurnModel& model) {
  constexpr std::uint64_t lanes = 400'000;  // A solve of thirteen boxes with a bonus has about so many.
  const double seconds = seconds_to_solve(model, {.lanes = lanes});
  // A table that serves one turn gets half of that. A spectrum for all games may take two solves, which
  // admits thirteen boxes. With more, the bot plays for points until the rest of each card is small enough.
  return {seconds / 2, seconds, 2 * seconds};
}

double seconds_to_solve(const TurnModel& model, const LayerSize& size) {
  const Hands& hands = model.hands();
  // Valuing the ways to stop costs about half as much as one reroll's sweeps.
  constexpr double stops_in_sweeps = 0.5;
  double sweeps = 0;
  for (const Stage& stage : model.stages(size.saved_counts, model.rerolls(model.start())))
    sweeps += (stage.must_stop ? 0 : 1) + (stage.new_stops ? stops_in_sweeps : 0);
  return static_cast<double>(size.lanes) * size.chains * sweeps * hands.count() * hands.kind().sides /
         steps_a_second;
}

double slower_to_follow(const TurnModel& model) {
  // Turns with announcements are followed one at a time, and not across the lanes.
  return model.has_calls() ? 30 : 6;
}

Census countable(Census census, std::string_view task, const Job& job) {
  constexpr std::uint64_t quickly_counted = 10'000'000;
  constexpr std::uint64_t least_bytes = 3 * sizeof(double);
  std::uint64_t lanes = 0;
  std::uint64_t states = 0;
  for (const LayerSize& size : census.layer_sizes()) {
    lanes += size.lanes;
    states += size.states();
  }
  if (lanes > quickly_counted) job.require_memory(task, least_bytes * states);
  return census;
}

bool is_worth_storing(double seconds) {
  return seconds >= seconds_worth_storing;
}

std::string table_key(const TurnModel& model, CardState start, const std::string& purpose) {
  // Raise it whenever the layout or the meaning of a table changes.
  constexpr int layout = 2;
  return fmt::format("{} {} from {}\n{}", purpose, layout, model.name_of(start), model.name());
}

}  // namespace rollwise::impl
