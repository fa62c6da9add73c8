#include "formats/json/party_json.hpp"

#include <array>

#include "analysis/party/rule_differences.hpp"
#include "formats/json/fair_dice_json.hpp"
#include "formats/json/rules_json.hpp"

namespace rollwise::impl {
namespace {

void write_code(JsonWriter& json, std::string_view key, const auto& codes, auto value) {
  json.field(key, codes[static_cast<std::size_t>(value)]);
}

void write_roll(JsonWriter& json, const LadderRules& rules, RollId roll) {
  json.field("roll", rules.hands().dice(roll).text());
  json.field("rank", rules.rank(roll).id);
  json.field("matched", rules.matched(roll).text());
  json.field("spare", rules.spare(roll).text());
  json.field("spare_sum", rules.spare(roll).sum());
}

void write_player(JsonWriter& json, const LadderGame& game, int seat) {
  json.field("seat", seat);
  json.field("name", game.players()[seat]);
}

void write_claim(JsonWriter& json, std::string_view key, const LadderGame& game,
                 const std::optional<Claim>& claim) {
  if (!claim) {
    json.key(key).null();
    return;
  }
  json.key(key).object([&] {
    write_player(json, game, claim->seat);
    write_roll(json, game.rules(), claim->roll);
  });
}

void write_award(JsonWriter& json, const LadderGame& game, const Award& award) {
  json.field("prize", game.rules().prizes()[award.take.prize].id);
  write_code(json, "cause", cause_codes, award.take.cause);
  write_code(json, "result", result_codes, award.result);
  json.field("count", award.count);
  if (award.from >= 0) json.key("from").object([&] { write_player(json, game, award.from); });
}

void write_title_change(JsonWriter& json, const LadderGame& game, const Ruling& ruling) {
  write_code(json, "change", title_codes, ruling.title);
  write_claim(json, "before", game, ruling.holder_before);
  write_claim(json, "holder", game, ruling.holder);
  if (const auto& rival = ruling.rival()) {
    json.key("comparison").object([&] {
      write_comparison(json, game.rules(), ruling.move.roll, rival->roll);
    });
  }
}

void write_threats(JsonWriter& json, const LadderRules& rules, const std::optional<Claim>& holder) {
  const std::vector<Threat> threats = threats_to(rules, holder);
  const std::int64_t outcomes = rules.hands().outcomes();
  json.field("count", ways_of(threats));
  json.field("of", outcomes);
  json.field("chance", static_cast<double>(ways_of(threats)) / static_cast<double>(outcomes));
  json.objects("ranks", threats, [&](const Threat& threat) {
    json.field("id", rules.ranks()[threat.rank].id);
    json.field("count", threat.ways);
    json.field("whole_rank", threat.ways == rules.ways(threat.rank));
    json.key("rolls").array([&] {
      for (const RollId roll : threat.rolls) json.value(rules.hands().dice(roll).text());
    });
  });
}

void write_winnings(JsonWriter& json, const LadderGame& game, int seat) {
  write_player(json, game, seat);
  json.key("prizes").object([&] {
    for (int prize = 0; prize < game.rules().prize_count(); ++prize) {
      if (game.notes(prize)) json.field(game.rules().prizes()[prize].id, game.referee().won(seat, prize));
    }
  });
  if (game.rules().has_costs()) write_money(json, "cost", game.cost_won(seat));
}

void write_progress(JsonWriter& json, const LadderGame& game) {
  const Referee& referee = game.referee();
  json.field("over", referee.is_over());
  write_code(json, "phase", phase_codes, referee.phase());
  if (referee.is_over()) write_code(json, "ending", ending_codes, referee.ending());
  json.field("throws", referee.throws());
  if (!game.header().champions_only) json.field("round", referee.round());
  json.key("turn");
  referee.turn() < 0 ? json.null() : json.object([&] { write_player(json, game, referee.turn()); });
}

void write_stock(JsonWriter& json, const LadderGame& game) {
  const LadderRules& rules = game.rules();
  json.numbered_objects("prizes", rules.prize_count(), [&](int index) {
    const Prize& prize = rules.prizes()[index];
    write_entry(json, prize);
    json.field("stock", prize.count);
    if (!game.notes(index)) return;
    json.field("won", prize.count - game.referee().left(index));
    json.field("left", game.referee().left(index));
  });
}

void write_story(JsonWriter& json, const LadderGame& game) {
  json.key("story").array([&] {
    for (std::size_t move = 0; move < game.rulings().size(); ++move) {
      if (game.rulings()[move].title != TitleChange::none)
        json.object([&] { write_ruling(json, game, move); });
    }
  });
}

void write_totals(JsonWriter& json, const Event& event) {
  PrizeTotal all;
  json.objects("prizes", event.totals(), [&](const PrizeTotal& total) {
    write_entry(json, total);
    json.field("stock", total.stock);
    json.field("won", total.won);
    json.field("by_hand", total.by_hand);
    json.field("left", total.left);
    if (!event.has_costs()) return;
    write_money(json, "stock_cost", total.stock_cost);
    write_money(json, "won_cost", total.won_cost);
    all.add(total);
  });
  if (const Message why = event.costs_left_out()) json.field("costs_left_out", why);
  if (!event.has_costs()) return;
  json.field("currency", event.currency());
  write_money(json, "stock_cost", all.stock_cost);
  write_money(json, "won_cost", all.won_cost);
}

}  // namespace

void write_comparison(JsonWriter& json, const LadderRules& rules, RollId first, RollId second) {
  const Comparison comparison = rules.compare(first, second);
  json.field("winner", comparison.order < 0 ? "second" : "first");
  if (comparison.tie_break) {
    write_code(json, "reason", tie_break_names, *comparison.tie_break);
  } else {
    json.field("reason", comparison.order == 0 ? "tie" : "rank");
  }
  json.key("first").object([&] { write_roll(json, rules, first); });
  json.key("second").object([&] { write_roll(json, rules, second); });
}

void write_wins(JsonWriter& json, const LadderRules& rules, RollId roll) {
  const auto write_win = [&](int prize, const char* cause) {
    json.object([&] {
      json.field("prize", rules.prizes()[prize].id);
      json.field("cause", cause);
    });
  };
  json.key("wins").array([&] {
    if (rules.contends(roll)) write_win(rules.champion_prize(), "contends");
    for (const Take take : rules.takes(roll))
      write_win(take.prize, cause_codes[static_cast<std::size_t>(take.cause)]);
  });
}

void write_ruling(JsonWriter& json, const LadderGame& game, std::size_t move) {
  const Ruling& ruling = game.rulings()[move];
  json.field("move", move + 1);
  write_code(json, "kind", move_kind_names, ruling.move.kind);
  if (ruling.move.seat >= 0) write_player(json, game, ruling.move.seat);
  if (ruling.move.kind == LadderMove::Kind::roll) write_roll(json, game.rules(), ruling.move.roll);
  json.objects("awards", ruling.awards, [&](const Award& award) { write_award(json, game, award); });
  if (ruling.title != TitleChange::none)
    json.key("title").object([&] { write_title_change(json, game, ruling); });
  json.objects("missed_turns", ruling.missed_turns, [&](int seat) { write_player(json, game, seat); });
  if (ruling.phase != ruling.phase_before) write_code(json, "new_phase", phase_codes, ruling.phase);
}

void write_table(JsonWriter& json, const LadderGame& game) {
  const GameHeader& header = game.header();
  const Referee& referee = game.referee();
  json.field("kind", "ladder");
  json.field("rules", header.rules.name());
  if (!header.table.empty()) json.field("table", header.table);
  if (!header.date.empty()) json.field("date", header.date);
  if (game.rules().has_costs()) json.field("currency", game.rules().currency());
  json.field("noted", header.champions_only ? "champions" : "all");
  if (header.settles) json.field("settles", true);
  write_fair_dice(json, game);
  write_progress(json, game);
  json.numbered_objects("players", referee.seats(), [&](int seat) {
    write_winnings(json, game, seat);
    json.field("present", referee.is_present(seat));
    json.field("misses_turn", referee.misses_turn(seat));
    json.field("bot", game.is_bot(seat));
  });
  write_stock(json, game);
  write_claim(json, "champion", game, referee.champion());
  if (!referee.is_over())
    json.key("to_beat").object([&] { write_threats(json, game.rules(), referee.champion()); });
  json.key("last");
  game.rulings().empty() ? json.null()
                         : json.object([&] { write_ruling(json, game, game.rulings().size() - 1); });
  write_story(json, game);
}

void write_moves(JsonWriter& json, const LadderGame& game) {
  json.numbered_objects("moves", game.rulings().size(),
                        [&](int move) { write_ruling(json, game, static_cast<std::size_t>(move)); });
}

void write_event(JsonWriter& json, const Event& event) {
  json.field("kind", "event");
  write_totals(json, event);
  json.objects("tables", event.tables(), [&](const EventTable& table) {
    json.field("name", table.name);
    write_table(json, table.game);
    std::vector<std::string_view> parts;
    for (const RulePart part : differences(event.rules().ladder(), table.game.rules()))
      parts.push_back(rule_part_names[static_cast<std::size_t>(part)]);
    if (!parts.empty()) json.values("differs", parts);
  });
  if (!event.finals().empty())
    json.objects("finals", event.finals(), [&](const EventTable& final) { write_table(json, final.game); });
  json.key("players").array([&] {
    for (const EventTable& table : event.tables()) {
      for (int seat = 0; seat < table.game.referee().seats(); ++seat) {
        json.object([&] {
          json.field("table", table.name);
          write_winnings(json, table.game, seat);
        });
      }
    }
  });
  json.objects("final", event.finalists(), [&](const Finalist& finalist) {
    const EventTable& table = event.tables()[finalist.table];
    json.field("name", finalist.name);
    json.field("table", table.name);
    write_roll(json, table.game.rules(), finalist.claim.roll);
    json.field("provisional", !table.game.referee().is_over());
  });
}

}  // namespace rollwise::impl
