#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/card/adviser.hpp"
#include "analysis/card/generate.hpp"
#include "analysis/card/simulate.hpp"
#include "analysis/party/recommend.hpp"
#include "formats/json/json_value.hpp"
#include "formats/scores/labels.hpp"
#include "formats/sheet/rule_sheet.hpp"
#include "platform/text_input.hpp"
#include "solve/odds.hpp"

namespace rollwise::impl {

// Each operation's request is declared once, here or beside the code that answers it. Its one reader refuses
// keys that do not fit together. A reader takes the keys of the protocol and the flags of the terminal alike.
// Its caller finds the rules, since only the terminal may open a file, and refuses keys that it does not
// know.

class Match;
class Table;
using Game = std::variant<Match, Table>;

// Opens a text when its turn comes, so that many files need not be open at once.
using TextSource = std::function<TextInput()>;

// Asks what a card is worth, or what it would take to find out.
struct SolveRequest {
  RuleSet rules;
  Position position{rules.card().empty_card()};
  bool distribution = false;  // The answer then has the chance of every final score.
  std::optional<int> target;  // The answer then has the chance of at least so many points.
  bool waits = true;          // Otherwise a game that advice would estimate is estimated here too.
};
SolveRequest read_solve(const RuleSet& rules, const JsonValue& keys);

// Asks for a network that has learned from so many games, or from as many as a first question would wait for.
struct TrainRequest {
  RuleSet rules;
  std::optional<std::int64_t> games;
  std::uint64_t seed = 1;
};
TrainRequest read_train(const RuleSet& rules, const JsonValue& keys);

// Asks for the chance of the player about to throw in a game of two. A card that is left out is empty.
struct DuelRequest {
  RuleSet rules;
  Duel duel;
};
DuelRequest read_duel(const RuleSet& rules, const JsonValue& keys);

// These are the keys of a position and of the rest of a request for advice, as the schema lists them.
inline const std::string position_keys = "card extra open upper columns joker_scored scored banked saved";
inline const std::string advice_keys = position_keys +
                                       " roll rolls_left announced by_hand exact bonus_spent target opponent "
                                       "opponent_saved to_win duel for_mean level why reasons";

// Reads a request for advice, and takes from `defaults` whatever the keys leave out but the roll.
AdviceRequest read_advice(const CardRules& rules, const JsonValue& keys, const AdviceRequest& defaults);
// Reads all of such a request but its roll, as the defaults for a stream of them.
AdviceRequest read_advice_defaults(const CardRules& rules, const JsonValue& keys);
// Reads a request for advice where a match stands. A roll among the keys is the throw that comes next.
AdviceRequest read_advice(const Match& match, const JsonValue& keys);
// Gives how a turn stands to the announced column, by the keys `announced` and `by_hand` and its throw.
Call read_call(const CardRules& rules, const JsonValue& keys, const CardState& state, int rolls_left);
// Fails unless the request has one goal, and any target is within the limit.
void check_goal(const AdviceRequest& request);

// Asks for the sums of a card, after one more turn if there is a `fill`.
struct CardRequest {
  RuleSet rules;
  Card card;
  int saved = 0;  // These are the throws in hand before that turn.
  std::optional<Fill> fill;
  int throws_made = 0;  // The turn that ends with `fill` took so many.
};
CardRequest read_card(const RuleSet& rule_set, const JsonValue& keys);

// Asks for the chance of each box, rank or pattern. Unless the keys say otherwise, that is for one throw, or
// for a turn's rerolls if it starts from a roll.
struct OddsRequest {
  RuleSet rules;
  OddsQuestion question;
};
OddsRequest read_odds(const RuleSet& rules, const JsonValue& keys);

// Asks for games of rolls, or throws of a ladder game, to test a solution with.
struct GenerateRequest {
  RuleSet rules;
  GameKind kind = GameKind::uniform;
  std::uint64_t seed = 0;
  std::int64_t games = 1;
};
GenerateRequest read_generate(const RuleSet& rules, const JsonValue& keys, std::int64_t most_games);

// Asks for many games by one strategy.
struct SimulateRequest {
  RuleSet rules;
  Simulation simulation;
  // If set, this is given the record of every game in order, with its number from 1.
  std::function<void(std::int64_t, const std::string&)> keep_record;
};
SimulateRequest read_simulate(const RuleSet& rules, const JsonValue& keys);

// Asks for puzzles. A `date` gives that day's, which are the same for everybody. Otherwise they are of one
// `level`, from a seed.
struct PuzzlesRequest {
  RuleSet rules;
  std::uint64_t seed = 0;
  std::vector<Level> levels;
};
PuzzlesRequest read_puzzles(const RuleSet& rules, const JsonValue& keys);

// Asks for a party's forecast, and with a deadline for a stock that meets it.
struct PlanRequest {
  RuleSet rules;
  Party party{.stock = rules.ladder().stock()};
  Sampling sampling;
  std::optional<Deadline> deadline;
};
PlanRequest read_plan(const RuleSet& rules, const JsonValue& keys);

// Asks for the sums of records and score sheets. What is wrong in one file or card keeps no other out, so a
// file and its rules are read only when its turn comes.
struct StatsRequest {
  struct File {
    TextSource text;
    std::function<RuleSet()> rules;  // Only a sheet needs these and the map, since a record names its rules.
    HeadingMap map;
  };

  std::vector<File> files;
  bool may_wait = false;  // Without this, optimal play's figures are given only if they take no solving.
};

// Asks which games are copies of one another. Those of one batch are different unless they share an id. Each
// is opened only when its turn comes, since a store may hold thousands.
struct IdentifyRequest {
  std::vector<std::vector<std::function<Game()>>> batches;
};

SheetRequest read_sheet(const RuleSet& rules, const JsonValue& keys);

// Reads the request to start a game. The program throws the dice only if the keys have a seed.
GameHeader read_start(const RuleSet& rules, const JsonValue& keys);

// Each of these reads a value that several requests have.
RollId read_roll(const Hands& hands, const JsonValue& roll);
std::vector<RollId> read_rolls(const Hands& hands, const JsonValue& rolls);
std::optional<Level> read_level(const JsonValue& keys);
// Gives a seed from the system if the keys have none.
std::uint64_t read_seed(const JsonValue& keys);

}  // namespace rollwise::impl
