#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/game/game_header.hpp"
#include "core/game/move.hpp"
#include "core/game/table_move.hpp"
#include "core/rules/card.hpp"

namespace rollwise::impl {

inline constexpr int max_card_players = 12;
inline constexpr int max_throws_in_turn = 32;  // where the rules do not count them, and any may be granted

inline constexpr const char* unnamed_player = "Player";

// The whole hand after a throw. A `Match` throws by its seed when none is given.
struct Throw {
  std::optional<RollId> roll;
  bool is_final_only = false;
  int number = 0;  // Final dice may say on which throw the turn stopped.
  friend bool operator==(const Throw&, const Throw&) = default;
};

struct Keep {
  Dice dice;
  friend bool operator==(const Keep&, const Keep&) = default;
};

// Names the box in which the turn must end, straight after its first throw.
struct Announce {
  int box = 0;
  friend bool operator==(const Announce&, const Announce&) = default;
};

// With no throw before it this is a whole turn, and needs its points. After a throw they are checked if
// given.
struct Entered {
  int box = 0;
  std::optional<int> points;
  std::optional<int> extra;
  int stopped_on = 0;  // This is the throw on which the turn stopped, or 0 if that was not noted.
  friend bool operator==(const Entered&, const Entered&) = default;
};

using CardMove = std::variant<Throw, Announce, Keep, Entered, TableMove>;

struct Turn {
  int player = 0;
  int round = 0;               // It is the player's turn of this number, from 1.
  CardState before;            // The player's card stood so when the turn began.
  std::vector<RollId> rolls;   // It is empty when only the points were noted.
  std::vector<Dice> keeps;     // Each is taken from the roll in the same place.
  std::optional<Fill> fill;    // It is empty while the turn goes on.
  bool is_final_only = false;  // Its one roll is the last, and the throws before it were not noted.
  int stopped_on = 0;          // A turn whose throws were not noted may still say how many there were.
  std::optional<int> announced;

  // Gives the moves that make the turn. Points that follow from dice are left to follow from them again.
  [[nodiscard]] std::vector<CardMove> moves() const;
  // Gives the decision that followed a throw, if it has been made.
  [[nodiscard]] std::optional<Move> decision(std::size_t roll) const;
  // Counts the throws made. Unless it says otherwise, a turn of final dice took all the ordinary ones.
  [[nodiscard]] int throws_made(const CardRules& rules) const {
    if (!is_final_only) return static_cast<int>(rolls.size());
    return stopped_on > 0 ? stopped_on : rules.throws(before);
  }
  friend bool operator==(const Turn&, const Turn&) = default;
};

// A card game, finished or not. Every step is checked against the rules, and one that fails changes nothing.
// The turn goes round the players who still have a box to fill, so one who was passed over makes that up
// last.
class CardGame {
 public:
  enum class Phase : std::uint8_t {
    first_throw,  // or points without dice
    decision,     // a keep or a box
    reroll,
    over,
  };

  explicit CardGame(GameHeader header);

  [[nodiscard]] const GameHeader& header() const { return header_; }
  [[nodiscard]] const CardRules& rules() const { return header_.rules.card(); }
  [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
  [[nodiscard]] int player_count() const { return static_cast<int>(cards_.size()); }
  [[nodiscard]] std::string name(int player) const {
    return header_.players.empty() ? unnamed_player : header_.players[player];
  }
  [[nodiscard]] std::vector<std::string> names() const {
    return header_.players.empty() ? std::vector<std::string>{unnamed_player} : header_.players;
  }
  [[nodiscard]] bool is_bot(int player) const { return header_.is_bot(name(player)); }
  [[nodiscard]] const Card& card(int player) const { return cards_[player]; }
  [[nodiscard]] bool has_left(int player) const { return (left_ >> player & 1U) != 0; }
  [[nodiscard]] bool plays_on(int player) const { return !has_left(player) && !cards_[player].is_full(); }
  // Says whether the game was stopped before every card was full.
  [[nodiscard]] bool was_ended() const { return was_ended_; }

  [[nodiscard]] Phase phase() const;
  [[nodiscard]] bool is_over() const { return phase() == Phase::over; }
  // Counts the throws that were noted in the whole game.
  [[nodiscard]] int all_throws() const;
  [[nodiscard]] int finished_turns() const;
  // Counts those and the turns that were passed over.
  [[nodiscard]] int past_turns() const { return finished_turns() + skips_; }
  [[nodiscard]] int player_to_move() const { return mover_; }
  // Gives the round of the player to move, counted from 1.
  [[nodiscard]] int round() const { return rules().round_at(state()); }
  // Counts the throws of the turn in play.
  [[nodiscard]] int throws_made() const;
  // Gives the ordinary throws that the turn in play has.
  [[nodiscard]] int turn_throws() const { return rules().throws(state()); }
  // Counts as InHand does. Throws that were granted beyond the rules leave it at 0.
  [[nodiscard]] int rolls_left() const {
    return std::max(turn_throws() - throws_made(), -rules().spare_throws(state().saved));
  }
  // Says how many more throws the rules allow in this turn, with those in hand.
  [[nodiscard]] int rerolls() const { return rolls_left() + rules().spare_throws(state().saved); }
  // Gives the player's throws in hand, less any that the turn in play has spent.
  [[nodiscard]] int throws_in_hand(int player) const {
    return cards_[player].state().saved + (player == player_to_move() ? std::min(rolls_left(), 0) : 0);
  }
  // Gives how the turn in play stands to the announced column. Where its throws were not noted, any box there
  // may have been announced.
  [[nodiscard]] Call call() const;
  // These two are for the decision phase.
  [[nodiscard]] InHand in_hand() const { return {roll(), rolls_left(), call()}; }
  [[nodiscard]] Fills fills() const { return rules().legal_fills(state(), in_hand()); }
  // Gives the boxes that the turn in play can still end in, whatever its dice.
  [[nodiscard]] std::vector<int> boxes_in_reach() const;
  // Gives the box by which the last throw won the game at once, if it did.
  [[nodiscard]] std::optional<int> won_at_once() const { return won_at_once_; }
  // Gives the dice in hand. The game must be in its decision phase.
  [[nodiscard]] RollId roll() const { return turns_.back().rolls.back(); }
  // Gives the dice that are set aside for the coming throw.
  [[nodiscard]] Dice kept() const { return phase() == Phase::reroll ? turns_.back().keeps.back() : Dice(); }
  // Gives the players with the highest total of those who have not left, or the one who won at once.
  [[nodiscard]] std::vector<int> leaders() const;
  // Gives the leaders once the game is over. A game that was ended early has no winner.
  [[nodiscard]] std::vector<int> winners() const {
    return phase() == Phase::over && !was_ended_ ? leaders() : std::vector<int>();
  }

  // Gives a remark if points that were entered without dice look like a slip.
  [[nodiscard]] Message remark_on(const Turn& turn) const;
  // Calls `on_turn(its number)` for each turn, and `on_event(const TableMove&)` for what happened between
  // them.
  void for_each_entry(const auto& on_turn, const auto& on_event) const {
    auto event = events_.begin();
    for (int turn = 0; turn <= std::ssize(turns_); ++turn) {
      for (; event != events_.end() && event->turns_before == turn; ++event) on_event(event->move);
      if (turn < std::ssize(turns_)) on_turn(turn);
    }
  }
  // Gives the moves that lead from the empty cards to here.
  [[nodiscard]] std::vector<CardMove> moves() const;

  void play(const CardMove& move);

  // The whole hand after a throw. Past the rules' number of throws it is one in hand, or is granted.
  void throw_dice(RollId roll);
  void announce(int box);
  void keep(Dice dice);
  void fill(int box);
  void make(const Move& move);
  // Plays a whole turn for which no dice were noted.
  void enter_points(Fill fill, int stopped_on = 0);

 private:
  struct Event {
    int turns_before;
    TableMove move;
  };

  [[nodiscard]] const CardState& state() const { return cards_[player_to_move()].state(); }
  void require_phase(Phase wanted) const;
  void enter(const Entered& entered);
  void throw_final(RollId roll, int number);
  void note(TableMove move);
  Turn& begin_turn() { return turns_.emplace_back(Turn{mover_, round(), state()}); }
  void pass_turn();
  void require_throw_number(int number) const;
  [[noreturn]] void refuse_box(int box) const;

  GameHeader header_;
  std::vector<Turn> turns_;
  std::vector<Event> events_;
  std::vector<Card> cards_;
  int mover_ = 0;
  int skips_ = 0;
  unsigned left_ = 0;  // It has a bit for each player who has left.
  bool was_ended_ = false;
  std::optional<int> won_at_once_;
};

}  // namespace rollwise::impl
