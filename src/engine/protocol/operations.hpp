#pragma once

#include <string_view>
#include <vector>

#include "engine/protocol.hpp"

namespace rollwise::impl {

// Holds one request while it is answered.
struct Exchange {
  const Engine& engine;
  const JsonValue& request;
  JsonWriter& json;  // This takes the fields of the answer.

  // Gives the request's rules, which are a shipped name or the text of a rule file.
  [[nodiscard]] RuleSet rules() const { return read_rules(request["rules"]); }
  void answer(const auto& answer) const { write_answer(json, answer); }
};

// Ties an `op` of the schema to the function that reads its request and writes its answer.
struct Operation {
  std::string_view name;
  std::string keys;  // Its request may have these, which stand between spaces.
  void (*answer)(const Exchange&);
};

std::vector<Operation> question_operations();
std::vector<Operation> best_operations();
std::vector<Operation> game_operations();

// Reads the schema's `Text`. One without a name is called by its key.
TextInput read_text(const JsonValue& text);
void write_fault(JsonWriter& json, const Place& place, const Message& cause);

}  // namespace rollwise::impl
