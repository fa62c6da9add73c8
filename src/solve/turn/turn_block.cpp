#include "solve/turn/turn_block.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {

TurnBlock::TurnBlock(const TurnModel& model)
    : moves_{model}, one_turn_(model), rolls_(model.hands().roll_count()) {
  moves_.scratch.resize(model.hands().count());
}

std::span<const Position> TurnBlock::first_block(std::span<const Position> positions) {
  const CardState& first = positions[0].state;
  const auto is_alike = [](const ColumnState& a, const ColumnState& b) {
    return a.open == b.open && a.scored == b.scored;
  };
  const auto differs = [&](const Position& other) {
    return other.state.saved != first.saved ||
           !std::equal(first.columns.begin(), first.columns.end(), other.state.columns.begin(), is_alike);
  };
  const auto most = positions.first(std::min(positions.size(), block_lanes));
  return most.first(std::find_if(most.begin(), most.end(), differs) - most.begin());
}

void TurnBlock::compute(const Valuation& valuation, std::span<const Position> block, int rolls_left) {
  moves_.state = block[0].state;
  const int spare = moves_.model.spare_throws(moves_.state);
  moves_.rerolls = rolls_left + spare;
  const int last = moves_.stop_level(moves_.rerolls);
  moves_.outcomes.resize(last + 1);
  fills_.resize(moves_.first_ending(last + 1));
  while (moves_.numbers.size() < move_count()) {
    moves_.numbers.push_back(static_cast<double>(moves_.numbers.size()));
    moves_.worths.emplace_back();
  }
  moves_.best.resize(std::max(moves_.best.size(), std::size_t{1} * (moves_.rerolls + 1) * rolls_));
  endings_.clear();
  for (int left = 0; left <= last; ++left) value_endings(valuation, block, left, left - spare);
  choose_moves(moves_);
}

void TurnBlock::value_endings(const Valuation& valuation, std::span<const Position> block, int left,
                              int rolls_left) {
  const TurnModel& model = moves_.model;
  const auto look_up = [&](Fill fill) {
    LaneBlock worth{};
    valuation.value_after(model, block, fill, worth.lanes.data());
    return worth;
  };
  const CardModel::SharedFollowers<LaneBlock> after_zero(model, moves_.state, rolls_left, look_up);
  const bool is_additive = valuation.is_additive();
  const auto worth_of = [&](Fill fill) {
    if (!after_zero.has(fill) || (!is_additive && model.own_gain(fill) != 0)) return look_up(fill);
    LaneBlock worth = after_zero[fill];
    for (double& lane : worth.lanes) lane += model.own_gain(fill);
    return worth;
  };

  TurnLanes::Outcomes& outcomes = moves_.outcomes[left];
  outcomes.clear();
  auto specials_end = std::ssize(endings_);
  model.for_each_ending(moves_.state, rolls_left, [&](const TurnEnd& ending) {
    const int move = moves_.first_ending(left) + ending.number;
    endings_.insert(model.is_special(ending) ? endings_.begin() + specials_end++ : endings_.end(), move);
    fills_[move] = ending.fill;
    moves_.worths[move] = worth_of(ending.fill);
    outcomes.add({{moves_.worths[move].lanes.data(), 0}, 0, ending.rolls});
  });
}

std::span<const std::vector<FillChance>> TurnBlock::endings_from(const Valuation& valuation,
                                                                 std::span<const CardState> states,
                                                                 std::optional<InHand> held) {
  positions_.clear();
  for (const CardState& state : states) positions_.push_back({state});
  answers_.resize(std::max(answers_.size(), states.size()));
  for (std::size_t done = 0; done < states.size();) {
    const int rolls_left = held ? held->rolls_left : moves_.model.rerolls(states[done]);
    if (!moves_.model.calls(states[done]).empty()) {
      one_turn_.compute(valuation, positions_[done], rolls_left);
      answers_[done++] =
          held ? one_turn_.endings_after(one_turn_.best_move(*held), *held) : one_turn_.endings();
      continue;
    }
    const auto block = first_block(std::span(positions_).subspan(done));
    compute(valuation, block, rolls_left);
    follow(held ? std::optional(held->roll) : std::nullopt);
    for (std::size_t lane = 0; lane < block.size(); ++lane) {
      std::vector<FillChance>& answer = answers_[done++];
      answer.clear();
      for (const int move : endings_) {
        if (const double chance = chances_[move].lanes[lane]; chance > 0)
          answer.push_back({fills_[move], chance});
      }
    }
  }
  return std::span(answers_).first(states.size());
}

// The order of these additions, and that of `endings_`, decide the last bits of a distribution.
void TurnBlock::follow(std::optional<RollId> held) {
  const TurnGraph& graph = moves_.model.graph();
  const int hands = graph.hands().count();
  // Until the end, a roll's place holds its chance of having stopped where the throw makes no difference.
  chances_.assign(move_count(), {});
  LaneBlock* const chances = chances_.data();
  LaneBlock* const in_hand = moves_.scratch.data();
  std::fill_n(in_hand, hands, LaneBlock{});
  if (held) in_hand[*held].lanes.fill(1);
  for (int roll = 0; !held && roll < rolls_; ++roll) in_hand[roll].lanes.fill(graph.chances()[roll]);

  for (int left = rerolls(); left >= 0; --left) {
    if (left < rerolls()) throw_dice(graph, in_hand);
    const LaneBlock* const best = &moves_.best[std::size_t{1} * left * rolls_];
    const auto first_put_off = moves_.stop_level(left) < left ? hands : std::ssize(chances_);
    for (std::ptrdiff_t roll = 0, rolls = rolls_; roll < rolls; ++roll) {
      LaneBlock chance = std::exchange(in_hand[roll], {});
      for (std::size_t lane = 0; left == 0 && lane < block_lanes; ++lane)
        chance.lanes[lane] += chances[roll].lanes[lane];
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < block_lanes; ++lane) {
        const auto move = static_cast<std::ptrdiff_t>(best[roll].lanes[lane]);
        chances[move < first_put_off ? move : roll].lanes[lane] += chance.lanes[lane];
      }
    }
    for (int keep = rolls_; left > 0 && keep < hands; ++keep)
      in_hand[keep] = std::exchange(chances[keep], {});
  }
}

}  // namespace rollwise::impl
