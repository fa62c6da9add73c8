#include "solve/play/chance_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "solve/play/backward.hpp"
#include "solve/play/score_rows.hpp"
#include "solve/play/table_cost.hpp"
#include "solve/turn/turn_lanes.hpp"

namespace rollwise::impl {
namespace {

constexpr std::string_view chance_task = "task.chance";

}  // namespace

// Solves a state, with its scores across the lanes.
class alignas(64) ChanceTable::StateSolver {
 public:
  explicit StateSolver(const ChanceTable& table)
      : table_(table), model_(table.model_), lanes_(table.model_) {}

  // Solves it for every count of throws in hand, of which `state` has none. `runs` are its `lower_gained`.
  void solve(CardState state, std::span<const ScoreRange> runs) {
    const Window window = table_.windows_[table_.space_.index(state)];
    const std::size_t scores = window.scores.size();
    const int counts = table_.space_.saved_counts(state);
    double* const chances = table_.chances_.span().data() + window.start;
    std::fill_n(chances, scores * counts, 0.0);
    choose_lanes(state, runs, window.scores);
    if (wanted_.empty()) return;

    // The last run may be padded past the window.
    const std::size_t width = padded_lanes(scores) + lane_step;
    result_.resize(width * counts);
    padder_.clear();
    const int next_counts = table_.space_.layer_sizes()[state.turns_left() - 1].saved_counts;
    lanes_.solve(state, counts, {result_.data(), width}, wanted_,
                 [&](const TurnEnd& ending) -> TurnLanes::Outcome {
                   Fill fill = ending.fill;
                   fill.throws = 0;  // The rows begin with no throws in hand.
                   const auto& [start, next_scores] = table_.windows_[table_.space_.index_after(state, fill)];
                   const ScoreRows rows{table_.chances_.span().data() + start, next_scores, next_counts};
                   const int first = window.scores.first + model_.gain(state, ending.fill);
                   return {padder_.lanes(rows, first, static_cast<int>(wanted_.back().end)), 0, ending.rolls};
                 });
    for (int saved = 0; saved < counts; ++saved) {
      for (const auto [first, end] : wanted_)
        std::copy_n(&result_[saved * width + first], std::min(end, scores) - first,
                    chances + saved * scores + first);
    }
  }

 private:
  // Sets `wanted_` to the lanes of the scores that can arise, which saves a sixth of the work.
  void choose_lanes(CardState state, std::span<const ScoreRange> runs, ScoreRange window) {
    wanted_.clear();
    const int offset = table_.start_score_ - window.first;
    const ScoreRange upper = table_.space_.upper_gained(state) + ScoreRange{offset, offset};
    for (const ScoreRange lower : runs) {
      const ScoreRange run = lower + upper;
      const ScoreRange lanes{std::max(run.first, 0), std::min(run.last, window.last - window.first)};
      if (lanes.size() == 0) continue;
      const auto first = static_cast<std::size_t>(lanes.first);
      if (wanted_.empty() || first > wanted_.back().end) wanted_.push_back({first, first});
      TurnLanes::Lanes& last = wanted_.back();
      last.end = last.first + padded_lanes(lanes.last + 1 - last.first);
    }
  }

  const ChanceTable& table_;
  const TurnModel& model_;
  TurnLanes lanes_;
  std::vector<TurnLanes::Lanes> wanted_;
  std::vector<double> result_;
  RowPadder padder_;
};

ChanceTable::ChanceTable(const TurnModel& model, const Position& start, Payoff payoff, const Job& job)
    : model_(model),
      space_(countable(model.census(start.state), chance_task, job)),
      start_score_(start.banked),
      payoff_(std::move(payoff)) {
  const Cost cost = lay_out(job);
  const bool uses_store = job.store != nullptr && is_worth_storing(cost.seconds);
  const auto key = [&] {
    return table_key(
        model, start.state,
        fmt::format("chance {} {}", payoff_.first - start_score_, fmt::join(payoff_.rising, " ")));
  };
  if (uses_store && job.store->load(key(), chances_.span())) return;
  job.announce(chance_task, cost);
  solve(job);
  if (uses_store) job.store->save(key(), chances_.span());
}

ScoreRange ChanceTable::open_scores(CardState state) const {
  const ScoreRange gained = space_.gained(state);
  return {std::max(start_score_ + gained.first, payoff_.first - space_.most_to_come(state)),
          std::min(start_score_ + gained.last, first_sure_score() - 1)};
}

Cost ChanceTable::cost(const TurnModel& model, const StateSpace& space,
                       const std::function<ScoreRange(CardState)>& scores_of) {
  Cost cost{.bytes = StateSpace::own_bytes(space.layer_sizes()) + sizeof(Window) * space.size()};
  for (std::size_t layer = 0; layer < space.layers().size(); ++layer) {
    LayerSize size = space.layer_sizes()[layer];
    size.lanes = 0;
    for (const SetId set : space.layers()[layer])
      space.for_each_lane(set, [&](CardState state) { size.lanes += scores_of(state).size(); });
    cost.bytes += sizeof(double) * size.states();
    if (layer > 0) cost.seconds += seconds_to_solve(model, size);  // A full card has no turn to solve.
  }
  return cost;
}

Cost ChanceTable::lay_out(const Job& job) {
  const Cost cost = ChanceTable::cost(model_, space_, [&](CardState state) { return open_scores(state); });
  bytes_ = cost.bytes;
  job.require_memory(chance_task, bytes_);

  windows_.resize(space_.size());
  std::size_t used = 0;
  for (const auto& layer : space_.layers()) {
    for (const SetId set : layer) {
      space_.for_each_state(set, [&](CardState state) {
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
  solve_backward(space_, job, chance_task, [&](SetId set, int worker) {
    auto& solver = solvers[worker];
    if (!solver) solver.emplace(*this);
    space_.for_each_row(set, [&](CardState row) {
      const std::vector<ScoreRange> runs = space_.lower_gained(row);
      space_.for_each_lane(row, [&](const CardState& state) { solver->solve(state, runs); });
    });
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
