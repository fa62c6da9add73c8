#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/records/record_text.hpp"
#include "core/game/referee.hpp"

namespace rollwise::impl {

// One table of a ladder game with its record: named players, the moves so far and what each did.
class LadderGame {
 public:
  // Replays the record, and fails at the first line that the rules do not allow.
  explicit LadderGame(RecordText record);

  [[nodiscard]] const RecordHeader& header() const { return header_; }
  [[nodiscard]] const LadderRules& rules() const { return header_.rules.ladder(); }
  [[nodiscard]] const Referee& referee() const { return referee_; }
  // By seat: the header's players, then those who joined.
  [[nodiscard]] const std::vector<std::string>& players() const { return players_; }
  [[nodiscard]] const std::vector<Ruling>& rulings() const { return rulings_; }
  [[nodiscard]] bool is_bot(int seat) const;
  // Whether the record follows the prize. A captain who notes only champions hands out the others.
  [[nodiscard]] bool notes(int prize) const {
    return !header_.champions_only || prize == rules().champion_prize();
  }
  // What the seat's prizes cost the host.
  [[nodiscard]] Money cost_won(int seat) const;

  // `move` is written as in a record: dice, "out", "skip", "leaves", "joins" or "end". No `player` means
  // the one whose turn it is. A move that fails changes nothing.
  void play(const std::string& player, std::string_view move);
  // The program's dice for the next move: the same after an undo, or when the record is opened again.
  [[nodiscard]] std::string next_dice(std::uint64_t seed) const;
  // Takes back the last move; there must be one.
  void undo();

  // A move as the record has it.
  [[nodiscard]] const std::string& line(std::size_t move) const { return lines_[move]; }
  [[nodiscard]] std::string text() const { return write_record_text(header_, lines_); }

 private:
  [[nodiscard]] int seat_for(const std::string& player, LadderMove::Kind kind) const;
  [[nodiscard]] int seat_to_join(const std::string& player) const;
  [[nodiscard]] bool notes_missed_turn(LadderMove move) const;
  void check(LadderMove move) const;
  void check_champion_throw(LadderMove move) const;

  RecordHeader header_;
  std::vector<std::string> players_;
  Referee referee_;
  std::vector<Ruling> rulings_;
  std::vector<std::string> lines_;
};

}  // namespace rollwise::impl
