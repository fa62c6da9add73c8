#pragma once

#include <span>
#include <string_view>

#include "formats/json/json_writer.hpp"
#include "request.hpp"

namespace rollwise::impl::web {

// Reads a request, calls the library, and writes the fields of the answer.
struct Operation {
  std::string_view name;
  void (*answer)(const Request&, JsonWriter&);
};

std::span<const Operation> rules_operations();
std::span<const Operation> best_operations();
std::span<const Operation> game_operations();
std::span<const Operation> card_operations();
std::span<const Operation> party_operations();
std::span<const Operation> solve_operations();

}  // namespace rollwise::impl::web
