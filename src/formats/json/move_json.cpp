#include "formats/json/move_json.hpp"

#include "formats/dice/dice_line.hpp"
#include "formats/records/ladder_record.hpp"

namespace rollwise::impl {

CardMove read_typed_move(const JsonValue& object, const CardGame& game) {
  const CardRules& rules = game.rules();
  if (const auto roll = object.find("roll")) {
    object.allow_keys(roll->is_flag() ? "roll" : "roll final_only");
    return roll->is_flag() && roll->flag()
               ? Throw()
               : Throw{parse_roll(roll->as_typed(), rules.hands()), object.flag_at("final_only")};
  }
  if (const auto kept = object.find("keep")) {
    object.allow_keys("keep");
    return Keep{parse_some_dice(kept->as_typed(), rules.hands().kind())};
  }
  object.allow_keys("box points extra roll keep");
  return Entered{rules.find_box(object["box"].text()), object.whole_at("points", max_points),
                 object.whole_at("extra", max_points)};
}

TableMove read_typed_move(const JsonValue& object, const LadderGame& game) {
  object.allow_keys("kind player roll");
  TableMove move{static_cast<LadderMove::Kind>(object["kind"].choice(move_kind_names)),
                 object.text_at("player")};
  if (move.kind != LadderMove::Kind::roll) object.allow_keys("kind player");
  const auto roll = object.find("roll");
  if (!roll) return move;
  parse_roll(roll->as_typed(), game.rules().hands());  // so that no word passes for the dice
  return parse_table_move(move.player, roll->as_typed(), game.rules().hands());
}

void write_typed_move(JsonWriter& json, const CardGame& game, const CardMove& move) {
  if (const auto* thrown = std::get_if<Throw>(&move)) {
    thrown->roll ? json.field("roll", game.rules().hands().dice(*thrown->roll).text())
                 : json.field("roll", true);
    if (thrown->is_final_only) json.field("final_only", true);
  } else if (const auto* kept = std::get_if<Keep>(&move)) {
    json.field("keep", kept->dice.text());
  } else {
    const auto& entered = std::get<Entered>(move);
    json.field("box", game.rules().boxes()[entered.box].id);
    json.field("points", entered.points);
    json.field("extra", entered.extra);
  }
}

void write_typed_move(JsonWriter& json, const LadderGame& /*game*/, const TableMove& move) {
  json.field("kind", move_kind_names[static_cast<std::size_t>(move.kind)]);
  if (!move.player.empty()) json.field("player", move.player);
  if (!move.faces.empty()) json.field("roll", move_text(move));
}

}  // namespace rollwise::impl
