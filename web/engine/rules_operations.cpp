// Questions about rule files and plain text.
#include "operations.hpp"
#include "formats/json/rules_json.hpp"

namespace rollwise::impl::web {
namespace {

void list_rules(const Request& /*request*/, JsonWriter& json) {
  write_shipped_rules(json);
}

void describe_rules(const Request& request, JsonWriter& json) {
  const RuleSet rules = request.rules();
  write_rules(json, rules);
  if (!rules.original().empty()) json.field("extends", rules.original());
  json.field("flattened", rules.flattened());
}

void decode_text(const Request& request, JsonWriter& json) {
  constexpr std::size_t most_bytes = std::size_t{4} << 20;
  json.field("text", read_whole(request.input("text"), most_bytes));
}

}  // namespace

std::span<const Operation> rules_operations() {
  static constexpr Operation operations[] = {
      {"shipped", list_rules}, {"rules", describe_rules}, {"decode", decode_text}};
  return operations;
}

}  // namespace rollwise::impl::web
