#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/dice/random.hpp"
#include "core/rules/rule_set.hpp"
#include "formats/rules/rule_file.hpp"

namespace rollwise::impl::testing {

using Faces = std::vector<int>;  // ascending

// A card as written: nothing, or the points, for each box.
using PlainCard = std::vector<std::optional<int>>;

// A small card game that scores by its own plain code, sharing none with the engine, to test the engine
// against.
struct PlainGame {
  struct Box {
    int face = 0;
    std::vector<std::string> patterns;
    int least = 0;  // of the total, if not 0
    int most = 0;
    std::string points;  // "sum", "matched" or a number
    int factor = 1;
    int plus = 0;
    std::vector<int> throw_bonus;
    int needs = -1;
    bool first_throw_wins = false;
    std::vector<int> pattern_points;  // in place of `points`, if there are any
  };

  int dice = 0;
  int sides = 0;
  int throws = 0;
  std::vector<Box> boxes;
  int threshold = 1;
  int bonus = 0;
  int joker_box = 0;
  std::string joker_rule = "none";
  int extra = 0;
  std::vector<std::pair<int, int>> steps;  // thresholds and points
  std::string order = "free";
  bool saved_throws = false;
  int bonus_throws = 0;
  int spare_dice = 0;  // So many of the dice do not count.

  static PlainGame random(Random& random, int box_count, int most_dice, int most_sides, int least_dice = 1);
  // Adds some of: an order, throws in hand, formulas, ranges, throw bonuses, needs, steps, the joker
  // "any", points for each pattern and a die that does not count.
  void enrich(Random& random);

  [[nodiscard]] RuleSet compiled() const { return parse_rules(toml(), {"random.toml", 1}); }
  [[nodiscard]] std::string toml() const;
  // When the turn stops after `made` throws.
  [[nodiscard]] std::vector<Fill> moves(const PlainCard& card, const Faces& roll, int made) const;
  [[nodiscard]] int most_throws(int saved) const { return throws + (saved_throws || saved == 0 ? saved : 1); }
  // As the roll falls, on an empty card.
  [[nodiscard]] int points(int box, const Faces& roll) const;
  [[nodiscard]] bool wins_at_once(const Faces& roll) const;
  // The boxes and the bonus, without extras.
  [[nodiscard]] int total(const PlainCard& card) const;
};

Dice dice_of(const Faces& faces);

}  // namespace rollwise::impl::testing
