#include "formats/json/best_json.hpp"

#include <array>

namespace rollwise::impl {

void write_best_card(JsonWriter& json, const CardRules& rules, std::span<const RollId> game,
                     const FilledCard& card) {
  json.field("total", card.total);
  json.field("bonus", card.bonus);
  json.numbered_objects("boxes", rules.box_count(), [&](int box) {
    json.field("id", rules.boxes()[box].id);
    json.field("points", card.points[box]);
    json.field("round", card.round[box] + 1);
    json.field("roll", rules.hands().dice(game[card.round[box]]).text());
  });
}

void write_checked_game(JsonWriter& json, const CardRules& rules, const CheckedGame& game) {
  json.field("game", game.number);
  json.field("right", game.faults.empty());
  if (game.answer) {
    json.field("line", game.answer->place.line);
    json.values("answer", game.answer->numbers);
  }
  json.objects("faults", game.faults, [&](const Fault& fault) {
    json.field("kind", fault_kind_names[static_cast<std::size_t>(fault.kind)]);
    json.field("code", fault.reason.code);
    json.field("reason", fault.reason);
  });
  json.key("best").object([&] { write_best_card(json, rules, game.rolls, game.best); });
}

}  // namespace rollwise::impl
