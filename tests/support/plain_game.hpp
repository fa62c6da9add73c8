#pragma once

#include <optional>
#include <string>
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
    int total = 0;
    std::string points;  // "sum", "matched" or a number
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

  static PlainGame random(Random& random, int box_count, int most_dice, int most_sides);

  [[nodiscard]] RuleSet compiled() const { return parse_rules(toml(), {"random.toml", 1}); }
  [[nodiscard]] std::string toml() const;
  [[nodiscard]] std::vector<Fill> moves(const PlainCard& card, const Faces& roll) const;
  // The boxes and the bonus, without extras.
  [[nodiscard]] int total(const PlainCard& card) const;
};

Dice dice_of(const Faces& faces);

}  // namespace rollwise::impl::testing
