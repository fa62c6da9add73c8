#pragma once

#include <string>

#include "analysis/party/event.hpp"
#include "formats/json/json_writer.hpp"

namespace rollwise::impl {

// docs/formats.md lists the keys and their codes.

// Which of two rolls is the better, and why.
void write_comparison(JsonWriter& json, const LadderRules& rules, RollId first, RollId second);
// What the move with this index did.
void write_ruling(JsonWriter& json, const LadderGame& game, std::size_t move);
// A table as it stands, with its ledger, its last move and the story of the champion prize.
void write_table(JsonWriter& json, const LadderGame& game);
// `moves`: every ruling.
void write_moves(JsonWriter& json, const LadderGame& game);
// What the roll takes while the stock lasts, and the champion prize if it contends for that.
void write_wins(JsonWriter& json, const LadderRules& rules, RollId roll);
void write_event(JsonWriter& json, const Event& event);

}  // namespace rollwise::impl
