#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/finding.hpp"
#include "core/game/card_game.hpp"
#include "core/game/ladder_game.hpp"

namespace rollwise::impl {

// A full card, or its total alone.
struct PlayedCard {
  std::string player;
  int total = 0;
  float bonus_share = 0;  // This is 1 with the bonus. On a card of columns, each counts by its weight.
  std::vector<std::int16_t> boxes;  // empty when only the total is known
};

PlayedCard played_card(std::string player, const Card& card);

// A game's seating and then each of its moves, as numbers that only serve to compare.
using Steps = std::vector<std::uint64_t>;

// One copy of a game, from a record or a sheet, with what tells it from other games and what it counts for.
struct PlayedGame {
  Place place;
  RuleSet rules;
  std::string id;
  std::string date;
  std::string table;                 // or the number that a sheet gives the game
  std::vector<std::string> players;  // also those whose cards are bad or not full
  std::vector<PlayedCard> cards;
  bool is_over = true;
  std::optional<int> won_at_once;  // by this one of the players
  Steps steps;                     // empty for a game from a sheet
  std::vector<Steps> former;       // what this copy is known to have been before
  bool was_ended = false;          // It stopped early, and so has no winner.
  std::vector<Finding> problems;   // with the cards that are not counted
};

PlayedGame played_game(const Place& place, const CardGame& game);
PlayedGame played_game(const Place& place, const LadderGame& game);

// Whether a full card under these rules is so unlikely to come twice that it tells a game from all others.
inline bool has_telling_cards(const CardRules& rules) {
  return rules.box_count() >= 8;
}

}  // namespace rollwise::impl
