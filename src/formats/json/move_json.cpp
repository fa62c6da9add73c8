#include "formats/json/move_json.hpp"

#include "formats/dice/dice_line.hpp"
#include "formats/records/ladder_record.hpp"

namespace rollwise::impl {
namespace {

void write_table_move(JsonWriter& json, const TableMove& move) {
  json.field("kind", move_kind_names[static_cast<std::size_t>(move.kind)]);
  if (!move.player.empty()) json.field("player", move.player);
  if (!move.faces.empty()) json.field("roll", move_text(move));
}

}  // namespace

CardMove read_typed_move(const JsonValue& object, const CardGame& game) {
  const CardRules& rules = game.rules();
  if (const auto kind = object.find("kind")) {
    object.allow_keys("kind player");
    return TableMove{static_cast<TableMove::Kind>(kind->choice(move_kind_names)), object.text_at("player")};
  }
  const int number = object.has("throw") ? static_cast<int>(object["throw"].whole_between(1, max_points)) : 0;
  if (const auto roll = object.find("roll")) {
    object.allow_keys(roll->is_flag() ? "roll" : "roll final_only throw");
    return roll->is_flag() && roll->flag() ? Throw()
                                           : Throw{parse_roll(roll->as_typed(), rules.hands()),
                                                   object.flag_at("final_only") || number > 0, number};
  }
  if (const auto box = object.find("announce")) {
    object.allow_keys("announce");
    return Announce{rules.find_announced(box->text())};
  }
  if (const auto kept = object.find("keep")) {
    object.allow_keys("keep");
    return Keep{parse_some_dice(kept->as_typed(), rules.hands().kind())};
  }
  object.allow_keys("box points extra throw roll keep");
  return Entered{rules.find_box(object["box"].text()), object.whole_at("points", max_points),
                 object.whole_at("extra", max_points), number};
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
    if (thrown->number > 0) json.field("throw", thrown->number);
  } else if (const auto* announced = std::get_if<Announce>(&move)) {
    json.field("announce", game.rules().boxes()[announced->box].id);
  } else if (const auto* kept = std::get_if<Keep>(&move)) {
    json.field("keep", kept->dice.text());
  } else if (const auto* event = std::get_if<TableMove>(&move)) {
    write_table_move(json, *event);
  } else {
    const auto& entered = std::get<Entered>(move);
    json.field("box", game.rules().boxes()[entered.box].id);
    json.field("points", entered.points);
    json.field("extra", entered.extra);
    if (entered.stopped_on > 0) json.field("throw", entered.stopped_on);
  }
}

void write_typed_move(JsonWriter& json, const LadderGame& /*game*/, const TableMove& move) {
  write_table_move(json, move);
}

}  // namespace rollwise::impl
