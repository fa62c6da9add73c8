#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace rollwise::impl {

// Calls `work(item, worker)` for each item below `count`. Workers are numbered below `threads`, and the
// calling thread is worker 0. The first exception stops the rest and is rethrown.
void parallel_for(std::size_t count, int threads,
                  const std::function<void(std::size_t item, int worker)>& work);

// The same for items in stages: none starts before all of the earlier stages have finished. `stage_ends`
// ascend.
void parallel_stages(std::span<const std::size_t> stage_ends, int threads,
                     const std::function<void(std::size_t item, int worker)>& work);

// Workers take batches one at a time, work on them side by side, and deliver them in the order taken.
// An exception is rethrown after every earlier batch has been delivered.
struct Pipeline {
  std::function<bool(int worker)> take;  // false when nothing is left
  std::function<void(int worker)> work;
  std::function<void(int worker)> deliver;
};
void run_in_order(const Pipeline& pipeline, int threads);

}  // namespace rollwise::impl
