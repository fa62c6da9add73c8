#include "solve/odds.hpp"

#include <algorithm>
#include <cmath>

#include "solve/turn/keep_values.hpp"

namespace rollwise::impl {
namespace {

Odds odds_of(std::string id, const TurnGraph& graph, const OddsQuestion& question, const auto& is_made) {
  const Hands& hands = graph.hands();
  KeepValues values(graph);
  for (int roll = 0; roll < hands.roll_count(); ++roll) values.stop_values()[roll] = is_made(roll) ? 1 : 0;
  values.compute(question.throws);

  Odds odds{std::move(id), values.keep(hands.empty(), question.throws)};
  if (question.from) {
    // No keep is named only when the roll makes it, or when nothing can.
    const auto keep = values.best_keep(*question.from, question.throws);
    odds.keep = hands.dice(keep.value_or(*question.from));
    odds.chance = keep ? values.keep(*keep, question.throws) : values.stop(*question.from, 0);
  }
  odds.chance = std::min(odds.chance, 1.0);
  if (question.throws == 1) {
    // At most 9^8 outcomes, so rounding the chance recovers the count exactly.
    odds.count = std::llround(odds.chance * static_cast<double>(hands.outcomes()));
    odds.chance = static_cast<double>(*odds.count) / static_cast<double>(hands.outcomes());
  }
  return odds;
}

}  // namespace

std::vector<Odds> compute_odds(const RuleSet& rules, const OddsQuestion& question) {
  if (question.throws < 1 || question.throws > max_odds_throws) fail("position.odds-throws", max_odds_throws);
  const TurnGraph graph(rules.hands());
  std::vector<Odds> all;
  const auto add = [&](std::string id, const auto& is_made) {
    all.push_back(odds_of(std::move(id), graph, question, is_made));
  };
  if (const auto& match = question.match) {
    std::string id;
    for (const Pattern& pattern : match->any_of) id += (id.empty() ? "" : ",") + pattern.text();
    add(id, [&](int roll) { return match->best_match(rules.hands().dice(roll)).has_value(); });
  } else if (rules.is_ladder()) {
    for (int rank = 0; rank < std::ssize(rules.ladder().ranks()); ++rank) {
      add(rules.ladder().ranks()[rank].id, [&](int roll) { return rules.ladder().rank_of(roll) == rank; });
    }
  } else {
    for (int box = 0; box < rules.card().row_count(); ++box) {
      add(rules.card().rows()[box].id, [&](int roll) { return rules.card().points(roll, box) > 0; });
    }
  }
  return all;
}

}  // namespace rollwise::impl
