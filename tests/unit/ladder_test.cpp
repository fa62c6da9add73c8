#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "core/rules/rule_set.hpp"

#include "formats/rules/rule_file.hpp"

namespace rollwise::impl {
namespace {

// Bo Bing in a few lines, sharing nothing with the pattern code.
int plain_rank(const std::array<int, 7>& count) {
  const int most = *std::max_element(count.begin(), count.end());
  if (count[4] == 4) return count[1] == 2 ? 0 : 6;
  if (count[4] == 6) return 1;
  if (most == 6) return count[1] == 6 ? 2 : 3;
  if (most == 5) return count[4] == 5 ? 4 : 5;
  if (most == 1) return 7;
  if (count[4] == 3) return 8;
  return most == 4 ? 9 : 12 - count[4];
}

TEST(Ladder, RanksEveryThrowOfBoBing) {
  const RuleSet rule_set = shipped_rules("bobing");
  const LadderRules& rules = rule_set.ladder();
  std::array<int, 13> seen{};
  for (int code = 0; code < 46656; ++code) {
    std::array<int, 7> count{};
    Dice dice;
    for (int die = 0, rest = code; die < 6; ++die, rest /= 6) {
      ++count[1 + rest % 6];
      dice = dice.with(1 + rest % 6);
    }
    const int rank = rules.rank_of(rules.hands().id(dice));
    ASSERT_EQ(rank, plain_rank(count)) << dice.text();
    ++seen[rank];
  }
  EXPECT_EQ(seen, (std::array{15, 1, 1, 4, 30, 150, 360, 720, 2500, 1875, 9300, 17400, 14300}));
  for (int rank = 0; rank < 13; ++rank) EXPECT_EQ(rules.ways(rank), seen[rank]);
}

}  // namespace
}  // namespace rollwise::impl
