#include "game_views.hpp"

#include "analysis/card/autoplay.hpp"
#include "formats/records/card_record.hpp"
#include "formats/json/game_json.hpp"
#include "formats/json/party_json.hpp"
#include "formats/json/rules_json.hpp"

namespace rollwise::impl::web {
namespace {

void write_record(JsonWriter& json, const RecordHeader& header, const std::string& text) {
  const RuleSet& rules = header.rules;
  json.field("record", text);
  json.field("date", header.date);
  json.field("screen_dice", header.seed.has_value());
  json.key("rules").object([&] { write_rules(json, rules); });
  json.key("source");
  rules.shipped_name().empty() ? json.object([&] { json.field("toml", rules.flattened()); })
                               : json.value(rules.shipped_name());
}

}  // namespace

void write_view(JsonWriter& json, const CardGame& game) {
  write_record(json, game.header(), write_card_game(game));
  json.key("state").object([&] {
    write_game(json, game);
    json.field("over", game.phase() == CardGame::Phase::over);
    CardGame earlier = game;
    json.field("can_undo", undo(earlier));
    // Dice that were kept stay on one side after the throw, as they do on a table.
    if (game.phase() == CardGame::Phase::decision && game.throws_made() > 1)
      json.field("kept", game.turns().back().keeps.back().text());
  });
}

void write_view(JsonWriter& json, const LadderGame& game) {
  write_record(json, game.header(), game.text());
  json.key("state").object([&] { write_table(json, game); });
}

}  // namespace rollwise::impl::web
