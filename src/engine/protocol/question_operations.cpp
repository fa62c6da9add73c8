// Questions about rules, rolls, positions and games that have been played.
#include "analysis/party/simulation.hpp"
#include "engine/protocol/operations.hpp"
#include "formats/json/party_json.hpp"
#include "formats/json/rules_json.hpp"
#include "formats/json/solve_json.hpp"
#include "formats/records/record_text.hpp"

namespace rollwise::impl {

namespace {

Match read_match(const Exchange& call) {
  return match_of(call.engine.open(read_text(call.request["record"])));
}

void describe_rules(const Exchange& call) {
  const RuleSet rules = call.rules();
  call.answer(rules);
  if (!rules.original().empty()) call.json.field("extends", rules.original());
  call.json.field("flattened", rules.flattened());
}

void print_sheet(const Exchange& call) {
  call.json.field("html", rule_sheet(read_sheet(call.rules(), call.request), call.json.language()));
}

void decode_text(const Exchange& call) {
  call.json.field("text", read_whole(read_text(call.request["text"]), max_record_bytes));
}

void score_roll(const Exchange& call) {
  const RuleSet rules = call.rules();
  call.answer(RollScores{rules, read_roll(rules.card().hands(), call.request["roll"])});
}

void rank_roll(const Exchange& call) {
  const RuleSet rules = call.rules();
  const RollId roll = read_roll(rules.hands(), call.request["roll"]);
  call.answer(RankedRoll{rules.ladder(), roll});
  write_wins(call.json, rules.ladder(), roll);
}

void compare_rolls(const Exchange& call) {
  const RuleSet rules = call.rules();
  const RollComparison rolls{rules.ladder(), read_roll(rules.hands(), call.request["first"]),
                             read_roll(rules.hands(), call.request["second"])};
  call.answer(rolls);
  call.json.field("text", comparison_verdict(rolls.rules, rolls.first, rolls.second));
}

void give_advice(const Exchange& call) {
  const RuleSet rules = call.rules();
  call.answer(
      call.engine.advise(rules, read_advice(rules.card(), call.request, AdviceRequest(rules.card()))));
}

void give_hint(const Exchange& call) {
  const JsonValue& request = call.request;
  const Match match = read_match(call);
  for (const char* key : {"throw", "announced"}) request.require_beside(key, "roll");
  std::optional<InHand> unnoted;
  if (request.has("roll")) {
    const CardGame& game = match.game();
    const auto number = request.has("throw") ? request["throw"].whole_between(1, max_throws_in_turn) : 1;
    const int rolls_left = game.turn_throws() - static_cast<int>(number);
    unnoted = {read_roll(game.rules().hands(), request["roll"]), rolls_left,
               read_call(game.rules(), request, game.card(game.player_to_move()).state(), rolls_left)};
  }
  call.answer(
      match.hint(request.flag_at("to_win"), read_level(request), unnoted, request.flag_at("reasons")));
}

void give_chances(const Exchange& call) {
  const Match match = read_match(call);
  const auto standing = match.standing();
  if (!standing) return;
  call.json.values("chances", standing->chances);
  write_basis(call.json, match.game().rules(), standing->basis, standing->chances.size());
}

void review(const Exchange& call) {
  const Match match = read_match(call);
  constexpr std::array<std::string_view, 3> extents{"ending", "estimates", "all"};
  constexpr std::array budgets{Budget::of_endings(), Budget::of_estimates(), Budget::of_people()};
  const auto extent = call.request.find("chances");
  Review review = match.review({extent ? budgets[extent->choice(extents)] : budgets.back(),
                                !call.request.has("reasons") || call.request.flag_at("reasons")});
  match.place_totals(review, call.request.flag_at("percentiles"));
  call.answer(review);
}

void follow_trends(const Exchange& call) {
  std::vector<Match> matches;
  for (const JsonValue& record : call.request["games"].items())
    matches.push_back(match_of(call.engine.open(read_text(record))));
  call.answer(call.engine.trends(matches));
}

void sum_up(const Exchange& call) {
  StatsRequest request{.may_wait = call.request.flag_at("optimal")};
  for (const JsonValue& file : call.request["files"].items()) {
    file.allow_keys("text rules map");
    HeadingMap map;
    if (const auto given = file.find("map")) {
      for (const JsonValue& heading : given->members()) map[heading.key()] = heading.text();
    }
    request.files.push_back({[file] { return read_text(file["text"]); },
                             [file, &call] { return Exchange{call.engine, file, call.json}.rules(); }, map});
  }
  call.answer(call.engine.stats(request));
}

void sum_up_event(const Exchange& call) {
  std::vector<Table> tables;
  for (const JsonValue& record : call.request["tables"].items())
    tables.push_back(table_of(call.engine.open(read_text(record))));
  const Event event =
      gather_event(tables, call.request.has("rules") ? std::optional(call.rules()) : std::nullopt);
  call.answer(event);
  if (event.rules().ladder().has_champion_rolls())
    write_source(call.json, "final_rules", final_of(event).rules);
  call.json.field("csv", csv_of(event, Language::named(call.json.language().tag())));
  const auto left = call.request.flag_at("forecast") ? throws_left(event) : std::nullopt;
  if (!left) return;
  call.json.key("throws_left").object([&] {
    call.json.field("mean", left->mean.value);
    for (std::size_t i = 0; i < percentiles.size(); ++i)
      call.json.field('p' + std::to_string(percentiles[i]), left->within[i].value);
  });
}

}  // namespace

std::vector<Operation> question_operations() {
  return {
      {"shipped", "", [](const Exchange& call) { call.answer(ShippedRules()); }},
      {"rules", "rules", describe_rules},
      {"sheet", "rules players games", print_sheet},
      {"decode", "text", decode_text},
      {"score", "rules roll", score_roll},
      {"rank", "rules roll", rank_roll},
      {"compare", "rules first second", compare_rolls},
      {"odds", "rules throws from match",
       [](const Exchange& call) { call.answer(odds(read_odds(call.rules(), call.request))); }},
      {"card", "rules card fill throws_made saved",
       [](const Exchange& call) { call.answer(add_up(read_card(call.rules(), call.request))); }},
      {"solve", "rules distribution target exact " + position_keys,
       [](const Exchange& call) { call.answer(call.engine.solve(read_solve(call.rules(), call.request))); }},
      {"train", "rules games seed",
       [](const Exchange& call) { call.answer(call.engine.train(read_train(call.rules(), call.request))); }},
      {"duel", "rules opponent opponent_saved for_mean " + position_keys,
       [](const Exchange& call) { call.answer(call.engine.duel(read_duel(call.rules(), call.request))); }},
      {"estimate", "rules exact " + position_keys,
       [](const Exchange& call) {
         call.answer(call.engine.estimate(read_solve(call.rules(), call.request)));
       }},
      {"advise", "rules " + advice_keys, give_advice},
      {"hint", "record to_win level roll throw announced reasons exact", give_hint},
      {"chances", "record", give_chances},
      {"review", "record percentiles chances reasons exact", review},
      {"puzzles", "rules date level seed",
       [](const Exchange& call) {
         call.answer(call.engine.puzzles(read_puzzles(call.rules(), call.request)));
       }},
      {"trends", "games", follow_trends},
      {"stats", "files optimal", sum_up},
      {"event", "tables rules forecast", sum_up_event},
      {"plan", "rules players tables seconds_per_throw minutes confidence",
       [](const Exchange& call) { call.answer(call.engine.plan(read_plan(call.rules(), call.request))); }}};
}

}  // namespace rollwise::impl
