#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/game/game_header.hpp"
#include "core/game/referee.hpp"

namespace rollwise::impl {

// One table of a ladder game: named players, the moves so far and what each did.
class LadderGame {
 public:
  explicit LadderGame(GameHeader header);

  [[nodiscard]] const GameHeader& header() const { return header_; }
  [[nodiscard]] const LadderRules& rules() const { return header_.rules.ladder(); }
  [[nodiscard]] const Referee& referee() const { return referee_; }
  // By seat: the header's players, then those who joined.
  [[nodiscard]] const std::vector<std::string>& players() const { return players_; }
  [[nodiscard]] const std::vector<std::string>& names() const { return players_; }
  // Each names its player, and has a ruling.
  [[nodiscard]] const std::vector<TableMove>& moves() const { return moves_; }
  [[nodiscard]] const std::vector<Ruling>& rulings() const { return rulings_; }
  [[nodiscard]] bool is_over() const { return referee_.is_over(); }
  [[nodiscard]] int all_throws() const { return referee_.throws(); }
  [[nodiscard]] bool is_bot(int seat) const { return header_.is_bot(players_[seat]); }
  [[nodiscard]] bool is_bots_turn() const { return referee_.turn() >= 0 && is_bot(referee_.turn()); }
  // Whether the referee has just passed over the seat, for an earlier die out of the bowl.
  [[nodiscard]] bool has_missed_turn(int seat) const;
  // Whether the record follows the prize. A captain who notes only champions hands out the others.
  [[nodiscard]] bool notes(int prize) const {
    return !header_.champions_only || prize == rules().champion_prize();
  }
  // What the seat's prizes cost the host.
  [[nodiscard]] Money cost_won(int seat) const;

  // The program's dice for the next move: the same after an undo, or when the record is opened again.
  [[nodiscard]] std::vector<int> next_dice() const;

  // A move that fails changes nothing.
  void play(TableMove move);
  // Ends the game with the champion of another record of it. That is no move, so it is for reports only.
  void settle(const LadderGame& result);

 private:
  [[nodiscard]] int seat_for(const std::string& player, LadderMove::Kind kind) const;
  [[nodiscard]] int seat_to_join(const std::string& player) const;
  void check(LadderMove move) const;
  void check_champion_throw(LadderMove move) const;

  GameHeader header_;
  std::vector<std::string> players_;
  Referee referee_;
  std::vector<TableMove> moves_;
  std::vector<Ruling> rulings_;
};

}  // namespace rollwise::impl
