#include <gtest/gtest.h>

#include "core/rules/card.hpp"
#include "core/rules/rule_set.hpp"
#include "formats/dice/dice_line.hpp"
#include "formats/dice/question_text.hpp"
#include "formats/rules/rule_file.hpp"
#include "platform/language.hpp"
#include "platform/text.hpp"
#include "support/expect_error.hpp"
#include "support/scratch_folder.hpp"

namespace rollwise::impl::testing {
namespace {

RuleSet parse(const std::string& text) {
  return parse_rules(text, {"house.toml", 1});
}

TEST(Scoring, GetsRightWhatOtherProgramsGetWrong) {
  for (const auto& [name, roll, box, points] :
       std::vector<std::tuple<const char*, const char*, const char*, int>>{
           {"yahtzee", "12334", "small-straight", 30},
           {"yahtzee", "12346", "small-straight", 30},
           {"yahtzee", "34466", "small-straight", 0},
           {"yahtzee", "33345", "three-of-a-kind", 18},
           {"yatzy", "12245", "two-pairs", 0},
           {"yatzy", "66666", "two-pairs", 0},
           {"yatzy", "33355", "pair", 10},
           {"yacht", "33333", "four-of-a-kind", 12},
           {"yacht", "33333", "full-house", 0},
           {"crag", "445", "crag", 50},
           {"crag", "346", "crag", 0},
           {"crag", "346", "thirteen", 26},
           {"maxi-yatzy-fi", "555666", "full-house", 28}}) {
    const RuleSet rules = shipped_rules(name);
    EXPECT_EQ(rules.card().points(parse_roll(roll, rules.hands()), rules.card().find_box(box)), points)
        << name << ' ' << roll << ' ' << box;
  }
}

TEST(RuleFile, MergesOverWhatItExtends) {
  const RuleSet rules = parse(R"(extends = "yacht-nintendo"
    remove = ["ones", "twos", "threes", "fours", "choice", "small-straight"]
    bonus.points = 10
    [[box]]
    id = "yacht"
    before = "fives"
    points = 70
    [[box]]
    id = "sixes"
    match = "66"
    points = "sum"
    [[box]]
    id = "pair"
    match = "aa"
    points = "matched")");
  const CardRules& card = rules.card();
  EXPECT_EQ(Language::english()("list.as-is", ids_of(card.boxes())),
            "yacht, fives, sixes, four-of-a-kind, full-house, large-straight and pair");
  EXPECT_EQ(rules.name(), "house");
  EXPECT_EQ(card.bonus().threshold, 63);
  EXPECT_EQ(card.bonus().points, 10);
  EXPECT_EQ(card.upper_boxes(), 0b10);
  EXPECT_EQ(card.points(parse_roll("22222", card.hands()), 0), 70);
}

TEST(RuleFile, ReadsTheSameAfterAWordProcessor) {
  const RuleSet rules = parse("\xEF\xBB\xBFname\u00A0= “Red’s # 1” # caf\xE9\r\nextends ＝ \"crag\"\r\n");
  EXPECT_EQ(rules.name(), "Red’s # 1");
  EXPECT_EQ(rules.card().fingerprint(), shipped_rules("crag").card().fingerprint());
}

TEST(RuleFile, NamesTheLineAndCauseOfEachMistake) {
  const std::string box = "dice = 5\n[[box]]\nid = 'a'\n";
  std::string many = "dice = 5\n";
  for (int i = 0; i <= max_boxes; ++i) many += "[[box]]\nid = 'b" + std::to_string(i) + "'\npoints = 1\n";
  for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
           {box + "ponits = 3", "4: unknown key 'ponits' in 'box'; did you mean 'points'?"},
           {"rolls = 4", "1: the file needs 'dice', or a game to start from"},
           {"dise = 5", "1: unknown key 'dise'; did you mean 'dice'?"},
           {"\nextend = 'yahtzee'", "2: unknown key 'extend'; did you mean 'extends'?"},
           {"extends = 'yatzee'", "1: 'yatzee' is not a shipped rule set; did you mean 'yahtzee'?"},
           {"extends = 'yahtzee'\n[bonsu]\npoints = 1", "2: unknown key 'bonsu'; did you mean 'bonus'?"},
           {box + "points = 'summ'", "4: 'points' cannot be 'summ'; did you mean 'sum'?"},
           {box + "points = 1001", "4: 'points' must be a whole number from 0 to 1000"},
           {box + "points = 1\nmatch = 'AAABBB'", "5: the pattern 'AAABBB' is impossible"},
           {box + "points = 1\nmatch = ['12',\n'17']", "6: the pattern '17' is impossible"},
           {box + "points = 1\nmatch = 'AAAAA'\ntotal = 7", "6: it is impossible to match with a total of 7"},
           {box + "face = 1\npoints = 2", "5: a box with 'face' cannot have 'points'"},
           {box + "face = 1\n[[box]]\nid = 'a'", "6: duplicate id 'a': line 3 has it too"},
           {"dice = 5\n[[box]]\nid = 'keep'\nface = 1", "3: 'keep' cannot be an id"},
           {"dice = 5\n[box]\nid = 'a'", "2: each box must start with [[box]]"},
           {"extends = 'yahtzee'\nsides = 4",
            "2: these changes do not fit what is inherited from yahtzee.toml:"},
           {"extends = 'yahtzee'\n[[box]]\nid = 'ful-house'\npoints = 30",
            "3: 'ful-house' is a new box that matches any roll; did you mean 'full-house'?"},
           {box + "points = 1\nmatch = 'pair'", "5: the pattern 'pair' reads like a word"},
           {"dice = 9", "1: 'dice' must be a whole number from 1 to 8"},
           {"dice = 5\nsides = 10", "2: 'sides' must be a whole number from 2 to 9"},
           {"format = 2", "1: format 2 needs a newer Rollwise"},
           {"dice = 5\nname = Our game", "2: not valid TOML: put the name in quotes: name = \"Our game\""},
           {"extends = yahtzee", "1: not valid TOML: put the text in quotes: extends = \"yahtzee\""},
           {"name = \"Ours\nrolls = 4", "1: not valid TOML: give 'name' one pair of quotes"},
           {"dice = 5\nrolls = 4 throws", "2: not valid TOML: write the number alone"},
           {"dice = 5\nrolls =", "2: not valid TOML: give 'rolls' a value"},
           {"dice = 5\nrolls: 4", "2: not valid TOML: write = in place of the colon"},
           {"Our rules\ndice = 5", "1: not valid TOML: write the line as key = value"},
           {"bonus points = 50", "1: not valid TOML: 'bonus points' cannot be a key"},
           {"dice = 5\ndice = 6", "2: not valid TOML: 'dice' is given twice here"},
           {box + "id = 'b'", "4: not valid TOML: this is a second 'id'"},
           {box + "match = 'AA', 'BB'", "4: not valid TOML: write a list between [ and ]"},
           {"remove = [chance]", "1: not valid TOML: write a list between [ and ]"},
           {"dice = 5\n[[box]\n", "2: not valid TOML: write the heading alone on its line, as [[box]]"},
           {"[bonus]\n[bonus]\n", "2: not valid TOML: [bonus] is there already"},
           {box + "face = 1\nrolls = 4",
            "5: 'rolls' is for the whole game; move this line above the first [[box]]"},
           {"[bonus]\npoints = 9\nextends = 'crag'",
            "3: 'extends' is for the whole game; move this line above the first [bonus]"},
           {box + "name = 'Aces'",
            "4: 'name' is the game's; move this line above the first [[box]], or write names.en"},
           {"extends = 'yahtzee'\nthreshold = 60", "2: 'threshold' belongs to [bonus]"},
           {"extends = 'yahtzee'\nid = 'pair'", "2: 'id' belongs to a box"},
           {many, "74: there are more than the limit of 24 boxes"},
           {"extends = 'yahtzee'\nremove = ['chanse']",
            "2: 'remove' names 'chanse', but there is no such box to inherit; did you mean 'chance'?"},
           {"extends = 'yahtzee'\nremove = ['yahtzee']",
            "2: 'remove' takes away 'yahtzee', which 'box' still names"},
           {"extends = 'bobing'\n[[rank]]\nid = 'pairs'\nmatch = 'AABB'",
            "2: the rank 'pairs' can never be reached"}}) {
    EXPECT_TRUE(mentions(error_of([&] { parse(text); }), "house.toml:" + error));
  }
}

TEST(RuleFile, ExtendsPathsBesideItselfAndRefusesACycle) {
  const ScratchFolder folder;
  folder.write("base.toml", "extends = 'crag'\nrolls = 4\n");
  folder.write("sub/child.toml", "extends = '../base.toml'\n");
  EXPECT_EQ(load_rules(folder.path("sub/child.toml")).card().throws(), 4);
  folder.write("base.toml", "\nextends = 'sub/child.toml'\n");
  EXPECT_TRUE(mentions(error_of([&] { load_rules(folder.path("sub/child.toml")); }),
                       "base.toml:2: 'extends' makes a cycle"));
  EXPECT_TRUE(mentions(error_of([&] { parse("extends = '" + folder.path("base.toml") + "'"); }),
                       "is not a shipped rule set"));
}

TEST(Card, AddsUpAndRefusesWhatNoGameCouldProduce) {
  const RuleSet rules = shipped_rules("yahtzee");
  EXPECT_EQ(parse_card("Sixes=30, fiv=25, FOURS = 8, y=50, Full House=25, extra=200", rules.card()).total(),
            63 + 35 + 75 + 200);
  for (const auto& [card, error] : std::vector<std::pair<const char*, const char*>>{
           {"threes=7", "threes cannot hold 7 points"},
           {"ones=1,ONES=2", "used twice"},
           {"f=4", "'f' could be fours, fives"},
           {"chanse=20", "did you mean 'chance'"},
           {"yahtzee=50,full=25,extra=100", "needs 1 other box"},
           {"bonus=35", "leave out 'bonus'"},
           {"ones", "should read box=points"},
           {"ones=5,extra=100", "need a score in the yahtzee box"},
           {"yahtzee=50,ones=3,extra=100", "needs 1 other box"},
           {"yahtzee=50,ones=5,extra=50", "steps of 100"}}) {
    EXPECT_TRUE(mentions(error_of([&] { parse_card(card, rules.card()); }), error));
  }
}

}  // namespace
}  // namespace rollwise::impl::testing
