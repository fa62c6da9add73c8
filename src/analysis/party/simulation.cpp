#include "analysis/party/simulation.hpp"

#include <algorithm>
#include <cmath>

#include "core/dice/random.hpp"
#include "core/game/referee.hpp"
#include "platform/parallel.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

// The scatter of a figure among batches gives its error, whether it is a mean, a percentile or a maximum.
constexpr int batch_count = 20;
constexpr double student_t = 2.093;  // for 95%, with one degree of freedom fewer than there are batches

using Counts = std::vector<std::int64_t>;

struct Batch {
  std::int64_t games = 0;
  std::int64_t no_champion = 0;
  Counts lengths;     // by the number of throws
  Counts last_prize;  // by prize
  Counts won;         // by seat, then prize
};

void add(Counts& counts, std::size_t index, std::int64_t amount) {
  counts.resize(std::max(counts.size(), index + 1));
  counts[index] += amount;
}

void merge(Batch& total, const Batch& batch) {
  total.games += batch.games;
  total.no_champion += batch.no_champion;
  for (const auto counts : {&Batch::lengths, &Batch::last_prize, &Batch::won}) {
    for (std::size_t i = 0; i < (batch.*counts).size(); ++i) add(total.*counts, i, (batch.*counts)[i]);
  }
}

// One draw gives all the dice, as the digits of a number.
RollId throw_dice(const Hands& hands, Random& random) {
  const DiceKind kind = hands.kind();
  int digits = random.below(static_cast<int>(hands.outcomes()));
  HandId hand = hands.empty();
  for (int die = 0; die < kind.count; ++die, digits /= kind.sides)
    hand = hands.with(hand, 1 + digits % kind.sides);
  return hand;
}

void play_to_end(Referee& referee, const Hands& hands, Random& random) {
  while (!referee.is_over()) {
    if (referee.throws() >= max_planned_throws) fail("plan.too-long", max_planned_throws);
    referee.play({.seat = referee.turn(), .roll = throw_dice(hands, random)});
  }
}

std::vector<double> chances_of_longer(const Counts& lengths, std::int64_t games) {
  std::vector<double> longer;
  std::int64_t unfinished = games;
  for (const std::int64_t count : lengths)
    longer.push_back(static_cast<double>(unfinished -= count) / static_cast<double>(games));
  return longer;
}

void play_game(const LadderRules& rules, const Party& party, Random random, Batch& tally) {
  Referee referee(rules, party.players, party.stock);
  play_to_end(referee, rules.hands(), random);
  ++tally.games;
  add(tally.lengths, static_cast<std::size_t>(referee.throws()), 1);
  if (referee.last_prize() >= 0) ++tally.last_prize[referee.last_prize()];
  for (int prize = 0; prize < rules.prize_count(); ++prize) {
    for (const int seat : referee.winners(prize)) ++tally.won[seat * rules.prize_count() + prize];
  }
  const std::optional<Claim>& champion = referee.champion();
  ++(champion ? tally.won[champion->seat * rules.prize_count() + rules.champion_prize()] : tally.no_champion);
}

Forecast forecast_from(const Batch& tally, const LadderRules& rules, const Party& party) {
  const auto share = [&](std::int64_t count) {
    return static_cast<double>(count) / static_cast<double>(tally.games);
  };
  Forecast forecast{.no_champion = {share(tally.no_champion)}};
  set_lengths(forecast, chances_of_longer(tally.lengths, tally.games), party.tables);
  for (const std::int64_t count : tally.last_prize) forecast.last_prize.push_back({share(count)});
  for (int seat = 0; seat < party.players; ++seat) {
    SeatForecast& shares = forecast.seats.emplace_back();
    for (int prize = 0; prize < rules.prize_count(); ++prize) {
      shares.prizes.push_back({share(tally.won[seat * rules.prize_count() + prize])});
      if (prize != rules.champion_prize()) shares.ordinary.value += shares.prizes.back().value;
    }
  }
  return forecast;
}

std::vector<Figure*> figures_of(Forecast& forecast) {
  std::vector<Figure*> figures{&forecast.no_champion};
  for (Spread* spread : {&forecast.table, &forecast.slowest}) {
    figures.insert(figures.end(), {&spread->mean, &spread->sd});
    for (Figure& figure : spread->within) figures.push_back(&figure);
  }
  for (Figure& figure : forecast.last_prize) figures.push_back(&figure);
  for (SeatForecast& seat : forecast.seats) {
    figures.push_back(&seat.ordinary);
    for (Figure& figure : seat.prizes) figures.push_back(&figure);
  }
  return figures;
}

// Deviations are taken from the pooled figure, so that a bias in small batches widens the error.
Forecast pooled_with_errors(const std::vector<Batch>& batches, const LadderRules& rules, const Party& party) {
  Batch total;
  for (const Batch& batch : batches) merge(total, batch);
  Forecast pooled = forecast_from(total, rules, party);
  pooled.games = static_cast<int>(total.games);
  const std::vector<Figure*> figures = figures_of(pooled);
  std::vector<double> squares(figures.size());
  for (const Batch& batch : batches) {
    Forecast part = forecast_from(batch, rules, party);
    for (std::size_t i = 0; const Figure* figure : figures_of(part)) {
      const double deviation = figure->value - figures[i]->value;
      squares[i++] += deviation * deviation;
    }
  }
  for (std::size_t i = 0; i < figures.size(); ++i)
    figures[i]->error = student_t * std::sqrt(squares[i] / (batch_count * (batch_count - 1)));
  return pooled;
}

}  // namespace

Forecast simulate_party(const LadderRules& rules, const Party& party, int games, std::uint64_t seed,
                        const Job& job) {
  constexpr int games_between_reports = 64;
  if (games > max_simulated_games) fail("plan.too-many-games", max_simulated_games);
  const int each = std::max(1, (games + batch_count - 1) / batch_count);
  const std::size_t prizes = party.stock.size();
  std::vector batches(batch_count,
                      Batch{.last_prize = Counts(prizes), .won = Counts(prizes * party.players)});
  parallel_for(batch_count, job.threads, [&](std::size_t batch, int worker) {
    const int first = static_cast<int>(batch) * each;
    for (int game = first; game < first + each; ++game) {
      if (worker == 0 && game % games_between_reports == 0)
        job.report("task.tables", static_cast<double>(game) / (each * batch_count));
      play_game(rules, party, Random(seed, static_cast<std::uint64_t>(game)), batches[batch]);
    }
  });
  Forecast result = pooled_with_errors(batches, rules, party);
  result.seed = seed;
  return result;
}

std::optional<Spread> throws_left(const Event& event) {
  // A projector asks after every throw, so this takes some hundredths of a second.
  constexpr std::int64_t most_throws = 1'000'000;
  constexpr int most_runs = 2000;
  Counts lengths;
  int runs = 0;
  for (std::int64_t throws = 0; runs < most_runs && throws < most_throws; ++runs) {
    int longest = 0;
    for (std::uint64_t stream = 0; const auto& [name, game] : event.tables()) {
      Random random(runs, stream++);
      if (game.header().champions_only) continue;
      Referee referee = game.referee();
      play_to_end(referee, game.rules().hands(), random);
      throws += referee.throws() - game.all_throws();
      longest = std::max(longest, referee.throws() - game.all_throws());
    }
    if (longest == 0) return std::nullopt;
    add(lengths, longest, 1);
  }
  Forecast forecast;
  set_lengths(forecast, chances_of_longer(lengths, runs), 1);
  return forecast.table;
}

}  // namespace rollwise::impl
