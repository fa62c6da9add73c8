#include "solve/turn/turn_values.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {

void TurnValues::compute(const Valuation& valuation, const Position& position, int rolls_left) {
  valuation_ = &valuation;
  position_ = position;
  spare_ = model_->spare_throws(position.state);
  calls_ = model_->calls(position.state);
  keeps_.begin(1 + static_cast<int>(calls_.size()),
               !calls_.empty() && model_->fills_by_hand() && !model_->must_announce(position.state));
  ending_values_.resize(first_ending(rolls_left) + model_->ending_count());
  for (int left = -spare_; left <= (model_->counts_throws() ? rolls_left : 0); ++left) value_stops(left);
  keeps_.compute(rolls_left + spare_);
}

void TurnValues::list_endings(int rolls_left) {
  const bool is_additive = valuation_->is_additive();
  endings_.clear();
  followers_.clear();
  const CardModel::SharedFollowers<std::size_t> shared(*model_, position_.state, rolls_left, [&](Fill fill) {
    if (is_additive) {
      model_->enter(followers_.emplace_back(position_), fill);
      followers_.back().banked = 0;
    }
    return followers_.size() - 1;
  });
  model_->for_each_ending(position_.state, rolls_left, [&](const TurnEnd& ending) {
    if (is_additive && shared.has(ending.fill))
      return endings_.push_back(
          {ending, shared[ending.fill], position_.banked + model_->own_gain(ending.fill)});
    endings_.push_back({ending, followers_.size(), 0});
    model_->enter(followers_.emplace_back(position_), ending.fill);
  });
  follower_values_.resize(followers_.size());
  valuation_->value_all(followers_, follower_values_.data());
}

void TurnValues::value_stops(int rolls_left) {
  list_endings(rolls_left);
  const bool is_exact = error() == 0;
  const int chains = 1 + static_cast<int>(calls_.size());
  std::array<double*, max_boxes + 1> stops{};
  std::array<double, max_boxes + 1> for_any_roll{};
  const int rolls = model_->hands().roll_count();
  for (int chain = 0; chain < chains; ++chain) {
    stops[chain] = keeps_.stop_values(rolls_left + spare_, chain).data();
    std::fill_n(stops[chain], rolls, for_any_roll[chain] = no_value);
  }
  double* const by_number = &ending_values_[first_ending(rolls_left)];
  for (const auto& [ending, follower, added] : endings_) {
    const double worth = by_number[ending.number] = added + follower_values_[follower];
    const int chain = calls_.empty() ? 0 : chain_of(calls_, ending.fill.box);
    if (is_exact && ending.rolls.empty()) for_any_roll[chain] = std::max(for_any_roll[chain], worth);
    double* const stop = stops[chain];
    for (const RollId roll : is_exact ? ending.rolls : model_->rolls_of(position_.state, ending))
      stop[roll] = stop[roll] > worth ? stop[roll] : worth;
  }
  for (int chain = 0; is_exact && chain < chains; ++chain) {
    const double least = for_any_roll[chain];
    for (double& worth : std::span(stops[chain], rolls).subspan(model_->special_rolls()))
      worth = worth > least ? worth : least;
  }
}

double TurnValues::value(const Move& move, InHand in_hand) const {
  if (!move.keep) return valuation_->value(model_->after(position_, move.fill));
  return keep_value(model_->hands().id(*move.keep), in_hand.rolls_left, move.call_from(in_hand.call));
}

TurnValues::Chains TurnValues::chains_for(Call call, bool stops) const {
  if (call.is_made()) return {chain_of(calls_, call.box), chain_of(calls_, call.box)};
  const bool has_all = call.status == Call::Status::open || (stops && call.status == Call::Status::by_hand);
  return {0, has_all ? static_cast<int>(calls_.size()) : 0};
}

double TurnValues::stop_value(InHand in_hand) const {
  double best = no_value;
  for (auto [chain, last] = chains_for(in_hand.call, true); chain <= last; ++chain)
    best = std::max(best, keeps_.stop(in_hand.roll, in_hand.rolls_left + spare_, chain));
  return best;
}

double TurnValues::most_kept(InHand in_hand) const {
  double best = no_value;
  const int rerolls = in_hand.rolls_left + spare_;
  const auto [first, last] = chains_for(in_hand.call, false);
  for (int chain = first; rerolls > 0 && chain <= last; ++chain)
    best = std::max(best, keeps_.most_kept(in_hand.roll, rerolls, chain));
  return best;
}

double TurnValues::best_value(InHand in_hand) const {
  return std::max(stop_value(in_hand), most_kept(in_hand));
}

Move TurnValues::best_move(InHand in_hand, bool must_stop) const {
  const double good_enough = must_stop ? no_value : most_kept(in_hand) - tie_tolerance;
  if (stop_value(in_hand) >= good_enough) return {.fill = best_fill(in_hand)};
  for (int chain = chains_for(in_hand.call, false).first;; ++chain) {
    const auto keep = keeps_.first_keep(in_hand.roll, in_hand.rolls_left + spare_, chain, good_enough);
    if (!keep) continue;
    const bool announces = chain > 0 && !in_hand.call.is_made();
    return {.keep = model_->hands().dice(*keep),
            .announce = announces ? std::optional(calls_[chain - 1]) : std::nullopt};
  }
}

Move TurnValues::best_announcement(InHand in_hand, int box) const {
  const int chain = chain_of(calls_, box);
  const int rerolls = in_hand.rolls_left + spare_;
  const double good_enough = keeps_.most_kept(in_hand.roll, rerolls, chain) - tie_tolerance;
  const HandId keep =
      keeps_.first_keep(in_hand.roll, rerolls, chain, good_enough).value_or(model_->hands().empty());
  return {.keep = model_->hands().dice(keep), .announce = box};
}

Fill TurnValues::best_fill(InHand in_hand) const {
  const double good_enough = stop_value(in_hand) - tie_tolerance;
  const CardModel::Choices choices(*model_, position_.state);
  int chosen = 0;
  bool is_found = false;
  choices.for_each_box(in_hand.roll, in_hand.call, [&](int box) {
    if (is_found) return;
    chosen = box;
    is_found = ending_value(in_hand, box) >= good_enough;
  });
  return choices.fill(in_hand, chosen);
}

// Lets chances flow through the turn along its best moves.
class TurnValues::Flow {
 public:
  explicit Flow(const TurnValues& turn)
      : turn_(turn), hands_(turn.model_->hands()), kept_(turn.calls_.size() + 1) {}

  void make(const Move& move, Call before, double chance) {
    if (!move.keep) {
      const auto is_same = [&](const FillChance& ending) { return ending.fill == move.fill; };
      auto ending = std::find_if(endings_.begin(), endings_.end(), is_same);
      if (ending == endings_.end()) ending = endings_.insert(ending, {move.fill, 0});
      ending->chance += chance;
      return;
    }
    const Call call = move.call_from(before);
    std::vector<double>& chances = kept_[call.is_made() ? chain_of(turn_.calls_, call.box) : 0];
    chances.resize(hands_.count());
    chances[hands_.id(*move.keep)] += chance;
  }

  // Plays on from the dice that were kept with so many rolls left.
  std::vector<FillChance> finish(int rolls_left) && {
    while (rolls_left-- + turn_.spare_ > 0) {
      for (std::size_t chain = 0; chain < kept_.size(); ++chain) {
        if (!kept_[chain].empty()) throw_again(chain, rolls_left);
      }
    }
    return std::move(endings_);
  }

 private:
  void throw_again(std::size_t chain, int rolls_left) {
    std::vector<double> chances = std::exchange(kept_[chain], {});
    const Call call = chain == 0 ? Call() : Call::announced(turn_.calls_[chain - 1]);
    const Call after_none = turn_.model_->after_throw(call, Dice());
    const double none_kept = after_none == call ? 0 : std::exchange(chances[hands_.empty()], 0);
    const int sides = hands_.kind().sides;
    for (int hand = hands_.empty(); hand >= hands_.roll_count(); --hand) {
      for (int face = 1; chances[hand] > 0 && face <= sides; ++face)
        chances[hands_.with(hand, face)] += chances[hand] / sides;
    }
    for (int number = 0; number < hands_.roll_count(); ++number) {
      const auto roll = static_cast<RollId>(number);
      if (chances[roll] > 0) make(turn_.best_move({roll, rolls_left, call}), call, chances[roll]);
      if (none_kept > 0)
        make(turn_.best_move({roll, rolls_left, after_none}), call, none_kept * hands_.chance(roll));
    }
  }

  const TurnValues& turn_;
  const Hands& hands_;
  std::vector<std::vector<double>> kept_;  // by chain and hand
  std::vector<FillChance> endings_;
};

std::vector<FillChance> TurnValues::endings() const {
  Flow flow(*this);
  for (int roll = 0; roll < model_->hands().roll_count(); ++roll)
    flow.make(best_move(model_->first_throw(position_.state, roll)), {}, model_->hands().chance(roll));
  return std::move(flow).finish(model_->rerolls(position_.state));
}

std::vector<FillChance> TurnValues::endings_after(const Move& move, InHand in_hand) const {
  Flow flow(*this);
  flow.make(move, in_hand.call, 1);
  return std::move(flow).finish(in_hand.rolls_left);
}

}  // namespace rollwise::impl
