#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/dice/random.hpp"
#include "core/game/fair_dice.hpp"
#include "core/game/level.hpp"
#include "core/game/player_names.hpp"
#include "core/rules/rule_set.hpp"

namespace rollwise::impl {

// Kept so that saving a game loses nothing that a person wrote in its record.
struct Comment {
  std::size_t moves_before = 0;  // move lines above it, or on its own line
  bool ends_move_line = false;
  std::string text;  // from the #
  friend bool operator==(const Comment&, const Comment&) = default;
};

// All of a game of either kind but its moves.
struct GameHeader {
  RuleSet rules;
  std::vector<std::string> players;  // empty when the record names none
  std::vector<std::string> bots;
  std::optional<std::uint64_t> seed;  // present when the program throws the dice
  std::string date;
  std::string table;
  bool champions_only = false;
  std::vector<Comment> comments;
  std::string id;  // empty in a record that has none
  Level level = Level::perfect;
  bool is_out_of_order = false;       // its turns come from paper cards, in an order that is only possible
  bool settles = false;               // It holds only a champion, who stands for the table of the same name.
  std::optional<FairDice> fair_dice;  // These take the seed's place wherever their secret is known.

  [[nodiscard]] const FairDice* dice_with_secret() const {
    return fair_dice && !fair_dice->secret.empty() ? &*fair_dice : nullptr;
  }
  [[nodiscard]] bool is_bot(std::string_view name) const { return find_name(bots, name).has_value(); }

  // Beside real dice the program throws by the game's id, so that a bot meets the same dice after an undo.
  [[nodiscard]] std::uint64_t dice_seed() const {
    if (seed) return *seed;
    std::uint64_t mixed = 0;
    for (const unsigned char byte : id) mixed = Random(mixed, byte).next();
    return mixed;
  }
};

}  // namespace rollwise::impl
