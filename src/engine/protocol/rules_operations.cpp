
#include "engine/protocol/operations.hpp"

namespace rollwise::impl {

namespace {

void describe_rules(const Call& call) {
  const RuleSet rules = call.rules();
  write_rules(call.json, rules);
  if (!rules.original().empty()) call.json.field("extends", rules.original());
  call.json.field("flattened", rules.flattened());
}

void print_sheet(const Call& call) {
  call.json.field("html", rule_sheet(call.rules(), call.json.language()));
}

void decode_text(const Call& call) {
  call.json.field("text", read_whole(read_text(call.request["text"]), max_record_bytes));
}

void score_roll(const Call& call) {
  const RuleSet rules = call.rules();
  write_score(call.json, rules.card(), parse_roll(call.request["roll"].as_typed(), rules.hands()));
}

void give_odds(const Call& call) {
  const RuleSet rules = call.rules();
  const auto from = call.request.find("from");
  Engine::odds(rules, call.request.whole_at("throws"),
               from ? std::optional(parse_roll(from->as_typed(), rules.hands())) : std::nullopt,
               call.request.texts_at("match"))
      .write(call.json);
}

}  // namespace

std::vector<Operation> rules_operations() {
  return {{"shipped", "", [](const Call& call) { write_shipped_rules(call.json); }},
          {"rules", "rules", describe_rules},
          {"sheet", "rules", print_sheet},
          {"decode", "text", decode_text},
          {"score", "rules roll", score_roll},
          {"odds", "rules throws from match", give_odds}};
}

}  // namespace rollwise::impl
