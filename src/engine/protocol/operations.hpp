#pragma once

#include <string_view>
#include <vector>

#include "engine/engine.hpp"
#include "formats/json/json_value.hpp"

namespace rollwise::impl {

struct Call {
  const Engine& engine;
  const JsonValue& request;
  JsonWriter& json;  // takes the fields of the answer

  // A shipped name, or the text of a rule file.
  [[nodiscard]] RuleSet rules() const;
};

struct Operation {
  std::string_view name;
  std::string keys;  // that its request may have, between spaces
  void (*answer)(const Call&);
};

std::vector<Operation> rules_operations();
std::vector<Operation> best_operations();
std::vector<Operation> solve_operations();
std::vector<Operation> game_operations();
std::vector<Operation> party_operations();

// The schema's `Text`. One without a name is called by its key.
TextInput read_text(const JsonValue& text);
std::uint64_t read_seed(const JsonValue& seed);
void write_fault(JsonWriter& json, const Place& place, const Message& cause);

// Fails if the record is of the other kind of game.
template <class Kind>
Kind open_as(const Engine& engine, const JsonValue& record) {
  Game game = engine.open(read_text(record));
  if (auto* wanted = std::get_if<Kind>(&game)) return std::move(*wanted);
  const auto& other = std::get<std::conditional_t<std::is_same_v<Kind, Match>, Table, Match>>(game);
  const RuleSet& rules = other.header().rules;
  fail(Place{other.source()}, rules.is_ladder() ? "rules.needs-card" : "rules.needs-ladder", rules.name());
}

}  // namespace rollwise::impl
