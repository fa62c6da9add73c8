#pragma once

#include <array>

#include "core/game/fair_play.hpp"
#include "formats/json/json_writer.hpp"

namespace rollwise::impl {

// Writes the schema's `FairDice`, if a server threw the dice of this game of either kind.
void write_fair_dice(JsonWriter& json, const auto& game) {
  const std::optional<FairDice>& dice = game.header().fair_dice;
  const std::optional<DiceCheck> check = check_dice(game);
  if (!dice || !check) return;
  const auto write_pledge = [&](const FairDice::Pledge& pledge) {
    json.field("text", pledge.text);
    json.field("first_throw", pledge.first_throw);
  };
  json.key("fair_dice").object([&] {
    json.field("verdict", std::array{"sealed", "fair", "unfair"}[static_cast<std::size_t>(check->verdict)]);
    json.field("text", check->text);
    json.key("seal").object([&] { write_pledge(dice->seal); });
    json.objects("values", dice->values, write_pledge);
  });
}

}  // namespace rollwise::impl
