#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/game/fair_play.hpp"
#include "engine/mend.hpp"

namespace rollwise::impl {

enum class Action : std::uint8_t { move, correction };

enum class Pace : std::uint8_t { until_person, one_step };

// Something done to a game, as people are told of it.
struct Change {
  struct Prizes {
    std::string player;
    int prize;
    int count;  // below 0 for prizes lost
  };

  Action action = Action::move;
  int entry = 0;  // the first turn of a match, or move at a table, that it touches
  Message text;
  std::vector<Message> dropped;  // later moves that no longer stand
  std::vector<Prizes> prizes;
  std::vector<Message> details;  // These say what a mend changed, or remark on a move.
};

struct Seating {
  std::vector<std::string> players;
  std::vector<std::string> bots;

  friend bool operator==(const Seating&, const Seating&) = default;
};

// One thing done: from the move `at` on, `before` gave way to `after`.
template <class GameMove>
struct Edit {
  Action action = Action::move;
  std::size_t at = 0;
  std::vector<GameMove> before;
  std::vector<GameMove> after;
  std::optional<std::array<Seating, 2>> seating;  // Where the players changed, it has them before and after.
};

template <class GameMove>
struct History {
  std::vector<Edit<GameMove>> done;
  std::vector<Edit<GameMove>> undone;
};

// What `Match` and `Table` share: a game, its identity and its history. A call that fails changes nothing.
//
// What the program does joins the edit before it, so an undo always reaches a person's own move. Where the
// history is empty, as after opening a record, undo takes back a person's last move.
template <class Game, class GameMove>
class Session {
 public:
  using Slip = Mend<GameMove>;

  Session(const Session&) = default;
  Session(Session&&) noexcept = default;
  Session& operator=(const Session&) = default;
  Session& operator=(Session&&) noexcept = default;
  virtual ~Session() = default;

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const GameHeader& header() const { return game_.header(); }
  [[nodiscard]] bool is_over() const { return game_.is_over(); }
  // The name of the file that it came from.
  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] std::string record() const;

  // Gives a game that has no id this one, or a new one.
  void identify(std::string id = {});

  // From now on the program throws by these dice.
  void throw_by(FairDice dice);

  // An edit that does not fit the game is passed over.
  [[nodiscard]] const History<GameMove>& history() const { return history_; }
  void restore(History<GameMove> history) { history_ = std::move(history); }

  // Makes the mends as one step, and plays the game again with them. It fails with a `Conflict` if another
  // turn of a scorecard game can then not stand. At a table such moves are dropped and listed, as after a new
  // end.
  Change mend(std::span<const Mend<GameMove>> mends);
  // Puts the moves in place of an entry. At a table they may be none.
  Change correct(int entry, std::span<const GameMove> moves);

  Change undo();
  Change redo();
  // These say what each would do, and give nothing when it would fail.
  [[nodiscard]] std::optional<Change> next_undo() const;
  [[nodiscard]] std::optional<Change> next_redo() const;

 protected:
  Session(Game game, std::string source) : game_(std::move(game)), source_(std::move(source)) {}

  // Each lets `play` add moves, as a person's doing or as the program's. It plays on the game itself, so that
  // a move takes no longer in a long game than in a short one.
  Change append(const std::function<void(Game&)>& play);
  Edit<GameMove> extend(const std::function<void(Game&)>& play);

 private:
  [[nodiscard]] virtual Draft<GameMove> draft() const = 0;
  // Plays a mended draft, and names in `dropped` what it had to leave out.
  [[nodiscard]] virtual Game played(Draft<GameMove> draft, std::vector<Message>& dropped) const = 0;
  // Adds sentences on how the entries differ, but for the players' names and order.
  virtual void describe_difference(const Game& before, const Game& after,
                                   std::vector<Message>& details) const = 0;
  // Names an edit in a few words. `game` has it made.
  [[nodiscard]] virtual Change describe(const Game& game, const Edit<GameMove>& edit) const = 0;
  // How many of each prize each player holds, even if that is none.
  [[nodiscard]] virtual std::vector<Change::Prizes> prizes_held() const { return {}; }
  [[nodiscard]] virtual std::optional<std::size_t> last_move_by_person() const = 0;
  [[nodiscard]] virtual std::size_t entry_count(const Game& game) const = 0;

  [[nodiscard]] Change title_of(const Game& game, const Edit<GameMove>& edit) const;
  Edit<GameMove> play_on(const std::function<void(Game&)>& play);
  void remember(Edit<GameMove> edit);
  [[nodiscard]] std::optional<Edit<GameMove>> last_edit() const;
  [[nodiscard]] Game undone(const Edit<GameMove>& edit) const;
  [[nodiscard]] std::optional<Game> redone() const;
  void require_fair(const Game& next) const;
  Change replace_game(Game game, Change change);

  Game game_;
  std::string source_;
  History<GameMove> history_;
};

}  // namespace rollwise::impl
