#include "analysis/identity/played_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/dice/random.hpp"

namespace rollwise::impl {

namespace {

std::uint64_t step_of(std::string_view text) {
  std::uint64_t mixed = 0;
  for (const unsigned char byte : text) mixed = Random(mixed, byte).next();
  return mixed;
}

std::uint64_t step_of(TableMove move) {
  std::sort(move.faces.begin(), move.faces.end());
  return step_of(fmt::format("{} {} {}", static_cast<int>(move.kind), fmt::join(move.faces, " "),
                             comparable_name(move.player)));
}

PlayedGame begun(const Place& place, const GameHeader& header) {
  std::string seating;
  for (const std::string& player : header.players) seating += comparable_name(player) + '\n';
  return {.place = place,
          .rules = header.rules,
          .id = header.id,
          .date = header.date,
          .table = header.table,
          .steps = {step_of(seating)}};
}

}  // namespace

PlayedCard played_card(std::string player, const Card& card) {
  PlayedCard played{std::move(player), card.total()};
  for (int column = 0; column < card.rules().column_count(); ++column)
    played.bonus_share +=
        card.sums(column).bonus > 0 ? static_cast<float>(card.rules().share_of_card(column)) : 0;
  played.boxes.reserve(card.rules().boxes().size());
  for (int box = 0; box < card.rules().box_count(); ++box)
    played.boxes.push_back(static_cast<std::int16_t>(card.points(box).value_or(0)));
  return played;
}

PlayedGame played_game(const Place& place, const CardGame& game) {
  PlayedGame played = begun(place, game.header());
  played.is_over = game.phase() == CardGame::Phase::over;
  played.was_ended = game.was_ended();
  if (game.won_at_once()) played.won_at_once = game.leaders()[0];
  for (int seat = 0; seat < game.player_count(); ++seat) {
    played.players.push_back(game.name(seat));
    if (played.is_over && !played.won_at_once && game.card(seat).is_full())
      played.cards.push_back(played_card(game.name(seat), game.card(seat)));
  }
  const auto add_turn = [&](int number) {
    const Turn& turn = game.turns()[number];
    if (turn.stopped_on > 0) played.steps.push_back(step_of(fmt::format("stop {}", turn.stopped_on)));
    for (std::size_t index = 0; index < turn.rolls.size(); ++index) {
      played.steps.push_back(step_of(fmt::format("throw {}", turn.rolls[index])));
      if (index == 0 && turn.announced)
        played.steps.push_back(step_of(fmt::format("announce {}", *turn.announced)));
      if (index < turn.keeps.size()) played.steps.push_back(step_of("keep " + turn.keeps[index].text()));
    }
    if (turn.fill)
      played.steps.push_back(
          step_of(fmt::format("{} {} {}", turn.fill->box, turn.fill->points, turn.fill->extra)));
  };
  game.for_each_entry(add_turn, [&](const TableMove& move) { played.steps.push_back(step_of(move)); });
  return played;
}

PlayedGame played_game(const Place& place, const LadderGame& game) {
  PlayedGame played = begun(place, game.header());
  played.players = game.header().players;
  played.is_over = game.referee().is_over();
  for (const TableMove& move : game.moves()) played.steps.push_back(step_of(move));
  return played;
}

}  // namespace rollwise::impl
