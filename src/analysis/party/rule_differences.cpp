#include "analysis/party/rule_differences.hpp"

#include <algorithm>
#include <tuple>

namespace rollwise::impl {
namespace {

bool for_every_roll(const LadderRules& a, const LadderRules& b, const auto& holds) {
  if (a.hands().kind() != b.hands().kind()) return false;
  for (int roll = 0; roll < a.hands().roll_count(); ++roll) {
    if (!holds(roll)) return false;
  }
  return true;
}

bool pay_alike(const LadderRules& a, const LadderRules& b) {
  const auto same_prize = [](const Prize& x, const Prize& y) {
    return x.id == y.id && x.count == y.count && x.stolen_when_gone == y.stolen_when_gone;
  };
  const auto same_take = [&](Take x, Take y) {
    return x.cause == y.cause && a.prizes()[x.prize].id == b.prizes()[y.prize].id;
  };
  const auto same_takes = [&](int roll) {
    const std::span<const Take> x = a.takes(roll);
    const std::span<const Take> y = b.takes(roll);
    return std::equal(x.begin(), x.end(), y.begin(), y.end(), same_take);
  };
  return std::equal(a.prizes().begin(), a.prizes().end(), b.prizes().begin(), b.prizes().end(), same_prize) &&
         for_every_roll(a, b, same_takes);
}

bool play_alike(const LadderRules& a, const LadderRules& b) {
  return a.customs().latest_stands == b.customs().latest_stands &&
         a.customs().out_misses_turn == b.customs().out_misses_turn;
}

bool end_alike(const LadderRules& a, const LadderRules& b) {
  const auto ending = [](const Customs& customs) {
    return std::tuple(customs.until, customs.rounds, customs.closing, customs.waits_for_champion(),
                      customs.challenge_lap);
  };
  return ending(a.customs()) == ending(b.customs()) &&
         for_every_roll(a, b, [&](int roll) { return a.rank(roll).ends_game == b.rank(roll).ends_game; });
}

}  // namespace

bool rank_alike(const LadderRules& a, const LadderRules& b) {
  if (!for_every_roll(a, b, [&](int roll) { return a.contends(roll) == b.contends(roll); })) return false;
  std::vector<int> rolls;
  for (int roll = 0; roll < a.hands().roll_count(); ++roll) {
    if (a.contends(roll)) rolls.push_back(roll);
  }
  // Two orders are the same if they agree on the neighbours in one of them.
  std::sort(rolls.begin(), rolls.end(), [&](int x, int y) { return a.compare(x, y).order < 0; });
  const auto disagree = [&](int x, int y) { return a.compare(x, y).order != b.compare(x, y).order; };
  return std::adjacent_find(rolls.begin(), rolls.end(), disagree) == rolls.end();
}

std::vector<RulePart> differences(const LadderRules& a, const LadderRules& b) {
  std::vector<RulePart> parts;
  if (!rank_alike(a, b)) parts.push_back(RulePart::ranking);
  if (!pay_alike(a, b)) parts.push_back(RulePart::prizes);
  if (!play_alike(a, b)) parts.push_back(RulePart::play);
  if (!end_alike(a, b)) parts.push_back(RulePart::end);
  return parts;
}

}  // namespace rollwise::impl
