#include "engine/answers.hpp"

#include <algorithm>

#include "formats/dice/question_text.hpp"
#include "formats/json/best_json.hpp"
#include "formats/json/game_json.hpp"
#include "formats/json/party_json.hpp"
#include "formats/json/review_json.hpp"
#include "formats/json/rules_json.hpp"
#include "formats/json/solve_json.hpp"
#include "formats/rules/rule_file.hpp"
#include "platform/embedded.hpp"

namespace rollwise::impl {

std::vector<RuleSet> ShippedRules::all() {
  std::vector<RuleSet> rules;
  for (const EmbeddedFile& file : embedded_rules()) rules.push_back(shipped_rules(file.name));
  return rules;
}

int RollScores::plain_points(int box) const {
  // With all of a turn's throws left, none has been made that could earn a bonus.
  return rules.card()
      .on_throw({box, rules.card().points(roll, box)}, rules.card().throws(), rules.card().throws())
      .points;
}

Message Outlay::warning() const {
  const Message cost = estimate.cost.in_words(estimate.is_exact ? "task.mean" : "task.training");
  if (!estimate.is_within_reach) return Message("solve.never", cost);
  return estimate.cost.is_long() ? Message("solve.wait", cost) : Message();
}

void write_answer(JsonWriter& json, const ShippedRules& /*shipped*/) {
  write_shipped_rules(json);
}

void write_answer(JsonWriter& json, const RuleSet& rules) {
  write_rules(json, rules);
}

void write_answer(JsonWriter& json, const RollScores& scores) {
  write_score(json, scores.rules.card(), scores.roll);
}

void write_answer(JsonWriter& json, const RankedRoll& ranked) {
  write_rank(json, ranked.rules, ranked.roll);
}

void write_answer(JsonWriter& json, const RollComparison& rolls) {
  write_comparison(json, rolls.rules, rolls.first, rolls.second);
}

void write_answer(JsonWriter& json, const BestGame& game) {
  write_best_card(json, game.rules, game.rolls, game.card);
}

void write_answer(JsonWriter& json, const JudgedGame& game) {
  json.field("game", game.number);
  json.field("right", game.faults.empty());
  if (game.answer) {
    json.field("line", game.answer->place.line);
    json.values("answer", game.answer->numbers);
  }
  json.objects("faults", game.faults, [&](const Fault& fault) {
    json.field("kind", fault_kind_names[static_cast<std::size_t>(fault.kind)]);
    json.field("code", fault.reason.code);
    json.field("reason", fault.reason);
  });
  json.key("best").object([&] { write_best_card(json, game.rules, game.rolls, game.best); });
}

void write_answer(JsonWriter& json, const CardSums& sums) {
  const CardRules& rules = sums.rules.card();
  json.field("text", card_text(sums.card));
  write_card_sums(json, rules, sums.card);
  json.field("full", sums.card.is_full());
  if (rules.has_throws_in_hand()) json.field("saved", sums.saved);
  json.field("spare_throws", rules.spare_throws(sums.saved));
  if (rules.last_turn_throws() != rules.throws()) json.field("rolls", rules.throws(sums.card.state()));
  json.field("takes_granted_throw", !rules.counts_throws());
}

void write_answer(JsonWriter& json, const Simulated& simulated) {
  json.field("rules", simulated.rules.name());
  json.field("strategy", simulated.simulation.strategy_name());
  write_simulation(json, simulated.simulation, simulated.result);
}

void write_answer(JsonWriter& json, const Review& review) {
  write_review(json, review.game, review.findings);
  if (review.percentile_left_out) json.field("percentile_left_out", review.percentile_left_out);
}

void write_answer(JsonWriter& json, const Warnings& warnings) {
  json.objects("mistakes", warnings.mistakes,
               [&](const Decision& decision) { write_decision(json, warnings.rules.card(), decision); });
}

void write_answer(JsonWriter& json, const Puzzles& puzzles) {
  const CardRules& rules = puzzles.rules.card();
  json.objects("puzzles", puzzles.puzzles, [&](const Puzzle& puzzle) {
    const CardGame& game = puzzle.game;
    write_situation(json, rules, game.card(0).position(), game.in_hand());
    json.field("level", name_of(puzzle.level));
    json.key("tempting").object([&] { write_move(json, rules, puzzle.tempting); });
  });
}

void write_answer(JsonWriter& json, const TrendReport& report) {
  write_trends(json, report.players);
}

void write_answer(JsonWriter& json, const Copies& copies) {
  constexpr std::array likeness_names{"new", "same", "earlier", "later", "parted"};
  json.objects("copies", copies.verdicts, [&](const GameRegister::Verdict& verdict) {
    json.field("is", likeness_names[static_cast<std::size_t>(verdict.likeness)]);
    if (verdict.likeness != Likeness::is_new) json.field("beside", verdict.met);
  });
}

void write_answer(JsonWriter& json, const LadderGame& table) {
  write_table(json, table);
}

void write_answer(JsonWriter& json, const Event& event) {
  write_event(json, event);
}

}  // namespace rollwise::impl
