#include "formats/json/rules_json.hpp"

#include <array>
#include <set>

#include "core/game/card_layout.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/words/card_words.hpp"
#include "formats/words/ladder_words.hpp"
#include "platform/embedded.hpp"

namespace rollwise::impl {
namespace {

void write_condition(JsonWriter& json, const Condition& condition) {
  json.key("match").array([&] {
    for (const Pattern& pattern : condition.any_of) json.value(pattern.text());
  });
  const std::optional<Total>& total = condition.total;
  if (!total) return;
  if (total->least == total->most) {
    json.field("total", total->least);
    return;
  }
  json.key("total").object([&] {
    if (total->least > 0) json.field("min", total->least);
    if (total->most < Total::no_limit) json.field("max", total->most);
  });
}

// As a rule file has it.
std::string formula(const Box& box) {
  return (box.factor > 1 ? std::to_string(box.factor) + " * " : "") +
         (box.scoring == Box::Scoring::sum ? "sum" : "matched") +
         (box.fixed_points > 0 ? " + " + std::to_string(box.fixed_points) : "");
}

void write_in_words(JsonWriter& json, const char* key, const std::vector<Message>& sentences) {
  json.objects(key, sentences, [&](const Message& sentence) {
    // A browser fetches only the catalogue that is asked for, beside the two that it has.
    for (const std::string_view tag : std::set<std::string_view>{"en", "zh", json.language().tag()})
      json.field(tag, Language::named(tag)(sentence));
  });
}

void write_order(JsonWriter& json, Order order) {
  if (order != Order::free) json.field("order", order == Order::down ? "down" : "up");
}

void write_columns(JsonWriter& json, const CardRules& rules) {
  json.objects("columns", rules.columns(), [&](const ColumnRule& column) {
    write_entry(json, column);
    write_order(json, column.order);
    if (column.times > 1) json.field("times", column.times);
    if (column.announce) json.field("announce", true);
    if (column.by_hand) json.field("by_hand", true);
  });
}

void write_card_game(JsonWriter& json, const CardRules& rules) {
  json.field("rolls", rules.throws());
  if (rules.counted_dice() < rules.hands().kind().count) json.field("counted_dice", rules.counted_dice());
  if (rules.last_turn_throws() != rules.throws()) json.field("last_turn_rolls", rules.last_turn_throws());
  rules.has_columns() ? write_columns(json, rules) : write_order(json, rules.order(0));
  if (const SpreadRule& spread = rules.spread(); spread.high >= 0) {
    json.key("spread").object([&] {
      json.field("high", rules.rows()[spread.high].id);
      json.field("low", rules.rows()[spread.low].id);
      if (spread.times >= 0) json.field("times", rules.rows()[spread.times].id);
      json.field("text", describe_spread(rules));
    });
  }
  if (rules.saves_throws()) json.field("saved_throws", true);
  if (rules.bonus_throws() > 0) json.field("bonus_throws", rules.bonus_throws());
  json.numbered_objects("boxes", rules.box_count(), [&](int index) {
    const Box& box = rules.boxes()[index];
    write_entry(json, box);
    if (rules.has_columns()) {
      json.field("column", rules.columns()[rules.column_of(index)].id);
      json.key("row").object([&] { write_entry(json, rules.rows()[rules.row_of(index)]); });
    }
    json.values("possible_points", rules.possible_points(index));
    if (rules.remark_on(index, 0) && !rules.is_low(index)) json.field("always_scores", true);
    if (!box.throw_bonus.empty()) json.values("throw_bonus", box.throw_bonus);
    if (box.first_throw_wins) json.field("first_throw_wins", true);
    if (box.needs >= 0) json.field("needs", rules.boxes()[box.needs].id);
    if (box.scoring == Box::Scoring::face) {
      json.field("face", box.face);
      return;
    }
    write_condition(json, box.condition);
    if (box.scoring == Box::Scoring::fixed) {
      json.field("points", box.fixed_points);
    } else if (box.scoring == Box::Scoring::by_pattern) {
      json.values("points", box.pattern_points);
    } else {
      json.field("points", formula(box));
    }
  });
  if (const Bonus& bonus = rules.bonus(); bonus.points > 0) {
    json.key("bonus").object([&] {
      json.field("threshold", bonus.threshold);
      json.field("points", bonus.points);
      if (bonus.steps.empty()) return;
      json.objects("steps", bonus.steps, [&](const BonusStep& step) {
        json.field("threshold", step.threshold);
        json.field("points", step.points);
      });
    });
  }
  if (const Joker& joker = rules.joker(); joker.box >= 0) {
    json.key("joker").object([&] {
      json.field("box", rules.boxes()[joker.box].id);
      json.field("rule", std::array{"forced", "free", "none", "any"}[static_cast<std::size_t>(joker.rule)]);
      json.field("extra", joker.extra);
    });
  }
  json.field("rounds", rules.box_count());
  json.objects("rows", card_rows(rules), [&](const CardRow& row) {
    json.field("kind",
               std::array{"box", "bonus", "extra", "spread", "sum"}[static_cast<std::size_t>(row.kind)]);
    if (row.kind == CardRow::Kind::box) json.field("box", rules.rows()[row.box].id);
    json.field("section", row.is_upper ? "upper" : "lower");
  });
  write_in_words(json, "in_words", describe_play(rules));
}

void write_ids(JsonWriter& json, std::string_view key, const auto& entries, const std::vector<int>& indexes) {
  json.key(key).array([&] {
    for (const int index : indexes) json.value(entries[index].id);
  });
}

void write_customs(JsonWriter& json, const Customs& customs) {
  json.key("play").object([&] {
    json.field("champion_roll", customs.latest_stands ? "latest" : "best");
    json.field("die_out", customs.out_misses_turn ? "miss-turn" : "void");
  });
  json.key("end").object([&] {
    json.field("rounds", customs.rounds);
    json.field("then", closing_names[static_cast<std::size_t>(customs.closing)]);
    json.field("no_champion", customs.throw_for_champion ? "keep-throwing" : "vacant");
    json.field("challenge_lap", customs.challenge_lap);
    if (customs.until != Until::prizes_gone)
      json.field("until", until_names[static_cast<std::size_t>(customs.until)]);
  });
}

void write_ladder_game(JsonWriter& json, const LadderRules& rules) {
  if (rules.is_final()) json.field("final", true);
  json.objects("ranks", rules.ranks(), [&](const Rank& rank) {
    write_entry(json, rank);
    write_condition(json, rank.condition);
    if (rank.prize >= 0) json.field("prize", rules.prizes()[rank.prize].id);
    json.key("tie_breaks").array([&] {
      for (const TieBreak step : rank.tie_breaks) json.value(tie_break_names[static_cast<std::size_t>(step)]);
    });
    write_ids(json, "also", rules.ranks(), rank.also);
    write_ids(json, "sweeps", rules.prizes(), rank.sweeps);
    json.field("ends_game", rank.ends_game);
  });
  json.numbered_objects("prizes", rules.prize_count(), [&](int index) {
    const Prize& prize = rules.prizes()[index];
    write_entry(json, prize);
    json.field("count", prize.count);
    if (prize.cost) write_money(json, "cost", *prize.cost);
    json.field("champion", index == rules.champion_prize());
    json.field("when_gone", prize.stolen_when_gone ? "steal" : "nothing");
  });
  json.field("currency", rules.currency());
  write_customs(json, rules.customs());
  write_in_words(json, "in_words", describe_customs(rules));
  write_in_words(json, "ranking_in_words", describe_ranking(rules));
}

void write_identity(JsonWriter& json, const RuleSet& rules) {
  if (!rules.shipped_name().empty()) json.field("id", rules.shipped_name());
  json.field("name", rules.name());
  json.field("title", title_of(rules, json.language()));
  json.field("about", rules.about());
  json.field("kind", rules.is_ladder() ? "ladder" : "card");
  json.field("dice", rules.hands().kind().count);
  json.field("sides", rules.hands().kind().sides);
}

}  // namespace

void write_entry(JsonWriter& json, const Entry& entry) {
  json.field("id", entry.id);
  json.key("names").object([&] {
    for (const auto& [language, name] : entry.names) json.field(language, name);
  });
  if (!entry.aliases.empty()) json.values("aliases", entry.aliases);
}

void write_money(JsonWriter& json, std::string_view key, Money amount) {
  json.field(key, static_cast<double>(amount) / 100);
}

void write_rules(JsonWriter& json, const RuleSet& rules) {
  write_identity(json, rules);
  rules.is_ladder() ? write_ladder_game(json, rules.ladder()) : write_card_game(json, rules.card());
}

void write_shipped_rules(JsonWriter& json) {
  json.objects("rules", embedded_rules(),
               [&](const EmbeddedFile& file) { write_identity(json, shipped_rules(file.name)); });
}

void write_score(JsonWriter& json, const CardRules& rules, RollId roll) {
  json.field("roll", rules.hands().dice(roll).text());
  json.numbered_objects("boxes", rules.row_count(), [&](int box) {
    json.field("id", rules.rows()[box].id);
    json.field("points", rules.points(roll, box));
    if (rules.points(roll, box) == 0) return;
    if (const int needs = rules.boxes()[box].needs; needs >= 0) json.field("needs", rules.rows()[needs].id);
    if (rules.boxes()[box].throw_bonus.empty()) return;
    json.key("by_throw").array([&] {
      for (int left = rules.throws() - 1; left >= -rules.spare_throws(1); --left)
        json.value(rules.on_throw({box, rules.points(roll, box)}, left, rules.throws()).points);
    });
  });
}

void write_source(JsonWriter& json, std::string_view key, const RuleSet& rules) {
  json.key(key);
  rules.shipped_name().empty() ? json.object([&] { json.field("toml", rules.flattened()); })
                               : json.value(rules.shipped_name());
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

}  // namespace rollwise::impl
