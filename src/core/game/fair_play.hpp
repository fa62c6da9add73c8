#pragma once

#include <cstdint>
#include <optional>

#include "core/game/card_game.hpp"
#include "core/game/ladder_game.hpp"

// What keeps a game with `FairDice` fair. The templates take a `CardGame` or a `LadderGame`.
namespace rollwise::impl {

struct DiceCheck {
  enum class Verdict : std::uint8_t { sealed, fair, unfair };

  Verdict verdict = Verdict::sealed;
  Message text;
};

// Checks every throw against the secret. A game whose dice no server threw gives nothing.
template <class Game>
std::optional<DiceCheck> check_dice(const Game& game);

// Says whether a mend, an undo or a redo may turn the one game into the other. With fair dice every throw
// must stand as it was made, since a player who took one back would know what comes next. For the same reason
// a game that is over stays over.
template <class Game>
bool keeps_dice_fair(const Game& before, const Game& after);

}  // namespace rollwise::impl
