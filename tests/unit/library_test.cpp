#include <gtest/gtest.h>

#include <numeric>

#include "platform/parallel.hpp"
#include "rollwise/rollwise.hpp"
#include "support/expect_error.hpp"
#include "support/parser_checks.hpp"
#include "support/scratch_folder.hpp"

namespace rollwise::impl::testing {
namespace {

TEST(PublicApi, AnswersEachQuestionInOneCallFromAnyThread) {
  parallel_for(4, 4, [](std::size_t /*item*/, int /*worker*/) {
    EXPECT_EQ(rank({1, 4, 4, 4, 1, 4}), 0);
    const BestCard card = best_card(std::vector<Roll>(13, {1, 2, 3, 4, 5}));
    EXPECT_EQ(card.total, 90);
    EXPECT_EQ(card.boxes.at(6).id, "chance");
    EXPECT_EQ(score({3, 3, 3, 4, 5}).at(6).points, 18);
  });
  // One die and one reroll: keep a 4, 5 or 6.
  EXPECT_DOUBLE_EQ(expected_score(Rules::parse("dice = 1\nrolls = 2\n[[box]]\nid = 'any'\npoints = 'sum'")),
                   4.25);
}

TEST(PublicApi, ThrowsErrorsThatKnowTheirPlace) {
  EXPECT_EQ(error_of([] { rank({1, 2, 3}); }), "a roll has 6 dice, not 3");
  EXPECT_EQ(error_of([] { score({1, 2, 3, 4, 7}); }), "7 is not a face: the dice show 1 to 6");
  EXPECT_EQ(error_of([] { best_card({}); }), "a game has 13 rolls, not 0");
  EXPECT_TRUE(mentions(error_of([] { Rules::parse("\ndice = 0"); }), "<rules>:2: 'dice' must be"));
}

TEST(Threads, APipelineDeliversInOrderUpToAFailure) {
  std::array<int, 4> batch{};
  int next = 0;
  std::vector<int> delivered;
  const Pipeline pipeline{.take = [&](int worker) { return (batch[worker] = next++) < 1000; },
                          .work =
                              [&](int worker) {
                                if (batch[worker] == 700) throw Error("broken");
                              },
                          .deliver = [&](int worker) { delivered.push_back(batch[worker]); }};
  EXPECT_EQ(error_of([&] { run_in_order(pipeline, 4); }), "broken");
  std::vector<int> expected(700);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(delivered, expected);
}

TEST(Threads, AStageWaitsForTheOneBeforeAndAFailureEndsAll) {
  std::vector<int> depth(400);
  const std::array<std::size_t, 4> ends{100, 200, 300, 400};
  const auto deepen = [&](std::size_t item, int /*worker*/) {
    depth[item] = item < 100 ? 1 : depth[item / 100 * 100 - 1 - item % 100] + 1;
  };
  parallel_stages(ends, 4, deepen);
  EXPECT_EQ(std::accumulate(depth.begin(), depth.end(), 0), 1000);
  const auto fail_late = [](std::size_t item, int /*worker*/) {
    if (item == 99) throw Error("broken");
  };
  EXPECT_EQ(error_of([&] { parallel_stages(ends, 4, fail_late); }), "broken");
}

TEST(Parsers, KeepTheirPromisesOnTheFuzzersCorpus) {
  for (const ParserCheck& check : parser_checks()) {
    for (const auto& file : std::filesystem::directory_iterator(
             std::filesystem::path(ROLLWISE_SOURCE_DIR "/tests/fuzz/corpus") / check.name)) {
      EXPECT_NO_THROW(check(contents_of(file))) << file;
    }
  }
}

}  // namespace
}  // namespace rollwise::impl::testing
