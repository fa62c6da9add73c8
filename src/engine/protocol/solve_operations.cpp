#include "engine/protocol/operations.hpp"
#include "formats/json/question_json.hpp"

namespace rollwise::impl {

namespace {

void solve(const Call& call) {
  const RuleSet rules = call.rules();
  const Position position =
      read_position(call.request, rules.card()).value_or(Position{rules.card().empty_card()});
  call.engine
      .solve(rules, position, call.request.flag_at("distribution"),
             call.request.whole_at("target", max_target))
      .write(call.json);
}

void give_advice(const Call& call) {
  const RuleSet rules = call.rules();
  const Question opening{{rules.card().empty_card()}, {.rolls_left = rules.card().throws() - 1}};
  call.engine.advise(rules, read_question(call.request, rules.card(), opening)).write(call.json);
}

void give_hint(const Call& call) {
  open_as<Match>(call.engine, call.request["record"]).hint().write(call.json);
}

void review(const Call& call) {
  const auto match = open_as<Match>(call.engine, call.request["record"]);
  Review review = match.review();
  match.place_totals(review, call.request.flag_at("percentiles"));
  review.write(call.json);
}

void follow_trends(const Call& call) {
  std::vector<Match> matches;
  for (const JsonValue& record : call.request["games"].items())
    matches.push_back(open_as<Match>(call.engine, record));
  write_trends(call.json, call.engine.trends(matches));
}

}  // namespace

std::vector<Operation> solve_operations() {
  const std::string position = "rules " + std::string(position_keys) + ' ';
  return {{"solve", position + "distribution target", solve},
          {"advise", position + std::string(question_keys), give_advice},
          {"hint", "record", give_hint},
          {"review", "record percentiles", review},
          {"trends", "games", follow_trends}};
}

}  // namespace rollwise::impl
