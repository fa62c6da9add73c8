#include "formats/json/solve_json.hpp"

#include <algorithm>

#include "formats/words/match_words.hpp"

namespace rollwise::impl {
namespace {

void write_boxes(JsonWriter& json, std::string_view key, const CardRules& rules, const CardState& state,
                 BoxSet ColumnState::* boxes) {
  json.key(key).array([&] {
    for (int box = 0; box < rules.box_count(); ++box) {
      if (rules.is_among(state.columns[rules.column_of(box)].*boxes, box)) json.value(rules.boxes()[box].id);
    }
  });
}

}  // namespace

void write_move(JsonWriter& json, const CardRules& rules, const Move& move) {
  if (move.announce) json.field("announce", rules.boxes()[*move.announce].id);
  if (move.keep) {
    json.field("keep", move.keep->text());
    return;
  }
  json.field("box", rules.boxes()[move.fill.box].id);
  json.field("points", move.fill.points);
  if (move.fill.extra > 0) json.field("extra", move.fill.extra);
}

void write_position(JsonWriter& json, const CardRules& rules, const Position& position, InHand in_hand) {
  const CardState& state = position.state;
  const auto columns = std::span(state.columns).first(rules.column_count());
  write_boxes(json, "open", rules, state, &ColumnState::open);
  if (rules.has_columns() || rules.spread_boxes() != 0) {
    json.objects("columns", columns, [&](const ColumnState& column) {
      json.field("upper", column.upper);
      if (column.spread == PendingSpread()) return;
      json.field("difference", column.spread.difference);
      json.field("factor", column.spread.factor);
    });
  } else {
    json.field("upper", columns[0].upper);
  }
  json.field("joker_scored", rules.pays_extras(state));
  json.field("banked", position.banked);
  const auto has_scored = [&](const ColumnState& column) {
    return size_of(column.scored) > int{rules.pays_extras(column)};
  };
  if (std::any_of(columns.begin(), columns.end(), has_scored))
    write_boxes(json, "scored", rules, state, &ColumnState::scored);
  if (in_hand.call.is_made()) json.field("announced", rules.boxes()[in_hand.call.box].id);
  if (in_hand.call.status == Call::Status::by_hand && rules.fills_by_hand()) json.field("by_hand", true);
  if (rules.has_throws_in_hand()) json.field("saved", state.saved + std::min(in_hand.rolls_left, 0));
  if (rules.bonus_throws() > 0 && in_hand.rolls_left < 0) json.field("bonus_spent", true);
}

void write_exactness(JsonWriter& json, double error) {
  json.field("exact", error == 0);
  if (error > 0) json.field("error_margin", error);
}

void write_basis(JsonWriter& json, const CardRules& rules, Basis basis, std::size_t players) {
  json.field("basis", name_of(basis));
  json.field("basis_text", describe(rules, basis, players));
}

void write_distribution(JsonWriter& json, const Distribution& scores) {
  json.field("sd", scores.standard_deviation());
  json.field("median", scores.percentile(0.5));
  json.objects("percentiles", reported_percentiles, [&](int percent) {
    json.field("percent", percent);
    json.field("score", scores.percentile(percent / 100.0));
  });
  json.key("distribution").array([&] {
    for (int score = scores.first(); score <= scores.last(); ++score) {
      if (scores.chance(score) == 0) continue;
      json.object([&] {
        json.field("score", score);
        json.field("chance", scores.chance(score));
      });
    }
  });
}

}  // namespace rollwise::impl
