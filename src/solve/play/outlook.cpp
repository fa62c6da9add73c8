#include "solve/play/outlook.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <utility>

#include "platform/parallel.hpp"
#include "solve/play/mean_table.hpp"
#include "solve/play/table_cost.hpp"
#include "solve/turn/turn_block.hpp"

namespace rollwise::impl {
namespace {

// A state's chances, by the points gained since the start. They take room only from when the state is reached
// until it is played, and only up to the highest gain that arrives.
class Gains {
 public:
  [[nodiscard]] bool is_reached() const { return !cells_.empty(); }
  [[nodiscard]] int first() const { return first_; }
  [[nodiscard]] std::span<const double> chances() const { return std::span(cells_).subspan(first_ - least_); }

  // `least` is the least gain that could ever arrive.
  void begin_at(int least) { least_ = least; }
  void prefetch() const { __builtin_prefetch(cells_.data()); }
  void begin_game() {
    cells_ = {1.0};
    first_ = 0;
  }
  void add(const Gains& from, int shift, double factor) {
    const int first = from.first_ + shift;
    const std::span<const double> chances = from.chances();
    first_ = std::min(first_, first);
    if (const std::size_t size = first - least_ + chances.size(); size > cells_.size()) {
      constexpr std::size_t spare_share = 16;
      if (size > cells_.capacity()) cells_.reserve(size + size / spare_share);
      cells_.resize(size);
    }
    add_scaled(chances, factor, &cells_[first - least_]);
  }

 private:
  int least_ = 0;
  int first_ = std::numeric_limits<int>::max();
  std::vector<double> cells_;
};

// Without scores, all of a state's chance sits in one cell.
ScoreRange cells_of(const StateSpace& space, CardState state, Scores scores) {
  return scores == Scores::include ? space.gained(state) : ScoreRange{0, 0};
}

class ForwardPass {
 public:
  ForwardPass(const CardRules& rules, const TurnModel& model, const StateSpace& space, const MeanTable& table,
              const OutlookQuestion& question, const Job& job)
      : rules_(rules),
        model_(model),
        table_(table),
        question_(question),
        job_(job),
        space_(space),
        turns_(job.threads, TurnBlock(model)) {
    outlook_.boxes.resize(rules_.boxes().size());
  }

  CardOutlook run() {
    const CardState start = question_.position.state;
    outlook_.milestone_chances.resize(rules_.milestones().size());
    for (int column = 0; column < rules_.column_count(); ++column)
      pass_milestones(column, 0, start.columns[column].upper, 1);
    open_layer(start.turns_left());
    reach(start).begin_game();
    for (int open = start.turns_left(); open > 0; --open) {
      current_ = std::move(next_);
      open_layer(open - 1);
      play_layer(open);
      note_quartiles(rules_.box_count() - open + 1);
    }
    if (question_.scores == Scores::include) collect_scores();
    return outlook_;
  }

 private:
  void open_layer(int open) { next_ = std::vector<Gains>(space_.layer_sizes()[open].states()); }

  [[nodiscard]] std::size_t place_in_layer(CardState state) const {
    return space_.index(state) - space_.layer_start(state.turns_left());
  }

  Gains& reach(CardState state) {
    Gains& gains = next_[place_in_layer(state)];
    if (!gains.is_reached()) gains.begin_at(cells_of(space_, state, question_.scores).first);
    return gains;
  }

  // Threads work out the turns; their results are added in one fixed order, so every thread count gives the
  // same bits.
  void play_layer(int open) {
    const std::vector<SetId>& sets = space_.layers()[open];
    const auto in_hand = open == space_.start().turns_left() ? question_.in_hand : std::nullopt;
    struct Batch {
      std::vector<CardState> states;
      std::span<const std::vector<FillChance>> endings;
    };
    std::vector<Batch> batches(turns_.size());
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
                add_reached(sets[taken++], space_.layer_sizes()[open].saved_counts, batches[worker].states);
              }
              return true;
            },
        .work =
            [&](int worker) {
              auto& [states, endings] = batches[worker];
              endings = turns_[worker].endings_from(table_, states, in_hand);
            },
        .deliver =
            [&](int worker) {
              const auto& [states, endings] = batches[worker];
              for (std::size_t i = 0; i < states.size(); ++i) pass_on(states[i], endings[i]);
            }};
    run_in_order(pipeline, static_cast<int>(std::min(turns_.size(), sets.size())));
  }

  void add_reached(SetId set, int saved_counts, std::vector<CardState>& states) {
    for (int saved = 0; saved < saved_counts; ++saved) {
      space_.for_each_lane(set, [&](CardState state) {
        state.saved = saved;
        ++states_done_;
        if (current_[place_in_layer(state)].is_reached()) states.push_back(state);
      });
    }
  }

  void pass_on(const CardState& state, const std::vector<FillChance>& endings) {
    const Gains gains = std::move(current_[place_in_layer(state)]);
    // Found together, the cache misses of the states that follow overlap.
    followers_.clear();
    const std::uint64_t next_start = space_.layer_start(state.turns_left() - 1);
    for (const FillChance& ending : endings) {
      Gains& next = next_[space_.index_after(state, ending.fill) - next_start];
      followers_.push_back(next.is_reached() ? &next : &reach(model_.after(state, ending.fill)));
    }
    for (const Gains* next : followers_) next->prefetch();
    const double reached = std::accumulate(gains.chances().begin(), gains.chances().end(), 0.0);
    auto next = followers_.begin();
    for (const auto& [fill, chance] : endings) {
      const int gain = model_.gain(state, fill);
      const double share = reached * chance;
      outlook_.boxes[fill.box].mean += share * fill.points;
      outlook_.boxes[fill.box].mean_square += share * fill.points * fill.points;
      filled_[fill.box] += share;
      outlook_.boxes[fill.box].zeroed += fill.points == 0 ? share : 0;
      outlook_.mean_extras += share * fill.extra;
      if (gain > model_.own_gain(fill)) {
        const int column = rules_.column_of(fill.box);
        const ColumnState& own = state.columns[column];
        pass_milestones(column, own.upper, rules_.after(own, fill).upper, share);
        outlook_.mean_spreads += share * rules_.columns()[column].times * rules_.spread_gain(own, fill);
      }
      (*next++)->add(gains, question_.scores == Scores::include ? gain : 0, chance);
    }
  }

  void note_quartiles(int round) {
    for (int box = 0; box < rules_.box_count(); ++box) {
      for (int quarters = 1; int& first_round : outlook_.boxes[box].rounds) {
        if (4 * filled_[box] > quarters++ - tie_tolerance && first_round == 0) first_round = round;
      }
    }
  }

  void pass_milestones(int column, int before, int after, double share) {
    share *= rules_.share_of_card(column);
    for (std::size_t index = 0; const Milestone& milestone : rules_.milestones())
      outlook_.milestone_chances[index++] +=
          before < milestone.threshold && milestone.threshold <= after ? share : 0;
  }

  void collect_scores() {
    std::vector<double> chances(space_.most_to_come(space_.start()) + 1);
    space_.for_each_state(0, [&](CardState full) {
      const Gains& gains = next_[place_in_layer(full)];
      if (gains.is_reached()) add_scaled(gains.chances(), 1, &chances[gains.first()]);
    });
    outlook_.scores = Distribution(question_.position.banked, chances);
  }

  const CardRules& rules_;  // They say only what to report: the boxes and the milestones.
  const TurnModel& model_;
  const MeanTable& table_;
  const OutlookQuestion& question_;
  const Job& job_;
  const StateSpace& space_;
  std::vector<TurnBlock> turns_;
  // These two layers go by state.
  std::vector<Gains> current_;
  std::vector<Gains> next_;
  std::vector<Gains*> followers_;
  std::array<double, max_card_boxes> filled_{};  // This is the chance that each box has been filled so far.
  std::size_t states_done_ = 0;
  CardOutlook outlook_;
};

// Gives, for each set of the layer, the most memory that its chances can take.
std::vector<std::uint64_t> bytes_by_set(const StateSpace& space, std::size_t layer, Scores scores) {
  constexpr std::uint64_t heap_overhead = 24;
  std::vector<std::uint64_t> bytes;
  for (const SetId set : space.layers()[layer]) {
    std::uint64_t one_count = 0;
    space.for_each_lane(set, [&](CardState state) {
      one_count += heap_overhead + sizeof(double) * cells_of(space, state, scores).size();
    });
    bytes.push_back(one_count * space.layer_sizes()[layer].saved_counts);
  }
  return bytes;
}

// Sets are played in ascending order, and each leads no further than to itself less its lowest box. So the
// next layer fills about as fast as this one empties.
std::uint64_t most_held(const StateSpace& space, Scores scores) {
  std::uint64_t most = 0;
  std::vector<std::uint64_t> next = bytes_by_set(space, 0, scores);
  for (std::size_t layer = 1; layer < space.layers().size(); ++layer) {
    const std::vector<std::uint64_t> own = bytes_by_set(space, layer, scores);
    const LayerSizes& sizes = space.layer_sizes();
    std::uint64_t held = std::accumulate(own.begin(), own.end(),
                                         sizeof(Gains) * (sizes[layer].states() + sizes[layer - 1].states()));
    for (std::size_t played = 0, reached = 0; const SetId set : space.layers()[layer]) {
      const SetId furthest = space.last_follower(set);
      while (reached < next.size() && space.layers()[layer - 1][reached] <= furthest) held += next[reached++];
      most = std::max(most, held);
      held -= own[played++];
    }
    next = own;
  }
  return most;
}

}  // namespace

Cost outlook_cost(const TurnModel& model, const StateSpace& space, Scores scores) {
  // Each turn is solved again, its moves are followed, and its chances are passed on.
  const double slower_than_lanes = slower_to_follow(model) + (scores == Scores::include ? 6 : 0);
  Cost cost;
  for (const LayerSize& size : space.layer_sizes()) {
    // With saved throws, a state's own chain is half as long on average as the one that all would share.
    const double chains = model.shares_chains() ? (size.saved_counts + 1) / 2.0 : 1;
    cost.seconds += slower_than_lanes * chains * seconds_to_solve(model, size);
  }
  const std::uint64_t means = StateSpace::own_bytes(space.layer_sizes()) + sizeof(double) * space.size();
  cost.bytes = means + most_held(space, scores);
  return cost;
}

CardOutlook compute_outlook(const CardRules& rules, const TurnModel& model, const StateSpace& space,
                            const MeanTable& table, const OutlookQuestion& question, const Job& job) {
  return ForwardPass(rules, model, space, table, question, job).run();
}

}  // namespace rollwise::impl
