// Writes the answers that come of solving a position or a game.
#include "formats/json/solve_json.hpp"

#include <algorithm>

#include "engine/answers.hpp"
#include "formats/words/card_words.hpp"
#include "formats/words/coach_words.hpp"

namespace rollwise::impl {
namespace {

void write_option(JsonWriter& json, const CardRules& rules, const Option& option) {
  write_move(json, rules, option.move);
  json.field("expected", option.expected);
  json.field("loss", option.loss);
  json.field("chance", option.chance);
}

void write_insight(JsonWriter& json, const CardRules& rules, const Insight& insight) {
  if (const auto& prospect = insight.prospect) {
    json.objects("aims", prospect->aims, [&](const Aim& aim) {
      json.field("box", rules.boxes()[aim.box].id);
      json.field("chance", aim.chance);
      json.field("points", aim.points);
    });
    json.field("bonus_chance", prospect->bonus_chance);
  }
  if (insight.reason) json.field("reason", describe(rules, *insight.reason));
}

void write_box_result(JsonWriter& json, const Entry& box, const CardOutlook::BoxResult& result) {
  json.field("id", box.id);
  json.field("mean", result.mean);
  json.field("zeroed", result.zeroed);
  json.values("rounds", result.rounds);
}

void write_disagreements(JsonWriter& json, const CardRules& rules,
                         const std::vector<Disagreement>& disagreements) {
  json.objects("disagreements", disagreements, [&](const Disagreement& disagreement) {
    json.field("roll", rules.hands().dice(disagreement.roll).text());
    json.key("for_target").object([&] { write_option(json, rules, disagreement.for_goal); });
    json.key("for_mean").object([&] { write_option(json, rules, disagreement.for_mean); });
  });
}

void write_outlook(JsonWriter& json, const CardRules& rules, const CardState& state,
                   const CardOutlook& outlook) {
  json.field("bonus_chance", outlook.bonus_chance());
  if (!rules.bonus().steps.empty())
    json.values("step_chances", std::span(outlook.milestone_chances).subspan(1));
  json.field("mean_extras", outlook.mean_extras);
  if (rules.spread_boxes() != 0) json.field("mean_spreads", outlook.mean_spreads);
  json.key("boxes").array([&] {
    for (int box = 0; box < rules.box_count(); ++box) {
      if (!rules.is_open(state, box)) continue;
      json.object([&] {
        write_box_result(json, rules.boxes()[box], outlook.boxes[box]);
        json.field("hardly_matters", hardly_matters(rules, outlook, box));
      });
    }
  });
  write_distribution(json, outlook.scores);
}

}  // namespace

void write_answer(JsonWriter& json, const Advice& advice) {
  const CardRules& rules = advice.rules.card();
  const Question& question = advice.question;
  json.field("roll", rules.hands().dice(question.in_hand.roll).text());
  const CardState state = question.position.state;
  const int rolls_left = question.in_hand.rolls_left;
  json.field("rolls_left", std::max(rolls_left, 0));
  if (rules.has_throws_in_hand()) json.field("saved", state.saved + std::min(rolls_left, 0));
  if (const Message remark = remark_on_throws(rules, state, question.in_hand, advice.options[0].move))
    json.field("remark", remark);
  write_exactness(json, advice.error);
  json.field("target", question.goal.target);
  if (!question.goal.opponents.empty())
    write_basis(json, rules, question.goal.basis, question.goal.opponents.size() + 1);
  if (advice.level) json.field("level", name_of(*advice.level));
  json.numbered_objects("options", advice.options.size(), [&](int place) {
    write_option(json, rules, advice.options[place]);
    if (!advice.insights.empty()) write_insight(json, rules, advice.insights[place]);
  });
}

void write_answer(JsonWriter& json, const Solution& solution) {
  const auto& [rules, position, target, outlook, expected, skill, margin] = solution;
  json.field("rules", rules.name());
  json.field("expected", expected);
  json.field("exact", !margin);
  if (margin) json.values("interval", std::array{expected - *margin, expected + *margin});
  if (outlook) write_outlook(json, rules.card(), position.state, *outlook);
  json.field("skill", skill);
  if (outlook && skill) json.field("skill_text", skill_against_luck(*skill, outlook->scores));
  if (!target) return;
  json.field("target", target->points);
  json.field("chance", target->chance);
  json.field("chance_for_mean", target->chance_for_mean);
  write_disagreements(json, rules.card(), target->disagreements);
}

void write_answer(JsonWriter& json, const Trained& trained) {
  json.field("rules", trained.rules.name());
  json.field("games", trained.games);
  json.seed(trained.seed);
  json.field("expected", trained.mean);
  json.values("interval", std::array{trained.mean - trained.margin, trained.mean + trained.margin});
  write_exactness(json, trained.error);
  json.field("optimum", trained.optimum);
  json.field("bytes", trained.file.size());
  json.field("in_use", !trained.optimum && trained.games_in_use == trained.games);
}

void write_answer(JsonWriter& json, const DuelSolution& solution) {
  json.field("rules", solution.rules.name());
  json.field("chance", solution.chance);
}

// The first game's figures stand at the top, and the second's under `compare`.
void write_answer(JsonWriter& json, const RulesComparison& answer) {
  const GameComparison& comparison = answer.figures;
  const auto write_side = [&](std::size_t side) {
    json.field("rules", answer.rules[side].name());
    json.field("expected", comparison.expected[side]);
    json.field("bonus_chance", comparison.bonus_chance[side]);
    json.field("mean_bonus", comparison.mean_bonus[side]);
    json.field("mean_extras", comparison.mean_extras[side]);
    json.key("boxes").array([&] {
      for (const GameComparison::Row& row : comparison.rows) {
        if (const auto& result = row.results[side])
          json.object([&] { write_box_result(json, row.box, *result); });
      }
    });
  };
  write_side(0);
  json.key("compare").object([&] { write_side(1); });
}

void write_answer(JsonWriter& json, const Outlay& outlay) {
  const Estimate& estimate = outlay.estimate;
  json.field("rules", outlay.rules.name());
  json.field("seconds", estimate.cost.seconds);
  json.field("bytes", estimate.cost.bytes);
  json.field("within_reach", estimate.is_within_reach);
  json.field("first_round", estimate.is_within_reach ? outlay.round : outlay.rules.card().box_count() + 1);
  json.field("exact", estimate.is_exact);
  if (const Message text = outlay.warning()) json.field("warning", text);
}

void write_answer(JsonWriter& json, const OddsAnswer& answer) {
  const Hands& hands = answer.rules.hands();
  json.field("throws", answer.question.throws);
  if (answer.question.from) json.field("from", hands.dice(*answer.question.from).text());
  json.objects("outcomes", answer.odds, [&](const Odds& outcome) {
    json.field("id", outcome.id);
    json.field("chance", outcome.chance);
    json.field("count", outcome.count);
    if (outcome.count) json.field("of", hands.outcomes());
    if (outcome.keep) json.field("keep", outcome.keep->text());
  });
}

}  // namespace rollwise::impl
