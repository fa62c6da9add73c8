#include "formats/json/game_json.hpp"

#include <algorithm>
#include <array>

#include "core/game/card_layout.hpp"
#include "formats/json/fair_dice_json.hpp"
#include "formats/json/solve_json.hpp"
#include "formats/words/card_words.hpp"
#include "formats/words/match_words.hpp"

namespace rollwise::impl {
namespace {

using Phase = CardGame::Phase;

void write_cell(JsonWriter& json, const CardRules& rules, const CardCell& cell) {
  constexpr std::array offers{"", "roll", "points", "closed"};
  json.field("points", cell.points);
  json.field("entry", cell.turn);
  if (cell.box && rules.has_columns()) json.field("box", rules.boxes()[*cell.box].id);
  if (cell.may_announce) json.field("may_announce", true);
  if (cell.is_announced) json.field("announced", true);
  if (cell.is_next) json.field("next", true);
  if (cell.offer != CardCell::Offer::none) json.field("offer", offers[static_cast<std::size_t>(cell.offer)]);
  if (cell.offer == CardCell::Offer::roll)
    json.key("fill").object([&] { write_move(json, rules, {.fill = cell.fill}); });
  if (cell.threshold > 0) {
    json.field("upper", cell.upper);
    json.field("threshold", cell.threshold);
    json.field("ahead", cell.ahead);
  }
  if (!cell.possible_points.empty()) json.values("possible_points", cell.possible_points);
}

void write_card(JsonWriter& json, const CardRules& rules, const Card& card,
                const std::vector<CardColumn>& columns) {
  json.key("card").object([&] {
    for (int box = 0; box < rules.box_count(); ++box) json.field(rules.boxes()[box].id, card.points(box));
  });
  json.field("upper", card.upper_sum());
  json.field("bonus", card.bonus());
  json.field("extra", card.extras());
  json.field("total", card.total());
  if (rules.column_count() == 1 && rules.order(0) != Order::free)
    rules.for_each_next(card.state(), [&](int box) { json.field("next_box", rules.boxes()[box].id); });
  json.objects("columns", columns, [&](const CardColumn& column) {
    json.objects("cells", column.cells, [&](const CardCell& cell) { write_cell(json, rules, cell); });
  });
}

void write_turn_in_play(JsonWriter& json, const CardGame& game) {
  const CardRules& rules = game.rules();
  json.field("player", game.player_to_move());
  json.field("round", game.round());

  json.field("throws_made", game.throws_made());
  json.field("rolls_left", std::max(game.rolls_left(), 0));
  if (rules.counts_throws()) json.field("rerolls", game.rerolls());
  // Dice that were kept stay on one side after the throw, as they do on a table.
  if (game.throws_made() > 0 && !game.turns().back().keeps.empty())
    json.field("kept", game.turns().back().keeps.back().text());
  if (const auto restriction = restriction_in(game)) {
    json.key("restriction").object([&] {
      json.field("rule", std::array{"order", "joker", "announced",
                                    "unannounced"}[static_cast<std::size_t>(restriction->rule)]);
      json.field("box", rules.boxes()[restriction->box].id);
    });
  }
  if (rules.last_turn_throws() != rules.throws()) json.field("rolls", game.turn_throws());
  if (!game.call().is_made() && rules.must_announce(game.card(game.player_to_move()).state()))
    json.field("must_announce", true);
  if (game.phase() != Phase::decision) return;
  json.field("roll", rules.hands().dice(game.roll()).text());
  json.objects("fills", game.fills(), [&](Fill fill) { write_move(json, rules, {.fill = fill}); });
}

}  // namespace

void write_card_sums(JsonWriter& json, const CardRules& rules, const Card& card) {
  write_card(json, rules, card, card_columns(card));
}

void write_game(JsonWriter& json, const CardGame& game) {
  constexpr std::array phases{"first-throw", "decision", "reroll", "over"};
  json.field("phase", phases[static_cast<std::size_t>(game.phase())]);
  json.field("over", game.phase() == Phase::over);
  if (!game.header().bots.empty()) json.field("level", name_of(game.header().level));
  json.numbered_objects("players", game.player_count(), [&](int player) {
    json.field("name", game.name(player));
    json.field("bot", game.is_bot(player));
    if (game.has_left(player)) json.field("left", true);
    write_card(json, game.rules(), game.card(player), card_columns(game, player));
    if (game.rules().has_throws_in_hand()) json.field("saved", game.throws_in_hand(player));
  });
  json.objects("turns", game.turns(), [&](const Turn& turn) {
    json.field("player", turn.player);
    json.field("round", turn.round);
    if (turn.stopped_on > 0) json.field("throw", turn.stopped_on);
    json.key("rolls").array([&] {
      for (const RollId roll : turn.rolls) json.value(game.rules().hands().dice(roll).text());
    });
    if (turn.announced) json.field("announced", game.rules().boxes()[*turn.announced].id);
    if (turn.is_final_only) json.field("final_only", true);
    if (const Message remark = game.remark_on(turn)) json.field("remark", remark);
    json.key("keeps").array([&] {
      for (const Dice kept : turn.keeps) json.value(kept.text());
    });
    if (turn.fill) write_move(json, game.rules(), {.fill = *turn.fill});
  });
  if (const auto box = game.won_at_once()) json.field("won_at_once", game.rules().boxes()[*box].id);
  write_fair_dice(json, game);
  if (game.was_ended()) json.field("ended", true);
  if (const Message result = describe_result(game)) json.field("result", result);
  game.phase() == Phase::over ? json.values("winners", game.winners()) : write_turn_in_play(json, game);
}

void write_simulation(JsonWriter& json, const Simulation& simulation, const SimulationResult& result) {
  json.field("games", simulation.games);
  json.seed(simulation.seed);
  if (!result.is_exact) json.field("exact", false);
  json.field("mean", result.mean);
  json.values("interval", std::array{result.mean - result.margin, result.mean + result.margin});
  if (simulation.strategy == Strategy::target) {
    json.field("target", simulation.target);
    json.field("chance", result.scores.chance_of_at_least(simulation.target));
  }
  if (const auto& wins = result.wins) {
    json.field("wins", wins->counted);
    json.field("score", wins->estimate);
    json.values("score_interval", std::array{wins->estimate - wins->margin, wins->estimate + wins->margin});
  }
  write_distribution(json, result.scores);
}

}  // namespace rollwise::impl
