#pragma once

#include <array>
#include <deque>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "analysis/card/statistics.hpp"
#include "formats/words/column_words.hpp"

namespace rollwise::impl {

// A box, or what else a heading stands for.
using Meaning = std::variant<int, Column>;

// One card of a score sheet, as its cells come in.
class SheetCard {
 public:
  explicit SheetCard(std::int64_t line) : line_(line) { points_.fill(-1); }

  std::string player;
  std::string date;
  std::string game;

  [[nodiscard]] std::int64_t line() const { return line_; }
  [[nodiscard]] bool is_blank() const { return !has_boxes_ && !fault_; }
  [[nodiscard]] bool has(int box) const { return points_[box] >= 0; }

  // A cell that cannot be read spoils this card, and no other.
  void enter(const CardRules& rules, Meaning meaning, std::string_view cell, std::int64_t line);
  void spoil(Message cause, std::int64_t line);

  // Fails, naming a line of `file`, if the card is spoilt or impossible or its sums are wrong.
  [[nodiscard]] Card checked(const CardRules& rules, const std::string& file, const Notes& note) const;

 private:
  struct StatedSum {
    Column kind;
    bool is_last;  // no box or extra comes after it
    int points;
    std::int64_t line;
  };

  void enter_number(const CardRules& rules, Meaning meaning, int points, std::int64_t line);
  void check_sums(const Card& card, const std::string& file) const;

  std::int64_t line_;
  bool has_boxes_ = false;
  std::array<std::int16_t, max_boxes> points_{};
  std::optional<int> extras_;
  std::vector<StatedSum> sums_;
  std::unique_ptr<std::pair<Message, std::int64_t>> fault_;
};

// A struck box holds 0. A spreadsheet may write 25 as 25.0 or 25,0.
std::optional<std::int64_t> points_in(std::string_view cell);

SheetCard& add_card(std::deque<SheetCard>& cards, const Place& place);

// Sorts the cards into games, and adds them. `problem` is told of each bad card.
void tally_cards(const std::deque<SheetCard>& cards, const std::string& file, Tally& tally,
                 const Notes& problem, const Notes& note);

}  // namespace rollwise::impl
