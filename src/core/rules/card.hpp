#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/card_rules.hpp"

namespace rollwise::impl {

inline constexpr int most_points_in_a_game = 100 * max_points;

// A card between turns, as the solvers see it.
struct Position {
  CardState state;
  int banked = 0;  // points so far, bonus and extras included

  friend bool operator==(const Position&, const Position&) = default;
};

// One player's scorecard. The rules must outlive it.
class Card {
 public:
  explicit Card(const CardRules& rules) : rules_(&rules), position_{rules.empty_card()} {}

  // A box, or "extra", and its points.
  struct Item {
    std::string name;
    int points;
  };

  // Fails with the reason if no game could produce the card.
  Card(const CardRules& rules, const std::vector<Item>& items);

  // Fails if the box is filled or cannot hold the points.
  void fill(Fill fill);
  // Adds extras to a card whose order of play is unknown. Fails if its boxes cannot have earned them.
  void add_extras(int points);
  // Fails if a box was filled out of order, or has scored without what it needs.
  void require_playable() const;

  [[nodiscard]] const CardRules& rules() const { return *rules_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const CardState& state() const { return position_.state; }
  [[nodiscard]] bool is_full() const { return state().is_full(); }
  [[nodiscard]] std::optional<int> points(int box) const;

  // What one column adds up to. Only the total is multiplied.
  struct Sums {
    int upper = 0;
    int bonus = 0;
    std::optional<int> spread;  // It is known once all of its boxes are filled.
    int total = 0;
  };
  [[nodiscard]] Sums sums(int column) const;
  // These two add up all the columns, unmultiplied.
  [[nodiscard]] int upper_sum() const;
  [[nodiscard]] int bonus() const;
  [[nodiscard]] int extras() const { return extras_; }
  [[nodiscard]] int total() const { return position_.banked; }

 private:
  const CardRules* rules_;
  Position position_;
  std::array<std::int16_t, max_card_boxes> points_{};
  int extras_ = 0;
};

// Makes a position for a program that keeps no card. The upper sums need not be capped, and any filled box
// that holds more than 0 may be among the scored. Fails if the filled boxes cannot give those sums.
Position summarized_position(const CardRules& rules, Position summary, bool joker_scored);
// Makes a full card of which only the total is known. Fails if no card can hold so much.
Position finished_position(const CardRules& rules, int total);
// Fails if the card's turns cannot have left so many throws in hand.
Position with_throws_in_hand(const CardRules& rules, Position position, int saved);

}  // namespace rollwise::impl
