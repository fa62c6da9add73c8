#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "solve/solver.hpp"

namespace rollwise::impl {

// Gives each game that was lately asked about a solver, and all of them one shelf of tables. Questions about
// one game take turns, while those about different games wait for each other only if memory is short.
class Solvers {
 public:
  explicit Solvers(Job job) : office_(std::make_shared<Office>(std::move(job))) {}

  // Gives the same solvers, for questions that insist on exact values.
  [[nodiscard]] Solvers exactly() const {
    Solvers others = *this;
    others.insists_on_exact_ = true;
    return others;
  }

  [[nodiscard]] const Job& job() const { return office_->job; }

  // Returns `work(Solver&)`. The work must not call `use` again, since two threads could then lock each other
  // out.
  auto use(const RuleSet& rules, const auto& work) {
    const std::shared_ptr<Desk> desk = desk_for(rules);
    const SolverLock lock(*desk);
    desk->solver.insist_on_exact(insists_on_exact_);
    return work(desk->solver);
  }

 private:
  struct Desk {
    Desk(const RuleSet& rules, const Job& job, std::shared_ptr<TableShelf> shelf)
        : solver(rules, job, std::move(shelf)) {}

    std::mutex mutex;
    Solver solver;
  };

  // Locks a solver for one question, and afterwards gives back any room that the question still claims.
  class SolverLock {
   public:
    explicit SolverLock(Desk& desk) : lock_(desk.mutex), solver_(desk.solver) {}
    ~SolverLock() { solver_.tables().release(); }

   private:
    std::scoped_lock<std::mutex> lock_;
    Solver& solver_;
  };

  std::shared_ptr<Desk> desk_for(const RuleSet& rules);

  struct Office {
    explicit Office(Job own_job)
        : job(std::move(own_job)), shelf(std::make_shared<TableShelf>(job.max_memory)) {}

    Job job;
    std::shared_ptr<TableShelf> shelf;
    std::mutex mutex;
    std::vector<std::shared_ptr<Desk>> desks;  // The one that was used last stands first.
  };

  std::shared_ptr<Office> office_;
  bool insists_on_exact_ = false;
};

}  // namespace rollwise::impl
