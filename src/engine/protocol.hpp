#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/engine.hpp"

namespace rollwise::impl {

// Gives the reply to one request of protocol/schema.yaml. It opens no file, and every failure is a reply.
std::string answer_request(const Engine& engine, std::string_view request,
                           const Language& language = Language::english());

// A server keeps its games open, and so takes these parts of a request one by one.

// Reads the schema's `RulesSource` and `OfGame`.
RuleSet read_rules(const JsonValue& source);
Game read_game(const Engine& engine, const JsonValue& object);
// Makes the edit that a request asks for, whose `op` is `apply`, `mend`, `correct`, `undo` or `redo`, and
// writes its `change`. A mend that meets a `conflict` writes that, and gives nothing.
std::optional<Change> edit_game(Game& game, const JsonValue& request, JsonWriter& json);
// Writes the game's `history`, with no more than so many of the latest edits each way.
void write_history(JsonWriter& json, const Game& game, std::size_t most = SIZE_MAX);

// Gives the reply that reports a failure. The `id` is JSON.
std::string error_reply(const Failure& error, const Language& language, const std::string& id = {});

// Gives advice on one line of a stream, which is a request without `op` and `rules`, or else a bare roll. It
// sets `id` to the request's own before anything else can fail.
Advice answer_advice_line(const Engine& engine, const RuleSet& rules, const AdviceRequest& defaults,
                          std::string_view line, std::optional<JsonValue>& id);

// Gives `answer` each line that is not blank, until the input ends. If that fails or the line is too long,
// `refuse` gets the failure with the line's place, and the next line is read.
void serve_lines(TextInput input, std::size_t longest_line,
                 const std::function<void(std::string_view)>& answer,
                 const std::function<void(const Failure&)>& refuse);

}  // namespace rollwise::impl
