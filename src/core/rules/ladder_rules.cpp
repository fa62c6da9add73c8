#include "core/rules/ladder_rules.hpp"

#include <algorithm>

namespace rollwise::impl {
namespace {

// The higher value wins. The code of some dice orders them by their highest die, then by the next.
std::uint64_t tie_value(const LadderRules& rules, TieBreak tie_break, int roll) {
  if (tie_break == TieBreak::face) return rules.matched(roll).code();
  const Dice spare = rules.spare(roll);
  return tie_break == TieBreak::spare_high ? spare.code() : static_cast<std::uint64_t>(spare.sum());
}

}  // namespace

LadderRules::LadderRules(LadderSpec spec)
    : hands_(std::move(spec.hands)),
      ranks_(std::move(spec.ranks)),
      prizes_(std::move(spec.prizes)),
      customs_(spec.customs),
      is_final_(spec.is_final),
      currency_(std::move(spec.currency)),
      champion_prize_(spec.champion_prize) {
  rank_rolls();
  list_takes();
}

void LadderRules::rank_rolls() {
  ways_.resize(ranks_.size());
  for (int roll = 0; roll < hands_.roll_count(); ++roll) {
    const Dice dice = hands_.dice(roll);
    const auto rank = std::find_if(ranks_.begin(), ranks_.end(),
                                   [&](const Rank& r) { return r.condition.best_match(dice); });
    if (rank == ranks_.end()) {
      fail(ranks_.empty() ? Place() : ranks_.back().place, "rules.unranked-roll", dice.text());
    }
    rank_of_.push_back(static_cast<std::uint8_t>(rank - ranks_.begin()));
    matched_.push_back(rank->condition.best_match(dice).value_or(dice));
    ways_[rank_of_.back()] += hands_.ways(roll);
  }
  for (std::size_t rank = 0; rank < ranks_.size(); ++rank) {
    if (ways_[rank] > 0) continue;
    int roll = 0;
    while (!ranks_[rank].condition.best_match(hands_.dice(roll))) ++roll;
    fail(ranks_[rank].place, "rules.unreachable-rank", ranks_[rank].id, hands_.dice(roll).text(),
         ranks_[rank_of(roll)].id);
  }
}

void LadderRules::list_takes() {
  can_run_out_.resize(prizes_.size());
  for (int roll = 0; roll < hands_.roll_count(); ++roll) {
    const Rank& own = rank(roll);
    std::vector<Take>& takes = takes_.emplace_back();
    if (own.prize >= 0 && !contends(roll)) takes.push_back({own.prize, Take::Cause::rank});
    const auto other = std::find_if(own.also.begin(), own.also.end(), [&](int index) {
      return ranks_[index].condition.best_match(spare(roll));
    });
    if (other != own.also.end()) takes.push_back({ranks_[*other].prize, Take::Cause::also});
    for (const int prize : own.sweeps) takes.push_back({prize, Take::Cause::sweep});
    for (const Take take : takes) can_run_out_[take.prize] = true;
  }
}

LadderRules LadderRules::with(const Customs& customs) const {
  LadderRules changed = *this;
  changed.customs_ = customs;
  return changed;
}

Stock LadderRules::stock() const {
  Stock stock;
  for (const Prize& prize : prizes_) stock.push_back(prize.count);
  return stock;
}

bool LadderRules::has_champion_rolls() const {
  const auto contends = [&](const Rank& rank) { return rank.prize == champion_prize(); };
  return champion_prize() >= 0 && std::any_of(ranks().begin(), ranks().end(), contends);
}

bool LadderRules::has_costs() const {
  return std::any_of(prizes_.begin(), prizes_.end(), [](const Prize& prize) { return prize.cost; });
}

Money LadderRules::cost_of(const Stock& counts) const {
  Money cost = 0;
  for (int prize = 0; prize < prize_count(); ++prize) cost += counts[prize] * prizes_[prize].cost.value_or(0);
  return cost;
}

Dice LadderRules::spare(int roll) const {
  Dice dice = hands_.dice(roll);
  for (int face = 1; face <= hands_.kind().sides; ++face)
    dice = dice.without(face, matched(roll).count(face));
  return dice;
}

Comparison LadderRules::compare(int first, int second) const {
  if (rank_of(first) != rank_of(second)) return {rank_of(first) < rank_of(second) ? 1 : -1};
  for (const TieBreak tie_break : rank(first).tie_breaks) {
    const std::uint64_t a = tie_value(*this, tie_break, first);
    const std::uint64_t b = tie_value(*this, tie_break, second);
    if (a != b) return {a > b ? 1 : -1, tie_break};
  }
  return {};
}

}  // namespace rollwise::impl
