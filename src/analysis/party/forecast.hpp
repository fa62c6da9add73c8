#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/rules/ladder_rules.hpp"
#include "platform/job.hpp"

namespace rollwise::impl {

// A forecast is refused when a table could plausibly need more throws than this.
inline constexpr int max_planned_throws = 100'000;
inline constexpr int max_simulated_games = 10'000'000;

struct Figure {
  double value = 0;
  std::optional<double> error;  // for a simulated figure: half the width of its 95% interval
};

// What the host has in mind. Every table has the same number of players and its own stock.
struct Party {
  int players = 10;
  int tables = 1;
  Stock stock;
  double seconds_per_throw = 10;

  [[nodiscard]] Figure minutes(Figure throws) const;
  // The throws that there is time for.
  [[nodiscard]] int throws_within(double minutes) const;
};

// Fails unless the party is within the limits and its stock has a count for each prize.
void check_party(const LadderRules& rules, const Party& party);

struct Sampling {
  std::uint64_t seed = 1;
  int games = 0;            // 0 for as many as take about a second at most
  bool everything = false;  // simulate even the figures that have an exact method
};

inline constexpr std::array<int, 5> percentiles{5, 50, 90, 95, 99};

// Of a number of throws.
struct Spread {
  Figure mean;
  Figure sd;
  std::array<Figure, percentiles.size()> within;  // the least number that is enough that often
  std::vector<double> chances;                    // by the number of throws
};

struct SeatForecast {
  std::vector<Figure> prizes;  // expected; for the champion prize, the chance of winning it
  Figure ordinary;             // all the ordinary prizes together
};

struct Forecast {
  Spread table;
  Spread slowest;
  Figure no_champion;
  std::vector<Figure> last_prize;  // by prize: the chance that the game waits for it last
  std::vector<SeatForecast> seats;
  int games = 0;  // simulated for the figures that carry an error
  std::uint64_t seed = 0;
};

Forecast forecast(const LadderRules& rules, const Party& party, const Sampling& sampling, const Job& job);

// Fills both spreads from `longer[n]`, the chance that one table needs more than n throws.
void set_lengths(Forecast& forecast, const std::vector<double>& longer, int tables);
// The chance that at least one of the tables does what each does with chance `each`.
double any_table(double each, int tables);

}  // namespace rollwise::impl
