#pragma once

#include <cstdint>
#include <vector>

#include "core/rules/entry.hpp"

namespace rollwise::impl {

inline constexpr int max_boxes = 24;  // in one column
inline constexpr int max_columns = 8;
inline constexpr int max_card_boxes = max_boxes * max_columns;
inline constexpr int max_upper_boxes = 12;
inline constexpr int max_throws = 10;
inline constexpr int max_milestones = 8;  // a bonus and its steps

struct Box : Entry {
  enum class Scoring : std::uint8_t { face, sum, matched, fixed, by_pattern };

  Scoring scoring = Scoring::fixed;
  int face = 0;          // of an upper box
  int factor = 1;        // of the sum or the matched dice
  int fixed_points = 0;  // alone, or added to those
  Condition condition;
  std::vector<int> pattern_points;  // There is one for each pattern, and the best that matches is paid.
  std::vector<int> throw_bonus;     // from the first throw on
  bool first_throw_wins = false;
  int needs = -1;  // the box that must hold more than 0, if not -1
};

struct BonusStep {
  int threshold = 0;
  int points = 0;
};

struct Bonus {
  int threshold = 0;
  int points = 0;                // 0 when the game has no bonus
  std::vector<BonusStep> steps;  // rising from those; only the highest reached is paid
};

struct Joker {
  enum class Rule : std::uint8_t { forced, free, none, any };

  int box = -1;  // -1 when rolls of all dice alike are never special
  Rule rule = Rule::none;
  int extra = 0;
};

enum class Order : std::uint8_t { free, down, up };

// Every column has all the boxes, and its own bonus and spread.
struct ColumnRule : Entry {
  Order order = Order::free;
  int times = 1;
  bool announce = false;  // A box must be named after the turn's first throw.
  bool by_hand = false;   // Without that, a throw of all the dice may still fill one.
};

// Two boxes that pay only their difference, times what a third holds. Each is -1 if there is none.
struct SpreadRule {
  int high = -1;
  int low = -1;
  int times = -1;
};

// A card game as its rule file states it.
struct CardSpec {
  Hands hands;
  int counted_dice = hands.kind().count;  // A box takes the so many that score the most in it.
  int throws = 3;
  int last_turn_throws = 3;
  std::vector<Box> boxes;
  std::vector<ColumnRule> columns;  // Most games have none, and then the card is one column with no name.
  SpreadRule spread;
  Bonus bonus;
  Joker joker;
  Order order = Order::free;
  bool saved_throws = false;  // never with bonus throws, or with a box's throw bonus
  int bonus_throws = 0;
  bool omits_penalty = false;  // the real game has one on the other players, which no rule file can state
};

}  // namespace rollwise::impl
