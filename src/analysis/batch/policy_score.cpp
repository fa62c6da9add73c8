#include "analysis/batch/policy_score.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace rollwise::impl {
namespace {

// The arrays that a policy is asked with.
class PolicySheet {
 public:
  PolicySheet(const ActionSpace& space, std::size_t most)
      : space_(space),
        rows_(most * space.columns().count),
        legal_(std::make_unique<bool[]>(most * space.actions())),
        actions_(most) {}

  void write(std::size_t index, const Spot& spot, bool follows_same_card = false) {
    follows_same_card ? space_.write_like(row(index - 1), spot.in_hand, row(index))
                      : space_.write(spot, row(index));
    space_.write_legal(spot, &legal_[index * space_.actions()]);
  }
  void ask(const Policy& policy, std::size_t count) {
    policy({count, rows_.data(), legal_.get(), actions_.data()});
  }

  [[nodiscard]] int answer(std::size_t index) {
    const std::int64_t action = actions_[index];
    if (action < 0 || action >= space_.actions() || !legal_[index * space_.actions() + action])
      fail("batch.illegal", action, std::span(row(index), space_.columns().count));
    return static_cast<int>(action);
  }

 private:
  Cell* row(std::size_t index) { return &rows_[index * space_.columns().count]; }

  const ActionSpace& space_;
  std::vector<Cell> rows_;
  std::unique_ptr<bool[]> legal_;
  std::vector<std::int64_t> actions_;
};

// Carries the chance of every card state forward, a round at a time. The solver's tables merge upper sums
// that optimal play treats alike; a policy need not, so here every sum is a state of its own.
class PolicyFlow {
 public:
  PolicyFlow(const ActionSpace& space, const Valuation& means, const Policy& policy)
      : space_(space),
        hands_(space.rules().hands()),
        policy_(policy),
        turns_(std::max(1, rows_in_question / hands_.roll_count()),
               Turn{ActionValues(space, means), std::vector<Share>(hands_.count())}),
        sheet_(space, turns_.size() * hands_.roll_count()) {}

  PolicyScore follow(const Job& job) {
    const int boxes = space_.rules().box_count();
    score_.losses.resize(std::size_t{1} * boxes * boxes);
    next_[space_.rules().empty_card()] = 1;
    for (round_ = 0; round_ < boxes; ++round_) {
      std::vector<std::pair<CardState, double>> layer(next_.begin(), next_.end());
      next_.clear();
      // Neighbours then read the same part of the table, and sums do not depend on the hash map's order.
      std::sort(layer.begin(), layer.end(), [](const auto& a, const auto& b) {
        const auto key = [](const CardState& state) {
          return std::tie(state.columns[0].open, state.columns[0].scored, state.saved,
                          state.columns[0].upper);
        };
        return key(a.first) < key(b.first);
      });
      for (std::size_t first = 0; first < layer.size(); first += turns_.size()) {
        job.report("task.distribution", static_cast<double>(round_) / boxes);
        play_turns(std::span(layer).subspan(first, std::min(turns_.size(), layer.size() - first)));
      }
    }
    return score_;
  }

 private:
  static constexpr int rows_in_question = 8192;

  // The part of all games in which a hand is held.
  struct Share {
    double chance = 0;
    double loss = 0;  // so far in this turn, weighted by chance
  };

  struct Turn {
    ActionValues values;
    std::vector<Share> by_hand;
  };

  struct Held {
    Turn* turn;
    Spot spot;
    Share share;
  };

  struct StateHash {
    std::size_t operator()(const CardState& state) const noexcept {
      const auto& [open, upper, scored, spread] = state.columns[0];
      return ((std::size_t{scored} * 251 + state.saved) * 8191 + upper) * 16777259 + open;
    }
  };

  void play_turns(std::span<const std::pair<CardState, double>> states) {
    for (std::size_t i = 0; i < states.size(); ++i)
      turns_[i].by_hand[hands_.empty()].chance = states[i].second;
    for (int rolls_left = space_.rules().throws() - 1;; --rolls_left) {
      held_.clear();
      for (std::size_t i = 0; i < states.size(); ++i) throw_and_list(turns_[i], states[i].first, rolls_left);
      if (held_.empty()) return;
      sheet_.ask(policy_, held_.size());
      for (std::size_t i = 0; i < held_.size(); ++i) take(held_[i], sheet_.answer(i));
    }
  }

  // Throws a die at a time, from the smallest hands kept up to whole rolls.
  void throw_and_list(Turn& turn, CardState state, int rolls_left) {
    const int sides = hands_.kind().sides;
    for (int hand = hands_.empty(); hand >= hands_.roll_count(); --hand) {
      const Share share = std::exchange(turn.by_hand[hand], {});
      if (share.chance == 0) continue;
      const Share each{share.chance / sides, share.loss / sides};
      for (int face = 1; face <= sides; ++face) add_to(turn.by_hand[hands_.with(hand, face)], each);
    }
    const std::size_t first = held_.size();
    for (int roll = 0; roll < hands_.roll_count(); ++roll) {
      const Share share = std::exchange(turn.by_hand[roll], {});
      if (share.chance == 0) continue;
      const Spot spot{state, {static_cast<RollId>(roll), rolls_left}};
      sheet_.write(held_.size(), spot, held_.size() > first);
      held_.push_back({&turn, spot, share});
    }
  }

  void take(const Held& held, int action) {
    const auto& [turn, spot, before] = held;
    const Share share{before.chance, before.loss + before.chance * turn->values.loss(spot, action)};
    if (action < space_.masks()) {
      add_to(turn->by_hand[space_.kept(spot.in_hand.roll, action)], share);
      return;
    }
    const CardRules& rules = space_.rules();
    const Fill fill = space_.fill(spot, action - space_.masks());
    next_[rules.after(spot.state, fill)] += share.chance;
    score_.losses[round_ * rules.box_count() + fill.box] += share.loss;
    // Hundreds of millions of tiny terms would be rounded away, one by one, without Kahan's correction.
    const double term = share.chance * rules.gain(spot.state, fill) - rounded_away_;
    const double sum = score_.mean + term;
    rounded_away_ = (sum - score_.mean) - term;
    score_.mean = sum;
  }

  static void add_to(Share& sum, Share share) {
    sum.chance += share.chance;
    sum.loss += share.loss;
  }

  const ActionSpace& space_;
  const Hands& hands_;
  const Policy& policy_;
  std::vector<Turn> turns_;  // of the states that are asked about together
  PolicySheet sheet_;
  std::vector<Held> held_;
  std::unordered_map<CardState, double, StateHash> next_;
  int round_ = 0;
  PolicyScore score_;
  double rounded_away_ = 0;
};

}  // namespace

PolicyScore follow_policy(const ActionSpace& space, const Valuation& means, const Policy& policy,
                          const Job& job) {
  return PolicyFlow(space, means, policy).follow(job);
}

PolicyScore sample_policy(const ActionSpace& space, const Valuation& means, const Policy& policy,
                          std::size_t games, std::uint64_t seed, const Job& job) {
  const int boxes = space.rules().box_count();
  PolicyScore score{0, std::vector<double>(std::size_t{1} * boxes * boxes), std::vector<double>(games),
                    std::vector<double>(games)};
  std::vector<double> turn_losses(games);
  std::vector<SoloGame> played;
  played.reserve(games);
  PolicySheet sheet(space, games);
  for (std::size_t i = 0; i < games; ++i)
    sheet.write(i, played.emplace_back(space, Random(seed, i).next()).spot());

  ActionValues values(space, means);
  const auto count = static_cast<double>(games);
  for (std::size_t finished = 0; finished < games;) {
    sheet.ask(policy, games);
    for (std::size_t i = 0; i < games; ++i) {
      SoloGame& game = played[i];
      if (game.is_over()) continue;
      job.report("task.simulating", static_cast<double>(finished) / count);
      const int action = sheet.answer(i);
      turn_losses[i] += values.loss(game.spot(), action);
      if (action >= space.masks()) {
        const int round = boxes - game.spot().state.turns_left();
        score.losses[round * boxes + action - space.masks()] += turn_losses[i] / count;
        score.game_losses[i] += std::exchange(turn_losses[i], 0);
      }
      score.totals[i] += game.make(action);
      if (game.is_over()) {
        ++finished;
      } else {
        sheet.write(i, game.spot());
      }
    }
  }
  score.mean = std::accumulate(score.totals.begin(), score.totals.end(), 0.0) / count;
  return score;
}

}  // namespace rollwise::impl
