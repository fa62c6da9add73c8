#pragma once

#include <cstdint>
#include <vector>

#include "core/game/card_game.hpp"

namespace rollwise::impl {

class Solver;

// A moment of a bot's game with one clearly best move, in which most bots of the level make a worse one.
struct Puzzle {
  CardGame game;  // It stops with the dice in hand.
  Level level = Level::beginner;
  Move tempting;
};

// Gives a puzzle for each of the levels, which must be weak ones. One seed gives the same puzzles everywhere.
// Where the rules have no puzzle so hard it gives an easier one, and where they have none at all, none.
std::vector<Puzzle> make_puzzles(Solver& solver, std::uint64_t seed, const std::vector<Level>& levels);

}  // namespace rollwise::impl
