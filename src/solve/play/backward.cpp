#include "solve/play/backward.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "platform/parallel.hpp"

namespace rollwise::impl {

void solve_backward(const StateSpace& space, const Job& job, std::string_view task,
                    const std::function<void(SetId, int)>& solve) {
  // Neighbouring sets lead to the same rows, which a thread then finds in its own cache.
  constexpr std::size_t runs_per_thread = 32;
  constexpr std::size_t longest_run = 32;
  std::vector<std::span<const SetId>> runs;
  std::vector<std::size_t> layer_ends;
  for (const std::span<const SetId> sets : std::span(space.layers()).subspan(1)) {
    const std::size_t length =
        std::clamp<std::size_t>(sets.size() / (runs_per_thread * job.threads), 1, longest_run);
    for (std::size_t first = 0; first < sets.size(); first += length)
      runs.push_back(sets.subspan(first, std::min(length, sets.size() - first)));
    layer_ends.push_back(runs.size());
  }
  parallel_stages(layer_ends, job.threads, [&](std::size_t run, int worker) {
    for (const SetId set : runs[run]) {
      if (worker == 0) job.report(task, static_cast<double>(run) / static_cast<double>(runs.size()));
      solve(set, worker);
    }
  });
}

}  // namespace rollwise::impl
