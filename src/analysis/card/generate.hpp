#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/dice/random.hpp"
#include "core/rules/card_rules.hpp"

namespace rollwise::impl {

enum class GameKind : std::uint8_t {
  uniform,   // fair dice, thrown once
  bonus,     // aimed at the boxes, as people play, so that the bonus is often at stake
  edge,      // what breaks solutions: repeats, all dice alike, an upper sum at the threshold
  openings,  // no games, but every distinct roll once
};

inline constexpr std::array<std::string_view, 4> game_kind_names{"uniform", "bonus", "edge", "openings"};

// Makes games to test solutions with.
class GameGenerator {
 public:
  GameGenerator(const CardRules& rules, GameKind kind);

  // A roll for each box.
  [[nodiscard]] std::vector<Dice> game(Random random) const;

 private:
  [[nodiscard]] Dice aimed_at(int box, Random& random) const;
  [[nodiscard]] std::vector<Dice> edge_game(Random& random) const;
  void put_upper_at_threshold(std::vector<Dice>& game, Random& random) const;

  const CardRules& rules_;
  GameKind kind_;
  std::vector<std::vector<Dice>> scoring_rolls_;  // by box
};

// The faces in a random order, as they would be thrown.
std::vector<int> shuffled_faces(Dice roll, Random& random);

}  // namespace rollwise::impl
