/// Advice, matches, bots and reviews for card games.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rollwise/rollwise.hpp"

namespace rollwise {

/// Dice to keep, or else a box to fill.
struct Move {
  Roll keep;             ///< Empty to throw all the dice again.
  std::string box;       ///< Its id. Empty for a keep.
  int points = 0;        ///< What the box scores. Rollwise fills this in, and never reads it.
  int extra = 0;         ///< Likewise, the extra points that come with it.
  std::string announce;  ///< With a first keep, the id of the box that is announced.
};

/// As `Position::rolls_left`, this stands for all the rerolls that the rules give a turn.
inline constexpr int all_rerolls = std::numeric_limits<int>::max();

/// One player's card, and the dice that they hold.
struct Position {
  std::map<std::string, int> card;  ///< The points in each filled box, by id.
  int extra = 0;                    ///< Extra points so far.
  Roll roll;
  int rolls_left = all_rerolls;  ///< Of the turn's own throws; below 0 once throws in hand have been spent.
  std::optional<int> saved;  ///< Throws in hand when the turn began; as at the start of a game unless given.
  std::string announced;     ///< The box that was announced in this turn.
  bool by_hand =
      false;  ///< Whether the last throw was of all the dice, where that may fill the announced column.
};

std::vector<Move> legal_moves(const Position& position, const Rules& rules = Rules::load("yahtzee"));

struct Option {
  Move move;
  double expected = 0;           ///< The final total, under optimal play.
  double loss = 0;               ///< Against the best move for the mean.
  std::optional<double> chance;  ///< Of the target, or of winning, where a tie counts half.
  bool exact = true;             ///< Otherwise the points are a learned estimate.
};

/// What advice plays for. With nothing set, it is the highest expected score.
struct Goal {
  std::optional<int> target;          ///< The best chance of at least so many points.
  std::optional<Position> opponent;   ///< The best chance of winning, as exactly as a few seconds allow.
  std::optional<int> opponent_total;  ///< The same, against an opponent who has finished.
  std::string level;                  ///< Puts first the move of a bot of this level.
};

/// A player's expected final total is `par + luck - errors + other`.
struct PlayerReview {
  struct Decision {
    int round = 0;  ///< From 1.
    Roll roll;
    Move made;
    Move best;
    double loss = 0;
  };

  std::string name;
  double par = 0;
  std::optional<double> luck;    ///< Unknown if no throw was noted.
  std::optional<double> errors;  ///< Unknown if no roll was.
  double other = 0;              ///< From turns without dice, and bonus throws.
  std::vector<Decision> decisions;
  bool exact = true;  ///< Otherwise some of the points are learned estimates.
};

struct MatchSetup {
  Rules rules = Rules::load("yahtzee");
  std::vector<std::string> players;
  std::vector<std::string> bots;      ///< Any that are not among the players sit last.
  std::optional<std::uint64_t> seed;  ///< With one, the match throws the dice.
  std::string level = "perfect";      ///< Of the bots: beginner, casual, strong, perfect or champion.
};

/// A card game in play, for one thread at a time. A call that fails changes nothing.
class Match {
 public:
  Match(const Match& other);
  Match& operator=(const Match& other);
  ~Match();

  [[nodiscard]] const std::string& id() const;
  /// The text to store, which Engine::open and the command line read.
  [[nodiscard]] std::string record() const;
  [[nodiscard]] bool is_over() const;
  /// Players are counted from 0.
  [[nodiscard]] int player_to_move() const;
  [[nodiscard]] int total(int player) const;
  /// Only the player to move has a roll, and only between a throw and the move that follows it.
  [[nodiscard]] Position position(int player) const;

  /// The whole hand after a throw. In a match with a seed, give none.
  void throw_dice(const Roll& roll = {});
  void apply(const Move& move);
  /// Gives an earlier turn, counted from 0 over all players, another final roll or box. An empty roll keeps
  /// its dice.
  void correct(int turn, const std::string& box, const Roll& roll = {});
  /// Plays until it is a person's turn.
  void advance_bots();
  /// Each says in English what it took back or did again. Undo passes over the bots' moves.
  std::string undo();
  std::string redo();

  /// Each player's chance of winning: exact for two once that takes seconds, and until then against play for
  /// the mean. Empty for one player, and while the game is too large.
  [[nodiscard]] std::vector<double> chances() const;
  [[nodiscard]] std::vector<PlayerReview> review() const;

 private:
  friend class Engine;
  struct State;
  explicit Match(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

/// What an engine may use.
struct Settings {
  int threads = 0;               ///< Every core unless given.
  std::uint64_t max_memory = 0;  ///< In bytes. Unless given, 4 GB or three quarters of what is available.
  bool cache = false;            ///< Whether slow tables are kept on disk, where the command line keeps them.
  bool exact = false;  ///< Whether to wait for exact values in a game that is large enough to be estimated.
};

/// Keeps solved tables, so that only the first question about a game takes time. Copies share them.
class Engine {
 public:
  Engine();
  explicit Engine(const Settings& settings);

  /// Answers one request of the JSON protocol, which has every operation, Bo Bing's among them. A refusal is
  /// a reply too, so this throws no Error.
  [[nodiscard]] std::string ask(std::string_view request) const;

  /// Every legal move, best first.
  [[nodiscard]] std::vector<Option> advise(const Position& position,
                                           const Rules& rules = Rules::load("yahtzee"),
                                           const Goal& goal = {}) const;
  /// When both of two play to win: every legal move by its chance, and the chance of `player`, who is about
  /// to throw. The opponent has as many open boxes, or one fewer. Either call may take minutes, or be refused
  /// as too large.
  [[nodiscard]] std::vector<Option> advise_duel(const Position& player, const Position& opponent,
                                                const Rules& rules = Rules::load("yahtzee")) const;
  [[nodiscard]] double duel_chance(const Position& player, const Position& opponent,
                                   const Rules& rules = Rules::load("yahtzee")) const;
  [[nodiscard]] Match start(const MatchSetup& setup) const;
  [[nodiscard]] Match open(const std::string& record) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace rollwise
