#pragma once

#include <cstdint>
#include <vector>

#include "rules/entry.hpp"

namespace rollwise {

inline constexpr int max_ranks = 64;
inline constexpr int max_prizes = 32;
inline constexpr int max_prize_count = 10000;

struct Prize : Entry {
  int count = 0;
};

struct Rank : Entry {
  Condition condition;
  int prize = -1;  // -1 for none
};

// A ladder game, compiled into a table over rolls.
class LadderRules {
 public:
  // From a merged rule file.
  LadderRules(const Setting& file, DiceKind kind);

  [[nodiscard]] const Hands& hands() const { return hands_; }
  [[nodiscard]] const std::vector<Rank>& ranks() const { return ranks_; }
  [[nodiscard]] const std::vector<Prize>& prizes() const { return prizes_; }

  // The first rank that the roll matches; 0 is the highest.
  [[nodiscard]] int rank_of(int roll) const { return rank_of_[roll]; }
  // How many of the ordered throws have the rank.
  [[nodiscard]] std::int64_t ways(int rank) const { return ways_[rank]; }

 private:
  void compile(const Setting& rank_list);

  Hands hands_;
  std::vector<Rank> ranks_;
  std::vector<Prize> prizes_;
  std::vector<std::uint8_t> rank_of_;
  std::vector<std::int64_t> ways_;
};

}  // namespace rollwise
