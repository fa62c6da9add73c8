#include <gtest/gtest.h>

#include "core/dice/random.hpp"
#include "platform/unicode.hpp"
#include "support/expect_error.hpp"
#include "support/inputs.hpp"

namespace rollwise::impl::testing {
namespace {

// Five dice, and games of two rolls.
ReadRolls read(const std::string& bytes, int rolls_per_game = 2) {
  static const Hands hands({});
  ReadRolls whole = read_rolls(TextInput::from_text("in.txt", bytes), hands, rolls_per_game);
  const ReadRolls slow = read_rolls(trickled("in.txt", bytes), hands, rolls_per_game);
  EXPECT_EQ(whole.rolls + whole.error, slow.rolls + slow.error);
  return whole;
}

std::string utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t unit = take_character(text);
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(RollReader, ReadsEveryOrdinaryFormAlike) {
  for (const std::string& text : std::vector<std::string>{
           "1 2 3 4 6\n6 6 5 5 1\n", "12346\n66551", "1\t2\t3\t4\t6\r\n6\t6\t5\t5\t1\r\n",
           "1,2,3,4,6,\r6;6;5;5;1\r", "[1, 2, 3, 4, 6]\n(6,6,5,5,1)\n", "[[1,2,3,4,6],[6,6,5,5,1]]",
           "\"1\",\"2\",\"3\",\"4\",\"6\"\n'66551'\n", "12346 66551\n", "1 2 3 4 6 6 6 5 5 1\n",
           "\xEF\xBB\xBF# first\n\n  12346  # 7 7 \xFF\n,,,,\n66551\n\n\x1A", "1\n12346\n66551\n",
           "My games 2026\nd1,d2,d3,d4,d5\n-----\n1\n12346\n66551\n",
           "骰子记录\n１，２，３，４，６\n６　６、５ ５\u00A0１\n", "⚀⚁⚂⚃⚅\n⚅ ⚅ ⚄ ⚄ ⚀\n",
           utf16("\uFEFF1 2 3 4 6\r\n⚅⚅⚄⚄⚀\r\n", false), utf16("\uFEFF12346\n66551", true),
           utf16("12346\n66551", false)}) {
    const ReadRolls result = read(text);
    EXPECT_EQ(result.rolls + result.error, "12346 15566 ") << text;
  }
}

TEST(RollReader, NotesEachHeading) {
  EXPECT_EQ(
      read("Rolls\nd1 d2 d3 d4 d5\n12346\n66551\n").notes,
      (std::vector<std::string>{"skipped the heading 'Rolls'", "skipped the heading 'd1 d2 d3 d4 d5'"}));
}

TEST(RollReader, HandsOutWholeGamesBeforeAnError) {
  for (const auto& [rest, error] : std::vector<std::pair<std::string, std::string>>{
           {"1 2 3 4 7\n", "in.txt:3: 7 is not a face"},
           {"\n1 2 3 4\n5\n", "in.txt:4: the line has 4 dice"},
           {"1234\n", "in.txt:3: 1234 has 4 dice"},
           {"12345\n# end\n", "in.txt:3: the last game is unfinished: it has 1 of its 2 rolls"},
           {"12345 1 2 3 4 5\n", "in.txt:3: the line mixes"},
           {"1234512345\n", "in.txt:3: 1234512345 has 10 dice"},
           {"[1,2,3,4] [1,2,3,4,5,6]\n", "in.txt:3: a group of 4 dice"},
           {"1,2,3,4; 1,2,3,4,5,6\n", "in.txt:3: a group of 4 dice"},
           {"12345\nTotal\n", "in.txt:4: 'T' is neither"},
           {"1.0 2 3 4 5\n", "in.txt:3: '.' is not allowed"},
           {"#N/A,2,3,4,5\n", "in.txt:3: #N/A is a spreadsheet's error"},
           {"\x1b[2J\n", "in.txt:3: '\\u001B'"}}) {
    const ReadRolls result = read("11111\r\n2 2 2 2 2\n" + rest);
    EXPECT_EQ(result.rolls, "11111 22222 ");
    EXPECT_TRUE(mentions(result.error, error));
  }
}

TEST(RollReader, NeverGuessesAboutTheFirstLine) {
  EXPECT_EQ(read("11111\n22222\n").rolls, "11111 22222 ");
  EXPECT_TRUE(mentions(read("1 2 3 4 x\n12345\n12345\n").error, "in.txt:1: 'x'"));
  EXPECT_TRUE(mentions(read("2\n12345\n12345\n").error, "in.txt:1: 2 is not a roll"));
  EXPECT_TRUE(mentions(read("1\n12345\n", 0).error, "in.txt:1: the line has 1 die"));
  EXPECT_TRUE(mentions(read("no dice here\n").error, "in.txt:1: no rolls found"));
  // Taking the bad roll for a count would pair the later rolls wrongly.
  const ReadRolls mistyped = read("12347\n11111\n22222\n33333\n");
  EXPECT_EQ(mistyped.rolls, "");
  EXPECT_TRUE(mentions(mistyped.error, "in.txt:1: 12347 is not a roll"));
}

TEST(Random, GivesTheDocumentedDiceWithoutBias) {
  // SplitMix64's published first outputs from the state 0, which is where seed 0 and stream 0 start.
  Random zero(0);
  EXPECT_EQ(zero.next(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(zero.next(), 0x6E789E6AA1B965F4);
  std::array<int, 7> seen{};
  for (int stream = 0; stream < 60'000; ++stream) ++seen[Random(1, stream).face(6)];
  for (int face = 1; face <= 6; ++face) EXPECT_NEAR(seen[face], 10'000, 400);
}

}  // namespace
}  // namespace rollwise::impl::testing
