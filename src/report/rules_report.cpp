#include "report/rules_report.hpp"

#include <array>

#include "rules/shipped.hpp"

namespace rollwise {
namespace {

void write_condition(JsonWriter& json, const Condition& condition) {
  json.key("match").array([&] {
    for (const Pattern& pattern : condition.any_of) json.value(pattern.text());
  });
  json.field("total", condition.total);
}

void write_card_game(JsonWriter& json, const CardRules& rules) {
  json.field("rolls", rules.throws());
  json.numbered_objects("boxes", rules.box_count(), [&](int index) {
    const Box& box = rules.boxes()[index];
    write_entry(json, box);
    json.values("possible_points", rules.possible_points(index));
    if (box.scoring == Box::Scoring::face) {
      json.field("face", box.face);
      return;
    }
    write_condition(json, box.condition);
    if (box.scoring == Box::Scoring::fixed) {
      json.field("points", box.fixed_points);
    } else {
      json.field("points", box.scoring == Box::Scoring::sum ? "sum" : "matched");
    }
  });
  if (const Bonus& bonus = rules.bonus(); bonus.points > 0) {
    json.key("bonus").object([&] {
      json.field("threshold", bonus.threshold);
      json.field("points", bonus.points);
    });
  }
  if (const Joker& joker = rules.joker(); joker.box >= 0) {
    json.key("joker").object([&] {
      json.field("box", rules.boxes()[joker.box].id);
      json.field("rule", std::array{"forced", "free", "none"}[static_cast<std::size_t>(joker.rule)]);
      json.field("extra", joker.extra);
    });
  }
}

void write_ladder_game(JsonWriter& json, const LadderRules& rules) {
  json.objects("ranks", rules.ranks(), [&](const Rank& rank) {
    write_entry(json, rank);
    write_condition(json, rank.condition);
    if (rank.prize >= 0) json.field("prize", rules.prizes()[rank.prize].id);
  });
  json.objects("prizes", rules.prizes(), [&](const Prize& prize) {
    write_entry(json, prize);
    json.field("count", prize.count);
  });
}

void write_identity(JsonWriter& json, const RuleSet& rules) {
  if (!rules.shipped_name().empty()) json.field("id", rules.shipped_name());
  json.field("name", rules.name());
  json.field("about", rules.about());
  json.field("kind", rules.is_ladder() ? "ladder" : "card");
  json.field("dice", rules.hands().kind().count);
  json.field("sides", rules.hands().kind().sides);
}

}  // namespace

void write_entry(JsonWriter& json, const Entry& entry) {
  json.field("id", entry.id);
  json.key("names").object([&] {
    json.field("en", entry.english);
    if (!entry.chinese.empty()) json.field("zh", entry.chinese);
  });
}

void write_rules(JsonWriter& json, const RuleSet& rules) {
  write_identity(json, rules);
  rules.is_ladder() ? write_ladder_game(json, rules.ladder()) : write_card_game(json, rules.card());
}

void write_shipped_rules(JsonWriter& json) {
  json.objects("rules", shipped_files(),
               [&](const ShippedFile& file) { write_identity(json, RuleSet::shipped(file.name)); });
}

void write_score(JsonWriter& json, const CardRules& rules, RollId roll) {
  json.field("roll", rules.hands().dice(roll).text());
  json.numbered_objects("boxes", rules.box_count(), [&](int box) {
    json.field("id", rules.boxes()[box].id);
    json.field("points", rules.points(roll, box));
  });
}

void write_rank(JsonWriter& json, const LadderRules& rules, RollId roll) {
  const int index = rules.rank_of(roll);
  const Rank& rank = rules.ranks()[index];
  json.field("rank", index);
  write_entry(json, rank);
  json.field("roll", rules.hands().dice(roll).text());
  if (rank.prize >= 0) json.field("prize", rules.prizes()[rank.prize].id);
  json.field("count", rules.ways(index));
  json.field("of", rules.hands().outcomes());
}

}  // namespace rollwise
