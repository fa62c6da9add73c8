#pragma once

#include <cstddef>

#include "analysis/card/review.hpp"

namespace rollwise::impl {

// Chances of winning, and how a match went, as messages.

// "exact: both play to win"
Message describe(Basis basis, std::size_t players);

// "Red beats Blue, 254 to 231"; nothing until the game is over.
Message describe_result(const CardGame& game);

// Who did what, and how the winner's chance rose.
Message describe(const CardGame& game, const GameReview& review, const MatchReview::Moment& moment);

}  // namespace rollwise::impl
