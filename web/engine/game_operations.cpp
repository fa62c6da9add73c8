// Starting and opening games of either kind. A game is its record: each request brings the whole text.
#include "formats/records/card_record.hpp"
#include "core/game/player_names.hpp"
#include "game_views.hpp"
#include "operations.hpp"

namespace rollwise::impl::web {
namespace {

void write_opened(JsonWriter& json, RecordText record) {
  if (record.header.rules.is_ladder()) {
    write_view(json, LadderGame(std::move(record)));
  } else {
    write_view(json, read_card_game(std::move(record)));
  }
}

void open_game(const Request& request, JsonWriter& json) {
  write_opened(json, read_record_text(request.input("record")));
}

void start_game(const Request& request, JsonWriter& json) {
  RecordHeader header{.rules = request.rules(),
                      .players = request.texts("players"),
                      .bots = request.texts("bots"),
                      .date = request.text("date"),
                      .table = request.text_or_empty("table"),
                      .champions_only = request.flag("champions_only")};
  // As text, because JSON's numbers hold only 53 bits.
  if (request.has("seed")) header.seed = std::stoull(request.text("seed"));
  check_names(header.players);
  try {
    // Read back from its text, so that no game starts that could not be opened again.
    write_opened(json, read_record_text(TextInput::from_text("record", write_record_text(header, {}))));
  } catch (const Error& error) {
    throw Error(error.cause());  // its place is in a text that the player has not seen
  }
}

}  // namespace

std::span<const Operation> game_operations() {
  static constexpr Operation operations[] = {{"open", open_game}, {"start", start_game}};
  return operations;
}

}  // namespace rollwise::impl::web
