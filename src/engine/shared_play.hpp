#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/engine.hpp"

// What a referee needs to know of a game that is played from several phones.
namespace rollwise::impl {

const GameHeader& header_of(const Game& game);
std::vector<std::string> players_of(const Game& game);
std::string record_of(const Game& game);
bool is_over(const Game& game);
bool is_bots_turn(const Game& game);

// Says whose part of a game an edit has changed. Both lists go by the seats before it.
struct Touched {
  std::vector<bool> turns;  // What a bot plays is no person's doing, and is left out.
  std::vector<bool> seats;  // A name, a skip, leaving or joining. A new order or an early end touches all.
};
Touched touched_between(const Game& before, const Game& after);

// These three do nothing to a game of real dice.

// From the next throw on, the dice follow from this secret. A record shows only its hash.
void seal_dice(Game& game, const std::string& secret);
// Gives an opened record its secret again. Once the game is over, its record reveals it.
void restore_secret(Game& game, const std::string& secret);
// Mixes a player's value into every later throw, while there is room for one.
void mix_into_dice(Game& game, const std::string& value);

// Gives a final that is under way, after a change at one of its party's tables. It goes on if a champion was
// only renamed, or if another table has found one. Otherwise this gives nothing, and it must be played again.
std::optional<Table> final_after_change(Table final, const Event& before, const Event& after);

}  // namespace rollwise::impl
