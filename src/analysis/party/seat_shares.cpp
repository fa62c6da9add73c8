// While a prize is in stock the game is waiting for it, so its takers depend on no other prize.
#include "analysis/party/seat_shares.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {
namespace {

// The distribution of what is left of one prize, among the games that are still going.
class PrizeStock {
 public:
  // With `until_champion`, a roll that contends for the champion prize ends the game.
  PrizeStock(const TableModel& table, int prize, bool until_champion)
      : chance_of_(static_cast<std::size_t>(table.stock[prize]) + 1), highest_(table.stock[prize]) {
    chance_of_.back() = 1;
    for (const Draw& draw : table.draws) {
      const int taken = max_prize_count - left_after(draw, prize, max_prize_count);
      const bool goes_on = !draw.ends_game && !(until_champion && draw.contends);
      const auto known = std::find_if(steps_.begin(), steps_.end(), [&](Step s) { return s.taken == taken; });
      Step& step = known == steps_.end() ? steps_.emplace_back(Step{taken}) : *known;
      step.chance += draw.chance;
      step.going_on += goes_on ? draw.chance : 0;
    }
  }

  // Returns the expected number that the throw takes.
  double throw_once() {
    constexpr double negligible = 1e-26;
    double expected = 0;
    while (highest_ > 0 && chance_of_[highest_] == 0) --highest_;
    for (int left = 1; left <= highest_; ++left) {
      const double here = std::exchange(chance_of_[left], 0);
      if (here < negligible) continue;
      for (const Step step : steps_) {
        const int taken = std::min(step.taken, left);
        expected += here * step.chance * taken;
        chance_of_[left - taken] += here * step.going_on;
      }
    }
    return expected;
  }

 private:
  struct Step {
    int taken = 0;
    double chance = 0;
    double going_on = 0;  // the part of `chance` after which the game goes on
  };

  std::vector<Step> steps_;
  std::vector<double> chance_of_;
  int highest_;
};

}  // namespace

bool has_exact_shares(const TableModel& table) {
  const std::vector<Prize>& prizes = table.rules->prizes();
  const Customs& customs = table.rules->customs();
  if (customs.until == Until::champion) return false;
  return std::none_of(prizes.begin(), prizes.end(),
                      [](const Prize& prize) { return prize.stolen_when_gone; }) &&
         (table.fixed_throws() == 0 || !customs.challenge_lap);
}

std::vector<double> seat_shares(const TableModel& table, int prize, int horizon) {
  std::vector<double> shares(static_cast<std::size_t>(table.seats));
  const int regular = table.fixed_throws() > 0 ? std::min(table.fixed_throws(), horizon) : horizon;
  PrizeStock stock(table, prize, false);
  for (int turn = 0; turn < regular; ++turn) shares[turn % table.seats] += stock.throw_once();
  if (regular == horizon || !table.rules->customs().throw_for_champion) return shares;

  // Fixed rounds can leave prizes for the throws that seek a champion.
  PrizeStock without_champion(table, prize, true);
  for (int turn = 0; turn < horizon; ++turn) {
    const double taken = without_champion.throw_once();
    if (turn >= regular) shares[turn % table.seats] += taken;
  }
  return shares;
}

}  // namespace rollwise::impl
