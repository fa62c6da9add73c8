#include "analysis/party/recommend.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "analysis/party/game_length.hpp"

namespace rollwise::impl {
namespace {

// A search works out a few hundred stocks, so it can afford fewer states than one forecast.
constexpr double most_search_states = 40'000;

int total(const Stock& stock) {
  return std::accumulate(stock.begin(), stock.end(), 0);
}

// Finds the most prizes whose chance of running late is within what is allowed.
//
// Were the prizes independent, a table would be done after n throws with chance F1(k1) * F2(k2) * ..., where
// Fi(k) is the chance that n throws win prize i at least k times. So the limit reads
//
//     c1(k1) + c2(k2) + ... <= -log(confidence) / tables,    where ci(k) = -log Fi(k).
//
// Fi is the upper tail of a binomial, which is log-concave, so each ci is convex: one more of a prize never
// costs less than the one before it did. With convex costs that add up, the m cheapest steps are the cheapest
// way to any m prizes, and taking the cheapest step until none fits is optimal.
//
// But the prizes share their throws, side prizes link them, and a wait for a champion adds to them all, so
// the costs only nearly add up. The search therefore judges each step by the exact chance, and when none fits
// it tries exchanges, each of which keeps the total and frees time for a further step. Every move raises the
// total or lowers the lateness, so it ends, at a stock that no single step or exchange improves. Long strides
// come first, which makes the number of stocks tried grow with the logarithm of the total.
class StockSearch {
 public:
  StockSearch(const LadderRules& rules, const Party& party, int throws, double confidence, const Job& job)
      : table_{&rules, party.players, party.stock, draws_of(rules)},
        party_(party),
        throws_(throws),
        allowed_(1 - confidence),
        job_(job),
        is_cautious_(table_.states() > most_search_states),
        stock_(party.stock) {
    if (is_cautious_) table_.draws = without_side_prizes(table_.draws);
    for (int prize = 0; prize < rules.prize_count(); ++prize) {
      if (!rules.can_run_out(prize) || stock_[prize] <= 1 || !rules.customs().waits_for_stock()) continue;
      adjustable_.push_back(prize);
      stock_[prize] = 1;
    }
  }

  [[nodiscard]] bool is_cautious() const { return is_cautious_; }
  [[nodiscard]] const Stock& stock() const { return stock_; }

  // False when even the smallest stock is late.
  bool run() {
    constexpr int coarse_steps = 32;
    if (lateness(stock_) > allowed_) return false;
    for (int stride = std::max(1, total(party_.stock) / coarse_steps); stride > 0; stride /= 2) {
      while (add_cheapest(stride) || exchange(stride)) {
      }
    }
    return true;
  }

 private:
  double lateness(const Stock& stock) {
    const auto [known, is_new] = lateness_.try_emplace(stock);
    if (!is_new) return known->second;
    job_.report("task.stocks", static_cast<double>(total(stock_)) / std::max(1, total(party_.stock)));
    table_.stock = stock;
    return known->second = any_table(game_length(table_, throws_, Job()).longer.back(), party_.tables);
  }

  bool add_cheapest(int stride) {
    std::optional<Stock> cheapest;
    for (const int prize : adjustable_) {
      Stock larger = stock_;
      larger[prize] += stride;
      if (larger[prize] > party_.stock[prize] || lateness(larger) > allowed_) continue;
      if (!cheapest || lateness(larger) < lateness(*cheapest)) cheapest = larger;
    }
    if (cheapest) stock_ = *cheapest;
    return cheapest.has_value();
  }

  // Swaps some of one prize for as many of another, if that is quicker by more than rounding.
  bool exchange(int stride) {
    constexpr double least_gain = 1e-12;
    for (const int given : adjustable_) {
      for (const int taken : adjustable_) {
        Stock other = stock_;
        other[given] -= stride;
        other[taken] += stride;
        if (other[given] < 1 || other[taken] > party_.stock[taken]) continue;
        if (lateness(other) + least_gain >= lateness(stock_)) continue;
        stock_ = other;
        return true;
      }
    }
    return false;
  }

  TableModel table_;
  const Party& party_;
  int throws_;
  double allowed_;
  const Job& job_;
  bool is_cautious_;
  Stock stock_;
  std::vector<int> adjustable_;
  std::map<Stock, double> lateness_;
};

// The chance that every table is done within `throws`.
Figure chance_in_time(const Party& party, const Forecast& forecast, int throws) {
  constexpr double normal_95 = 1.96;
  const std::vector<double>& chances = forecast.table.chances;
  const auto in_time = std::min<std::ptrdiff_t>(throws + 1, std::ssize(chances));
  const double tail = std::accumulate(chances.begin() + in_time, chances.end(), 0.0);
  constexpr double rounding = 1e-12;  // a sum this close to 1 is 1
  const double late = tail > 1 - rounding ? 1 : tail;
  const auto all_in_time = [&](double each_late) {
    return 1 - any_table(std::clamp(each_late, 0.0, 1.0), party.tables);
  };
  const double chance = all_in_time(late);
  if (!forecast.table.mean.error) return {chance};
  // One late game more than was seen, so that seeing none is not taken for certainty.
  const double margin = normal_95 * std::sqrt((late * (1 - late) + 1.0 / forecast.games) / forecast.games);
  return {chance, std::max(all_in_time(late - margin) - chance, chance - all_in_time(late + margin))};
}

// The least number of throws that is enough, with the confidence asked for. Its error is how many more it
// takes to be sure of that.
Figure enough_throws(const Party& party, const Forecast& forecast, double confidence) {
  const auto least = [&](double errors) {
    int low = 0;
    for (int high = static_cast<int>(forecast.table.chances.size()) - 1; low < high;) {
      const int middle = (low + high) / 2;
      const Figure chance = chance_in_time(party, forecast, middle);
      chance.value - errors* chance.error.value_or(0) >= confidence ? high = middle : low = middle + 1;
    }
    return static_cast<double>(low);
  };
  if (!forecast.table.mean.error) return {least(0)};
  return {least(0), least(1) - least(0)};
}

Outlook outlook_of(const Party& party, const Forecast& forecast, Deadline deadline) {
  return {party.stock, chance_in_time(party, forecast, party.throws_within(deadline.minutes)),
          enough_throws(party, forecast, deadline.confidence), forecast.no_champion, forecast.table.mean};
}

Recommendation best_stock(const LadderRules& rules, const Party& party, const Forecast& own,
                          Deadline deadline, const Sampling& sampling, const Job& job) {
  Recommendation result{deadline, party.throws_within(deadline.minutes)};
  result.own = result.best = outlook_of(party, own, deadline);
  result.fits = result.own.in_time.value - result.own.in_time.error.value_or(0) >= deadline.confidence;
  if (result.fits) return result;

  StockSearch search(rules, party, result.throws, deadline.confidence, job);
  result.fits = search.run();
  result.is_cautious = search.is_cautious();
  Party smaller = party;
  smaller.stock = search.stock();
  result.best = outlook_of(smaller, forecast(rules, smaller, sampling, job), deadline);
  // The smallest stock may fit with the side prizes that a cautious search left out.
  result.fits =
      result.fits || (!result.best.in_time.error && result.best.in_time.value >= deadline.confidence);
  return result;
}

// The wait for a champion has a long tail that no stock shortens, so that is given up first. Failing that, a
// fixed number of rounds is in time for certain.
std::optional<OtherEnding> other_ending(const LadderRules& rules, const Party& party, Deadline deadline,
                                        const Sampling& sampling, const Job& job) {
  Customs customs = rules.customs();
  const auto tried = [&]() -> std::optional<OtherEnding> {
    const LadderRules changed = rules.with(customs);
    const Recommendation result =
        best_stock(changed, party, forecast(changed, party, sampling, job), deadline, sampling, job);
    if (!result.fits || result.best.mean_throws.value == 0) return std::nullopt;
    return OtherEnding{customs.rounds, result.best};
  };
  if (customs.waits_for_champion()) {
    customs.until = Until::prizes_gone;
    customs.throw_for_champion = customs.challenge_lap = false;
    if (auto ending = tried()) return ending;
  }
  const int laps = customs.closing == Closing::one_more_lap ? 1 : 0;
  customs.rounds = std::min(max_rounds, party.throws_within(deadline.minutes) / party.players - laps);
  return customs.rounds > 0 ? tried() : std::nullopt;
}

}  // namespace

Recommendation recommend(const LadderRules& rules, const Party& party, const Forecast& own, Deadline deadline,
                         const Sampling& sampling, const Job& job) {
  if (!std::isfinite(deadline.minutes) || deadline.minutes <= 0) fail("plan.minutes");
  if (std::isnan(deadline.confidence) || deadline.confidence <= 0 || deadline.confidence >= 1)
    fail("plan.confidence");
  Recommendation result = best_stock(rules, party, own, deadline, sampling, job);
  if (!result.fits) result.instead = other_ending(rules, party, deadline, sampling, job);
  return result;
}

}  // namespace rollwise::impl
