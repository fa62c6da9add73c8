#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/entry.hpp"

namespace rollwise::impl {

inline constexpr int max_ranks = 64;
inline constexpr int max_prizes = 32;
inline constexpr int max_prize_count = 10000;
inline constexpr int max_rounds = 1000;
inline constexpr int max_cost = 100'000'000;  // the most that all these limits allow still fits in Money

// In hundredths of the currency, so that sums are exact.
using Money = std::int64_t;
// A count for each prize, in prize order.
using Stock = std::vector<int>;

struct Prize : Entry {
  int count = 0;
  std::optional<Money> cost;  // of one
  bool stolen_when_gone = false;
};

// The spare dice are those that the rank's pattern does not use.
enum class TieBreak : std::uint8_t { face, spare_sum, spare_high };
inline constexpr std::array<std::string_view, 3> tie_break_names{"face", "spare-sum", "spare-high"};

struct Rank : Entry {
  Condition condition;
  int prize = -1;  // -1 for none
  std::vector<TieBreak> tie_breaks;
  std::vector<int> also;    // ranks: the first that the spare dice match pays its prize too
  std::vector<int> sweeps;  // prizes, of which it takes all that are left
  bool ends_game = false;
};

// What ordinary play goes on until, unless it lasts a fixed number of rounds.
enum class Until : std::uint8_t { prizes_gone, prizes_and_champion, champion };
inline constexpr std::array<std::string_view, 3> until_names{"prizes-gone", "prizes-and-champion",
                                                             "champion"};

// What is done when the goal is reached, or the last of a fixed number of rounds is over.
enum class Closing : std::uint8_t { stop, finish_round, one_more_lap };
inline constexpr std::array<std::string_view, 3> closing_names{"stop", "finish-round", "one-more-lap"};

// The settings of [play] and [end].
struct Customs {
  bool latest_stands = false;  // a player's latest champion roll replaces a better one
  bool out_misses_turn = false;
  Until until = Until::prizes_gone;
  int rounds = 0;  // 0 to play until the goal
  Closing closing = Closing::stop;
  bool throw_for_champion = false;
  bool challenge_lap = false;  // a champion found by throwing on is answered once by everyone else

  [[nodiscard]] bool waits_for_stock() const { return rounds == 0 && until != Until::champion; }
  [[nodiscard]] bool waits_for_champion() const { return throw_for_champion || until != Until::prizes_gone; }
};

// One thing that a roll takes from the stock at once.
struct Take {
  enum class Cause : std::uint8_t { rank, also, sweep };

  int prize = 0;
  Cause cause = Cause::rank;
};

struct Comparison {
  int order = 0;                      // above 0 if the first roll is the better, 0 for an exact tie
  std::optional<TieBreak> tie_break;  // the one that decided; none if the ranks did, or nothing
};

// A ladder game as its rule file states it.
struct LadderSpec {
  Hands hands;
  std::vector<Rank> ranks;
  std::vector<Prize> prizes;
  Customs customs;
  std::string currency;
  int champion_prize = -1;
  bool is_final = false;
};

// A ladder game, compiled into tables over rolls.
class LadderRules {
 public:
  // Fails if a roll has no rank, or a rank no roll.
  explicit LadderRules(LadderSpec spec);

  [[nodiscard]] const Hands& hands() const { return hands_; }
  [[nodiscard]] const std::vector<Rank>& ranks() const { return ranks_; }
  [[nodiscard]] const std::vector<Prize>& prizes() const { return prizes_; }
  [[nodiscard]] int prize_count() const { return static_cast<int>(prizes_.size()); }
  [[nodiscard]] const Customs& customs() const { return customs_; }
  [[nodiscard]] LadderRules with(const Customs& customs) const;
  // Whether it is played among the champions of other tables.
  [[nodiscard]] bool is_final() const { return is_final_; }
  [[nodiscard]] const std::string& currency() const { return currency_; }
  [[nodiscard]] Stock stock() const;
  [[nodiscard]] bool has_costs() const;
  // A prize without a cost counts as free.
  [[nodiscard]] Money cost_of(const Stock& counts) const;

  // The prize that the best roll holds until the end; -1 if there is none. The others are ordinary.
  [[nodiscard]] int champion_prize() const { return champion_prize_; }
  [[nodiscard]] bool has_champion_rolls() const;
  // Whether some roll takes the prize from the stock. A game waits for no other prize.
  [[nodiscard]] bool can_run_out(int prize) const { return can_run_out_[prize]; }

  // The first rank that the roll matches; 0 is the highest.
  [[nodiscard]] int rank_of(int roll) const { return rank_of_[roll]; }
  [[nodiscard]] const Rank& rank(int roll) const { return ranks_[rank_of(roll)]; }
  // How many of the ordered throws have the rank.
  [[nodiscard]] std::int64_t ways(int rank) const { return ways_[rank]; }
  [[nodiscard]] std::span<const Take> takes(int roll) const { return takes_[roll]; }
  [[nodiscard]] bool contends(int roll) const {
    return champion_prize_ >= 0 && rank(roll).prize == champion_prize_;
  }

  // The dice that make the roll's rank, and the rest.
  [[nodiscard]] Dice matched(int roll) const { return matched_[roll]; }
  [[nodiscard]] Dice spare(int roll) const;
  [[nodiscard]] Comparison compare(int first, int second) const;

 private:
  void rank_rolls();
  void list_takes();

  Hands hands_;
  std::vector<Rank> ranks_;
  std::vector<Prize> prizes_;
  Customs customs_;
  bool is_final_;
  std::string currency_;
  int champion_prize_;
  std::vector<std::uint8_t> rank_of_;
  std::vector<std::int64_t> ways_;
  std::vector<Dice> matched_;
  std::vector<std::vector<Take>> takes_;
  std::vector<bool> can_run_out_;
};

}  // namespace rollwise::impl
