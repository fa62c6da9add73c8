#include "solve/play/chance_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "solve/play/backward.hpp"
#include "solve/play/table_cost.hpp"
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

  // For every count of throws in hand. The state has none.
  void solve(CardState state) {
    const StateSpace& space = table_.space_;
    const Window window = table_.windows_[space.index(state)];
    const std::size_t scores = window.scores.size();
    if (scores == 0) return;
    const std::size_t width = padded_lanes(scores);
    const int counts = space.saved_counts(state.open);
    result_.resize(width * counts);
    copies_used_ = 0;
    lanes_.solve(state, counts, {result_.data(), width}, [&](const TurnEnd& ending) -> TurnLanes::Outcome {
      CardState next = rules_.after(state, ending.fill);
      next.saved = 0;
      const int first = window.scores.first + rules_.gain(state, ending.fill);
      return {lanes_from(next, first, static_cast<int>(width)), 0, ending.rolls};
    });
    for (int saved = 0; saved < counts; ++saved)
      std::copy_n(&result_[saved * width], scores, &table_.chances_.span()[window.start + saved * scores]);
  }

 private:
  // The state's chances from the score `first` on: in place if its window holds them all, else a copy with
  // the settled results on either side.
  TurnLanes::Grid<const double> lanes_from(CardState state, int first, int width) {
    const auto& [start, scores] = table_.windows_[table_.space_.index(state)];
    const double* stored = table_.chances_.span().data() + start;
    if (first >= scores.first && first + width - 1 <= scores.last)
      return {stored + (first - scores.first), scores.size()};

    const int size = width * table_.space_.saved_counts(state.open);
    if (copies_used_ == copies_.size()) copies_.emplace_back();
    std::vector<double>& copy = copies_[copies_used_++];
    if (std::ssize(copy) < size) copy.resize(size);
    const int sure = std::clamp(table_.first_sure_score() - first, 0, width);
    const int begin = std::clamp(scores.first - first, 0, sure);
    const int end = std::clamp(scores.last + 1 - first, begin, sure);
    for (double* row = copy.data(); row != copy.data() + size; row += width, stored += scores.size()) {
      std::fill(row, row + begin, 0.0);
      if (begin < end) std::copy_n(stored + (first + begin - scores.first), end - begin, row + begin);
      std::fill(row + end, row + sure, 0.0);
      std::fill(row + sure, row + width, 1.0);
    }
    return {copy.data(), static_cast<std::size_t>(width)};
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
      space_(countable(Census(model.rules(), start.state), task, job)),
      start_score_(start.banked),
      payoff_(std::move(payoff)) {
  const Cost cost = lay_out(job);
  const bool uses_store = job.store != nullptr && is_worth_storing(cost.seconds);
  const auto key = [&] {
    return table_key(
        model.rules(), start.state,
        fmt::format("chance {} {}", payoff_.first - start_score_, fmt::join(payoff_.rising, " ")));
  };
  if (uses_store && job.store->load(key(), chances_.span())) return;
  job.announce(task, cost);
  solve(job);
  if (uses_store) job.store->save(key(), chances_.span());
}

ScoreRange ChanceTable::open_scores(CardState state) const {
  const ScoreRange gained = space_.gained(state);
  return {std::max(start_score_ + gained.first, payoff_.first - space_.most_to_come(state)),
          std::min(start_score_ + gained.last, first_sure_score() - 1)};
}

Cost ChanceTable::lay_out(const Job& job) {
  Cost cost{.bytes = StateSpace::own_bytes(space_.layer_sizes()) + sizeof(Window) * space_.size()};
  for (std::size_t layer = 0; layer < space_.layers().size(); ++layer) {
    std::uint64_t lanes = 0;
    for (const BoxSet open : space_.layers()[layer])
      space_.for_each_lane(open, [&](CardState state) { lanes += open_scores(state).size(); });
    const int counts = space_.layer_sizes()[layer].saved_counts;
    cost.bytes += sizeof(double) * lanes * counts;
    cost.seconds += seconds_to_solve(model_, lanes, counts);
  }
  bytes_ = cost.bytes;
  job.require_memory(task, bytes_);

  windows_.resize(space_.size());
  std::size_t used = 0;
  for (const auto& layer : space_.layers()) {
    for (const BoxSet open : layer) {
      space_.for_each_state(open, [&](CardState state) {
        Window& window = windows_[space_.index(state)] = {used, open_scores(state)};
        used += window.scores.size();
      });
    }
  }
  chances_ = ValueBuffer(used);
  return cost;
}

void ChanceTable::solve(const Job& job) {
  space_.for_each_state(0, [&](CardState full) {
    const Window& window = windows_[space_.index(full)];
    for (std::size_t i = 0; i < window.scores.size(); ++i)
      chances_.span()[window.start + i] = payoff_.rising[window.scores.first - payoff_.first + i];
  });
  std::vector<std::optional<StateSolver>> solvers(job.threads);
  solve_backward(space_, job, task, [&](BoxSet open, int worker) {
    auto& solver = solvers[worker];
    if (!solver) solver.emplace(*this);
    space_.for_each_lane(open, [&](CardState state) { solver->solve(state); });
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
