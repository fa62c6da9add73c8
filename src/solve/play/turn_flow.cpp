#include "solve/play/turn_flow.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "solve/turn/flow_lanes.hpp"

namespace rollwise::impl {

void TurnFlow::compute(const Valuation& valuation, std::span<const CardState> states,
                       std::optional<InHand> in_hand, std::span<std::vector<FillChance>> endings) {
  for (std::size_t first = 0, count = 0; first < states.size(); first += count) {
    const auto is_alike = [&](CardState other) {
      other.upper = states[first].upper;
      return other == states[first];
    };
    count = 1;
    while (count < 2 * lane_step && first + count < states.size() && is_alike(states[first + count])) ++count;
    follow(valuation, states.subspan(first, count), in_hand ? std::optional(in_hand->roll) : std::nullopt,
           in_hand ? in_hand->rolls_left : model_.rules().throws() - 1, endings.subspan(first, count));
  }
}

void TurnFlow::compute_after_keep(const Valuation& valuation, CardState state, HandId keep, int rolls_left,
                                  std::vector<FillChance>& endings) {
  follow(valuation, {&state, 1}, keep, rolls_left, {&endings, 1});
}

// Appends the slots of one throw.
void TurnFlow::value_endings(const Valuation& valuation, std::span<const CardState> block, int rolls_left) {
  const CardRules& rules = model_.rules();
  const std::size_t first = fills_.size();
  fills_.resize(first + model_.ending_count());
  worths_.resize(fills_.size());
  special_slots_.assign(model_.special_rolls() + 1, 0);
  special_slots_[0] = model_.ending_count();
  // Most boxes lead to one state whatever they score, which is then looked up once.
  const BoxSet plain = valuation.is_additive() ? ~rules.remembered_boxes() : 0;
  BoxSet known = 0;
  std::array<LaneBlock, max_boxes> to_come;
  model_.for_each_ending(block[0], rolls_left, [&](const TurnEnd& ending) {
    const Fill fill = ending.fill;
    const std::size_t slot = ending.index >= 0 ? first + ending.index : fills_.size();
    if (ending.index < 0) {
      ++special_slots_[ending.rolls[0] + 1];
      fills_.emplace_back();
      worths_.emplace_back();
    }
    fills_[slot] = fill;
    const bool is_plain = has_box(plain, fill.box);
    for (std::size_t lane = 0; lane < block.size(); ++lane) {
      double& rest = to_come[fill.box].lanes[lane];
      if (is_plain && !has_box(known, fill.box)) rest = valuation.value({rules.after(block[lane], fill)});
      worths_[slot].lanes[lane] =
          is_plain ? fill.points + fill.extra + rest
                   : valuation.value({rules.after(block[lane], fill), rules.gain(block[lane], fill)});
    }
    known |= box_bit(fill.box);
  });
  std::partial_sum(special_slots_.begin(), special_slots_.end(), special_slots_.begin());
}

void TurnFlow::follow(const Valuation& valuation, std::span<const CardState> block,
                      std::optional<HandId> held, int rolls_left,
                      std::span<std::vector<FillChance>> endings) {
  const CardRules& rules = model_.rules();
  const int spare = rules.spare_throws(block[0].saved);
  fills_.clear();
  worths_.clear();
  for (int left = -spare; left <= (rules.counts_throws() ? rolls_left : 0); ++left)
    value_endings(valuation, block, left);
  chances_.assign(worths_.size(), {});
  FlowWork work{model_,
                rules.next_boxes(block[0].open),
                rules.locked_boxes(block[0]),
                rolls_left + spare,
                held,
                special_slots_,
                worths_.data(),
                chances_.data()};
  scratch_.resize(std::max(scratch_.size(), work.scratch_size()));
  work.scratch = scratch_.data();
  follow_turn(work);

  // The order in which these are later added up decides the last bits of a distribution.
  const auto collect = [&](std::size_t from, std::size_t to) {
    for (std::size_t slot = from; slot < to; ++slot) {
      for (std::size_t lane = 0; lane < block.size(); ++lane) {
        if (const double chance = chances_[slot].lanes[lane]; chance > 0)
          endings[lane].push_back({fills_[slot], chance});
      }
    }
  };
  for (std::vector<FillChance>& own : endings) own.clear();
  for (std::size_t first = 0; first < fills_.size(); first += special_slots_.back()) {
    collect(first + model_.ending_count(), first + special_slots_.back());
    collect(first, first + model_.ending_count());
  }
}

}  // namespace rollwise::impl
