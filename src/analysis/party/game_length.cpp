// Groups of prizes run out independently once it is known how many throws touched each, and those numbers
// are binomial. So the stock as a whole is never followed: each group is, and the results are interleaved.
#include "analysis/party/game_length.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace rollwise::impl {
namespace {

using Series = std::vector<double>;

// The binomial distribution for one more trial at a time, less its negligible tails.
class Binomial {
 public:
  Binomial(double chance, std::size_t most_trials)
      : chance_(chance), weights_(most_trials + 2), next_(weights_) {
    weights_[0] = 1;
  }

  [[nodiscard]] double mean_of(const auto& value_at) const {
    double sum = 0;
    for (int hits = low_; hits <= high_; ++hits) sum += weights_[hits] * value_at(hits);
    return sum;
  }

  void add_trial() {
    constexpr double negligible = 1e-24;
    next_[low_] = (1 - chance_) * weights_[low_];
    weights_[++high_] = 0;
    for (int hits = low_ + 1; hits <= high_; ++hits)
      next_[hits] = (1 - chance_) * weights_[hits] + chance_ * weights_[hits - 1];
    std::swap(weights_, next_);
    while (weights_[low_] < negligible) ++low_;
    while (weights_[high_] < negligible) --high_;
  }

 private:
  double chance_;
  Series weights_;
  Series next_;
  int low_ = 0;
  int high_ = 0;
};

// Something that depends on how many throws of one kind there have been, and the chance of such a throw.
struct Strand {
  double chance = 0;
  Series values;
};

// The mean of `join(a's value, b's value)` after each number of throws of either kind.
Strand interleave(const Strand& a, const Strand& b, const auto& join) {
  Strand both{a.chance + b.chance, Series(a.values.size())};
  Binomial split(both.chance > 0 ? a.chance / both.chance : 0, a.values.size());
  for (int throws = 0; throws < std::ssize(both.values); ++throws) {
    both.values[throws] = split.mean_of([&](int own) { return join(a.values[own], b.values[throws - own]); });
    split.add_trial();
  }
  return both;
}

// How the stock runs out over the throws that `draws` allow.
class StockModel {
 public:
  StockModel(const TableModel& table, const std::vector<Draw>& draws, int horizon, const Job& job)
      : groups_(prize_groups(*table.rules, table.stock, draws)),
        idle_{0, Series(static_cast<std::size_t>(horizon) + 1)} {
    for (const Draw& draw : draws) idle_.chance += draw.ends_game ? 0 : draw.chance;
    for (const PrizeGroup& group : groups_) {
      depletions_.push_back(deplete(group, table.stock, horizon, job));
      idle_.chance = std::max(0.0, idle_.chance - depletions_.back().chance);
    }
  }

  // The chance that something is left, in any group but `except`. Working with this and not its complement
  // keeps the long tail accurate.
  [[nodiscard]] Strand pending(int except = -1) const {
    Strand all = idle_;
    for (int group = 0; group < std::ssize(groups_); ++group) {
      if (group == except) continue;
      all = interleave({depletions_[group].chance, depletions_[group].pending}, all,
                       [](double a, double b) { return a + b - a * b; });
    }
    return all;
  }

  void add_last_prize_chances(Series& chances, const Job& job) const {
    for (int group = 0; group < std::ssize(groups_); ++group) {
      job.report("task.last-prize", static_cast<double>(group) / static_cast<double>(groups_.size()));
      const Strand others = pending(group);
      const Depletion& own = depletions_[group];
      for (std::size_t place = 0; place < own.last.size(); ++place) {
        const Strand finishes = interleave({own.chance, own.last[place]}, others,
                                           [](double goes, double left) { return goes * (1 - left); });
        double reached = own.chance;
        for (std::size_t before = 0; before + 1 < finishes.values.size(); ++before) {
          chances[groups_[group].prizes[place]] += reached * finishes.values[before];
          reached *= finishes.chance;
        }
      }
    }
  }

 private:
  std::vector<PrizeGroup> groups_;
  std::vector<Depletion> depletions_;
  Strand idle_;  // the throws that touch no stock
};

// [n]: the chance that the game is still waiting for a prize after n throws, given that all are among
// `draws`.
Series stock_pending(const TableModel& table, const std::vector<Draw>& draws, int horizon, const Job& job) {
  if (!table.rules->customs().waits_for_stock()) return Series(static_cast<std::size_t>(horizon) + 1);
  return StockModel(table, draws, horizon, job).pending().values;
}

// [n]: the chance that play, with its closing round or lap, goes beyond n throws, from the chance that its
// goal is `pending` after each number.
Series regular_play(const TableModel& table, const Series& pending) {
  Series longer(pending.size());
  const int horizon = static_cast<int>(pending.size()) - 1;
  if (table.fixed_throws() > 0) {
    std::fill_n(longer.begin(), std::min(table.fixed_throws(), horizon + 1), 1.0);
    return longer;
  }
  const Closing closing = table.rules->customs().closing;
  for (int throws = 0; throws <= horizon; ++throws) {
    int deadline = throws;  // for the goal, if play is to be over by then
    if (closing == Closing::finish_round) deadline -= throws % table.seats;
    if (closing == Closing::one_more_lap) deadline -= table.seats;
    longer[throws] = deadline < 0 ? 1 : pending[deadline];
  }
  return longer;
}

// A subnormal number times 0.99 rounds back to itself, so a long product would never reach 0.
double times(double chance, double factor) {
  return chance < std::numeric_limits<double>::min() ? 0 : chance * factor;
}

double chance_of(const std::vector<Draw>& draws, const auto& is_counted) {
  double chance = 0;
  for (const Draw& draw : draws) chance += is_counted(draw) ? draw.chance : 0;
  return chance;
}

// A goal that includes a champion is also pending when the stock is gone and no throw has contended. These
// are not independent, since throws that contend take other prizes than the rest do: hence `quiet_pending`,
// which is given that none contended.
void add_wait_for_champion(const TableModel& table, const Series& quiet_pending, Series& pending) {
  const double quiet = table.going_on() > 0 ? table.going_on_without_champion() / table.going_on() : 0;
  double all_quiet = 1;
  for (std::size_t throws = 0; throws < pending.size(); ++throws) {
    pending[throws] += all_quiet * (1 - quiet_pending[throws]);
    all_quiet = times(all_quiet, quiet);
  }
}

// `vacant[n]` is the chance that regular play is over after n throws and that none of them contended.
void add_throwing_on(const TableModel& table, const Series& vacant, Series& longer) {
  const int answers = table.rules->customs().challenge_lap ? table.seats - 1 : 0;
  const double going_on = table.going_on();
  const double found = going_on - table.going_on_without_champion();
  for (int throws = 0; throws < std::ssize(longer); ++throws) {
    longer[throws] += vacant[throws];
    double in_lap = vacant[throws] * found;
    for (int later = throws + 1; later <= throws + answers && later < std::ssize(longer); ++later) {
      longer[later] += in_lap;
      in_lap *= going_on;
    }
  }
}

}  // namespace

int TableModel::fixed_throws() const {
  const Customs& customs = rules->customs();
  return customs.rounds == 0 ? 0
                             : seats * (customs.rounds + (customs.closing == Closing::one_more_lap ? 1 : 0));
}

double TableModel::going_on() const {
  return std::max(0.0, 1 - chance_of(draws, [](const Draw& draw) { return draw.ends_game; }));
}

double TableModel::going_on_without_champion() const {
  return std::max(0.0,
                  1 - chance_of(draws, [](const Draw& draw) { return draw.ends_game || draw.contends; }));
}

double TableModel::states() const {
  double most = 1;
  if (!rules->customs().waits_for_stock()) return most;
  for (const PrizeGroup& group : prize_groups(*rules, stock, draws)) most = std::max(most, group.states);
  return most;
}

GameLength game_length(const TableModel& table, int horizon, const Job& job) {
  std::vector<Draw> quiet_draws = table.draws;
  std::erase_if(quiet_draws, [](const Draw& draw) { return draw.contends; });
  const Series quiet_pending = stock_pending(table, quiet_draws, horizon, job);
  Series pending = stock_pending(table, table.draws, horizon, job);
  const bool is_champion_goal = table.rules->customs().until != Until::prizes_gone;
  if (is_champion_goal) add_wait_for_champion(table, quiet_pending, pending);
  const Series quiet_play = regular_play(table, quiet_pending);
  GameLength length{regular_play(table, pending)};

  const bool throws_on = table.rules->customs().waits_for_champion();
  const double going_on = table.going_on();
  const double quiet = table.going_on_without_champion();
  const double ends_quietly =
      chance_of(table.draws, [](const Draw& d) { return d.ends_game && !d.contends; });
  Series vacant(length.longer.size());
  double all_going_on = 1;
  double all_quiet = 1;
  for (int throws = 0; throws <= horizon; ++throws) {
    length.longer[throws] *= all_going_on;
    vacant[throws] = all_quiet * (1 - quiet_play[throws]);
    const double just_over = (throws == 0 ? 1 : quiet_play[throws - 1]) - quiet_play[throws];
    if (!throws_on) length.no_champion += all_quiet * just_over;
    if (throws < horizon)
      length.no_champion += all_quiet * (throws_on ? 1 : quiet_play[throws]) * ends_quietly;
    all_going_on = times(all_going_on, going_on);
    all_quiet = times(all_quiet, quiet);
  }
  if (throws_on && !is_champion_goal) add_throwing_on(table, vacant, length.longer);
  // Rounding must not leave a chance outside 0 to 1, or let a longer game be the likelier.
  double ceiling = 1;
  for (double& chance : length.longer) ceiling = chance = std::clamp(chance, 0.0, ceiling);
  length.no_champion = std::clamp(length.no_champion, 0.0, 1.0);
  return length;
}

std::vector<double> last_prize_chances(const TableModel& table, int horizon, const Job& job) {
  Series chances(table.stock.size());
  if (table.rules->customs().waits_for_stock())
    StockModel(table, table.draws, horizon, job).add_last_prize_chances(chances, job);
  return chances;
}

}  // namespace rollwise::impl
