#include "solve/play/outlook.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "platform/parallel.hpp"
#include "solve/play/table_cost.hpp"
#include "solve/play/turn_flow.hpp"

namespace rollwise::impl {
namespace {

// Where a state's chances lie in its layer's buffer, by points gained since the start.
struct Slot {
  std::ptrdiff_t origin = 0;  // where a gain of 0 would lie
  ScoreRange used{std::numeric_limits<int>::max(), -1};
};

// Without scores, all of a state's chance sits in one cell.
ScoreRange cells_of(const StateSpace& space, CardState state, Scores scores) {
  return scores == Scores::include ? space.gained(state) : ScoreRange{0, 0};
}

class ForwardPass {
 public:
  ForwardPass(const TurnModel& model, const StateSpace& space, const MeanTable& table,
              const OutlookQuestion& question, const Job& job)
      : rules_(model.rules()),
        table_(table),
        question_(question),
        job_(job),
        space_(space),
        slots_(space_.size()),
        flows_(job.threads, TurnFlow(model)) {
    outlook_.boxes.resize(rules_.boxes().size());
  }

  CardOutlook run() {
    const CardState start = question_.position.state;
    for (const Milestone& milestone : rules_.milestones())
      outlook_.milestone_chances.push_back(start.upper >= milestone.threshold ? 1 : 0);
    open_layer(size_of(start.open));
    Slot& first = slots_[space_.index(start)];
    first.used = {0, 0};
    next_[first.origin] = 1;
    for (int open = size_of(start.open); open > 0; --open) {
      current_ = std::move(next_);
      open_layer(open - 1);
      play_layer(open);
    }
    if (question_.scores == Scores::include) collect_scores();
    return outlook_;
  }

 private:
  void open_layer(int open) {
    std::size_t cells = 0;
    for (const BoxSet set : space_.layers()[open]) {
      space_.for_each_state(set, [&](CardState state) {
        const ScoreRange range = cells_of(space_, state, question_.scores);
        slots_[space_.index(state)].origin = static_cast<std::ptrdiff_t>(cells) - range.first;
        cells += range.size();
      });
    }
    next_ = std::vector<double>(cells);
  }

  // Threads work out the turns; their results are added in one fixed order, so every thread count gives the
  // same bits.
  void play_layer(int open) {
    const std::vector<BoxSet>& sets = space_.layers()[open];
    const auto in_hand = open == size_of(space_.start().open) ? question_.in_hand : std::nullopt;
    struct Batch {
      std::vector<CardState> states;
      std::vector<std::vector<FillChance>> endings;
    };
    std::vector<Batch> batches(flows_.size());
    std::size_t taken = 0;
    const Pipeline pipeline{
        .take =
            [&](int worker) {
              if (taken == sets.size()) return false;
              if (worker == 0)
                job_.report(outlook_task,
                            static_cast<double>(states_done_) / static_cast<double>(space_.size()));
              batches[worker].states.clear();
              constexpr std::size_t batch_states = 128;
              while (taken < sets.size() && batches[worker].states.size() < batch_states) {
                add_reached(sets[taken++], batches[worker].states);
              }
              return true;
            },
        .work =
            [&](int worker) {
              auto& [states, endings] = batches[worker];
              endings.resize(std::max(endings.size(), states.size()));
              flows_[worker].compute(table_, states, in_hand, endings);
            },
        .deliver =
            [&](int worker) {
              const auto& [states, endings] = batches[worker];
              for (std::size_t i = 0; i < states.size(); ++i) pass_on(states[i], endings[i]);
            }};
    run_in_order(pipeline, static_cast<int>(std::min(flows_.size(), sets.size())));
  }

  void add_reached(BoxSet open, std::vector<CardState>& states) {
    for (int saved = 0; saved < space_.saved_counts(open); ++saved) {
      space_.for_each_lane(open, [&](CardState state) {
        state.saved = saved;
        ++states_done_;
        if (slots_[space_.index(state)].used.size() > 0) states.push_back(state);
      });
    }
  }

  void pass_on(CardState state, const std::vector<FillChance>& endings) {
    const Slot& slot = slots_[space_.index(state)];
    const auto from = std::span(current_).subspan(slot.origin + slot.used.first, slot.used.size());
    const double reached = std::accumulate(from.begin(), from.end(), 0.0);
    for (const auto& [fill, chance] : endings) {
      const int gain = rules_.gain(state, fill);
      const double share = reached * chance;
      outlook_.boxes[fill.box].mean += share * fill.points;
      outlook_.boxes[fill.box].zeroed += fill.points == 0 ? share : 0;
      outlook_.mean_extras += share * fill.extra;
      const CardState after = rules_.after(state, fill);
      if (gain > fill.points + fill.extra) pass_milestones(state.upper, after.upper, share);

      const int shift = question_.scores == Scores::include ? gain : 0;
      Slot& next = slots_[space_.index(after)];
      next.used = {std::min(next.used.first, slot.used.first + shift),
                   std::max(next.used.last, slot.used.last + shift)};
      double* to = &next_[next.origin + slot.used.first + shift];
      for (std::size_t i = 0; i < from.size(); ++i) to[i] += from[i] * chance;
    }
  }

  void pass_milestones(int before, int after, double share) {
    for (std::size_t index = 0; const Milestone& milestone : rules_.milestones())
      outlook_.milestone_chances[index++] +=
          before < milestone.threshold && milestone.threshold <= after ? share : 0;
  }

  void collect_scores() {
    std::vector<double> chances(space_.most_to_come(space_.start()) + 1);
    space_.for_each_state(0, [&](CardState full) {
      const Slot& slot = slots_[space_.index(full)];
      for (int gain = slot.used.first; gain <= slot.used.last; ++gain)
        chances[gain] += next_[slot.origin + gain];
    });
    outlook_.scores = Distribution(question_.position.banked, chances);
  }

  const CardRules& rules_;
  const MeanTable& table_;
  const OutlookQuestion& question_;
  const Job& job_;
  const StateSpace& space_;
  std::vector<Slot> slots_;  // by state
  std::vector<TurnFlow> flows_;
  std::vector<double> current_;
  std::vector<double> next_;
  std::size_t states_done_ = 0;
  CardOutlook outlook_;
};

}  // namespace

Cost outlook_cost(const TurnModel& model, const StateSpace& space, Scores scores) {
  constexpr double slower_than_lanes = 10;  // each turn is solved again, and its moves are followed
  Cost cost;
  std::uint64_t most_cells = 0;  // only two layers are held at a time
  std::uint64_t previous = 0;
  for (std::size_t layer = 0; layer < space.layers().size(); ++layer) {
    const LayerSize& size = space.layer_sizes()[layer];
    std::uint64_t cells = 0;
    for (const BoxSet open : space.layers()[layer]) {
      space.for_each_lane(open, [&](CardState state) { cells += cells_of(space, state, scores).size(); });
    }
    cells *= size.saved_counts;
    most_cells = std::max(most_cells, std::exchange(previous, cells) + cells);
    // With saved throws, a state's own chain is half as long on average as the one that all would share.
    const double chains = model.rules().saves_throws() ? (size.saved_counts + 1) / 2.0 : 1;
    cost.seconds += slower_than_lanes * chains * seconds_to_solve(model, size.lanes, size.saved_counts);
  }
  const std::uint64_t per_state = sizeof(Slot) + sizeof(double);  // the second is the table of means
  cost.bytes =
      StateSpace::own_bytes(space.layer_sizes()) + per_state * space.size() + sizeof(double) * most_cells;
  return cost;
}

CardOutlook compute_outlook(const TurnModel& model, const StateSpace& space, const MeanTable& table,
                            const OutlookQuestion& question, const Job& job) {
  return ForwardPass(model, space, table, question, job).run();
}

}  // namespace rollwise::impl
