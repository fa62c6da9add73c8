#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "solve/solver.hpp"

namespace rollwise::impl {

// The one policy for keeping solved tables. Each game has a solver, and they share one memory budget: those
// that were used longest ago give way, to keep half of it free, and all of them do before a job is refused.
class Solvers {
 public:
  explicit Solvers(Job job) : job_(std::move(job)) {}

  [[nodiscard]] const Job& job() const { return job_; }

  // Returns `work(Solver&)`, which may be called twice. Threads take turns.
  auto use(const RuleSet& rules, const auto& work) {
    const std::scoped_lock lock(mutex_);
    const std::shared_ptr<Solver> solver = bring_forward(rules);
    keep_others_within(job_.max_memory / 2);
    try {
      return work(*solver);
    } catch (const TooLarge&) {
      if (solver->job().held_memory == 0) throw;
    }
    bring_forward(rules);
    keep_others_within(0);
    return work(*solver);
  }

 private:
  std::shared_ptr<Solver> bring_forward(const RuleSet& rules);
  void keep_others_within(std::uint64_t bytes);

  Job job_;
  std::recursive_mutex mutex_;
  std::vector<std::shared_ptr<Solver>> kept_;  // the latest first
};

}  // namespace rollwise::impl
