#include "solve/play/chance_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "solve/turn/turn_lanes.hpp"

namespace rollwise::impl {
namespace {

constexpr std::string_view task = "task.chance";

}  // namespace

// Solves a state, with its scores across the lanes.
class alignas(64) ChanceTable::StateSolver {
 public:
  explicit StateSolver(const ChanceTable& table)
      : table_(table), rules_(table.model_.rules()), lanes_(table.model_) {}

  void solve(CardState state) {
    const Window window = table_.windows_[table_.space_.index(state)];
    if (window.scores.size() == 0) return;
    result_.resize(padded_lanes(window.scores.size()));
    copies_used_ = 0;
    table_.model_.for_each_ending(state, [&](const TurnEnd& ending) {
      const Window& next = table_.windows_[table_.space_.index(rules_.after(state, ending.fill))];
      lanes_.add(ending, lanes_from(next, window.scores.first + rules_.gain(state, ending.fill)), 0);
    });
    lanes_.solve(result_);
    std::copy_n(result_.begin(), window.scores.size(), &table_.chances_.span()[window.start]);
  }

 private:
  // The next state's chances from the score `first` on: in place if its window holds them all, else a copy
  // with the settled results on either side.
  const double* lanes_from(const Window& next, int first) {
    const int width = static_cast<int>(result_.size());
    const double* stored = table_.chances_.span().data() + next.start;
    if (first >= next.scores.first && first + width - 1 <= next.scores.last)
      return stored + (first - next.scores.first);

    if (copies_used_ == copies_.size()) copies_.emplace_back();
    std::vector<double>& copy = copies_[copies_used_++];
    if (std::ssize(copy) < width) copy.resize(width);
    const int sure = std::clamp(table_.first_sure_score() - first, 0, width);
    const int begin = std::clamp(next.scores.first - first, 0, sure);
    const int end = std::clamp(next.scores.last + 1 - first, begin, sure);
    std::fill(copy.begin(), copy.begin() + begin, 0.0);
    if (begin < end)
      std::copy_n(stored + (first + begin - next.scores.first), end - begin, copy.begin() + begin);
    std::fill(copy.begin() + end, copy.begin() + sure, 0.0);
    std::fill(copy.begin() + sure, copy.begin() + width, 1.0);
    return copy.data();
  }

  const ChanceTable& table_;
  const CardRules& rules_;
  TurnLanes lanes_;
  std::vector<double> result_;
  std::vector<std::vector<double>> copies_;
  std::size_t copies_used_ = 0;
};

ChanceTable::ChanceTable(const TurnModel& model, const Position& start, Payoff payoff, const Job& job)
    : model_(model),
      space_(model.rules(), start.state),
      start_score_(start.banked),
      payoff_(std::move(payoff)) {
  lay_out(job);
  if (job.store == nullptr || !is_slow_to_solve(model, chances_.span().size())) {
    solve(job);
    return;
  }
  const std::string purpose =
      fmt::format("chance {} {}", payoff_.first - start_score_, fmt::join(payoff_.rising, " "));
  const std::string key = table_key(model.rules(), start.state, purpose);
  if (job.store->load(key, chances_.span())) return;
  solve(job);
  job.store->save(key, chances_.span());
}

ScoreRange ChanceTable::open_scores(CardState state) const {
  const ScoreRange gained = space_.gained(state);
  return {std::max(start_score_ + gained.first, payoff_.first - space_.most_to_come(state)),
          std::min(start_score_ + gained.last, first_sure_score() - 1)};
}

void ChanceTable::lay_out(const Job& job) {
  const auto for_each_state = [&](const auto& visit) {
    for (const auto& layer : space_.layers()) {
      for (const CardState row : layer) space_.for_each_state(row, visit);
    }
  };
  std::uint64_t cells = 0;
  for_each_state([&](CardState state) { cells += open_scores(state).size(); });
  bytes_ = space_.own_bytes() + std::uint64_t{sizeof(Window)} * space_.size() + sizeof(double) * cells;
  job.require_memory(task, bytes_);

  windows_.resize(space_.size());
  std::size_t used = 0;
  for_each_state([&](CardState state) {
    Window& window = windows_[space_.index(state)] = {used, open_scores(state)};
    used += window.scores.size();
  });
  chances_ = ValueBuffer(used);
}

void ChanceTable::solve(const Job& job) {
  for (const CardState row : space_.layers()[0]) {
    space_.for_each_state(row, [&](CardState full) {
      const Window& window = windows_[space_.index(full)];
      for (std::size_t i = 0; i < window.scores.size(); ++i) {
        chances_.span()[window.start + i] = payoff_.rising[window.scores.first - payoff_.first + i];
      }
    });
  }
  std::vector<std::optional<StateSolver>> solvers(job.threads);
  space_.solve_backward(job, task, [&](CardState row, int worker) {
    auto& solver = solvers[worker];
    if (!solver) solver.emplace(*this);
    space_.for_each_state(row, [&](CardState state) { solver->solve(state); });
  });
}

bool ChanceTable::covers(const Position& position) const {
  return space_.can_gain(position.state, position.banked - start_score_);
}

double ChanceTable::value(const Position& position) const {
  if (position.banked >= first_sure_score()) return 1;
  const Window& window = windows_[space_.index(position.state)];
  if (!window.scores.contains(position.banked)) return 0;
  return chances_.span()[window.start + (position.banked - window.scores.first)];
}

}  // namespace rollwise::impl
