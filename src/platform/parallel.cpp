// Plain threads, not a task library: the thread sanitizer can judge them, and with one thread none is
// started, which is the browser's path.
#include "platform/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace rollwise::impl {
namespace {

void run_workers(int threads, const std::function<void(int)>& body) {
  std::vector<std::thread> others;
  others.reserve(static_cast<std::size_t>(std::max(threads, 0)));
  for (int worker = 1; worker < threads; ++worker) {
    try {
      others.emplace_back(body, worker);
    } catch (const std::system_error&) {
      break;  // the system allows no more threads; those running share the work
    }
  }
  body(0);
  for (std::thread& other : others) other.join();
}

template <class Step>
std::exception_ptr attempt(const Step& step) {
  try {
    step();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

}  // namespace

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr first_failure;
  run_workers(static_cast<int>(std::min(count, static_cast<std::size_t>(threads))), [&](int worker) {
    const auto failure = attempt([&] {
      for (std::size_t item = next++; item < count; item = next++) work(item, worker);
    });
    if (!failure) return;
    next = count;
    const std::scoped_lock lock(mutex);
    if (!first_failure) first_failure = failure;
  });
  if (first_failure) std::rethrow_exception(first_failure);
}

void parallel_stages(std::span<const std::size_t> stage_ends, int threads,
                     const std::function<void(std::size_t, int)>& work) {
  std::atomic<std::size_t> finished = 0;
  bool failed = false;
  std::mutex mutex;
  std::condition_variable stage_ended;
  parallel_for(stage_ends.empty() ? 0 : stage_ends.back(), threads, [&](std::size_t item, int worker) {
    const auto end = std::upper_bound(stage_ends.begin(), stage_ends.end(), item);
    if (const std::size_t earlier = end == stage_ends.begin() ? 0 : *(end - 1); finished < earlier) {
      std::unique_lock lock(mutex);
      stage_ended.wait(lock, [&] { return finished >= earlier || failed; });
      if (failed) return;
    }
    const auto failure = attempt([&] { work(item, worker); });
    if (!failure && ++finished != *end) return;
    const std::scoped_lock lock(mutex);
    failed = failed || failure;
    stage_ended.notify_all();
    if (failure) std::rethrow_exception(failure);
  });
}

void run_in_order(const Pipeline& pipeline, int threads) {
  std::mutex taking;
  std::size_t taken = 0;
  std::atomic<bool> stopped = false;
  std::mutex delivering;
  std::condition_variable turn_changed;
  std::size_t delivered = 0;
  std::exception_ptr first_failure;

  run_workers(threads, [&](int worker) {
    while (true) {
      std::unique_lock take_lock(taking);
      if (stopped) return;
      bool has_batch = false;
      auto failure = attempt([&] { has_batch = pipeline.take(worker); });
      if (!has_batch) stopped = true;
      const std::size_t turn = taken++;
      take_lock.unlock();

      if (has_batch) failure = attempt([&] { pipeline.work(worker); });

      std::unique_lock deliver_lock(delivering);
      turn_changed.wait(deliver_lock, [&] { return delivered == turn; });
      if (has_batch && !failure && !first_failure) failure = attempt([&] { pipeline.deliver(worker); });
      if (failure && !first_failure) first_failure = failure;
      if (failure) stopped = true;
      ++delivered;
      turn_changed.notify_all();
    }
  });
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace rollwise::impl
