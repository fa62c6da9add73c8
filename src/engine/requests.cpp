#include "engine/requests.hpp"

#include <algorithm>
#include <chrono>

#include "core/game/date_order.hpp"
#include "formats/dice/dice_line.hpp"
#include "formats/dice/question_text.hpp"
#include "formats/records/name_text.hpp"
#include "formats/records/record_text.hpp"
#include "platform/entropy.hpp"

namespace rollwise::impl {

RollId read_roll(const Hands& hands, const JsonValue& roll) {
  return parse_roll(roll.as_typed(), hands);
}

std::vector<RollId> read_rolls(const Hands& hands, const JsonValue& rolls) {
  return parse_rolls(rolls.as_typed(), hands);
}

std::optional<Level> read_level(const JsonValue& keys) {
  const auto level = keys.find("level");
  return level ? std::optional(level_named(level->text())) : std::nullopt;
}

std::uint64_t read_seed(const JsonValue& keys) {
  const auto seed = keys.find("seed");
  return seed ? parse_seed(seed->as_typed()) : system_seed();
}

OddsRequest read_odds(const RuleSet& rules, const JsonValue& keys) {
  OddsQuestion question;
  if (const auto from = keys.find("from")) question.from = read_roll(rules.hands(), *from);
  if (question.from && !rules.is_ladder()) question.throws = std::max(1, rules.card().throws() - 1);
  question.throws = keys.whole_at("throws").value_or(question.throws);
  if (const auto patterns = keys.texts_at("match"); !patterns.empty())
    question.match = parse_condition(patterns, rules.hands().kind());
  return {rules, question};
}

GenerateRequest read_generate(const RuleSet& rules, const JsonValue& keys, std::int64_t most_games) {
  GenerateRequest request{.rules = rules, .seed = read_seed(keys)};
  if (const auto kind = keys.find("kind"))
    request.kind = static_cast<GameKind>(kind->choice(game_kind_names));
  if (const auto games = keys.find("games")) request.games = games->whole_between(0, most_games);
  if (request.kind == GameKind::openings && keys.has("games"))
    fail("key.together", std::array{keys["kind"].key() + " openings", keys["games"].key()});
  return request;
}

SimulateRequest read_simulate(const RuleSet& rules, const JsonValue& keys) {
  constexpr std::int64_t most_games = 1'000'000'000'000;
  Simulation simulation{.strategy = keys.has("target") ? Strategy::target : Strategy::optimal,
                        .seed = read_seed(keys)};
  if (const auto strategy = keys.find("strategy")) simulation.play_as(strategy->text());
  if (simulation.strategy == Strategy::target) {
    simulation.target = keys["target"].whole(max_target);
  } else if (const auto target = keys.find("target")) {
    fail("key.together",
         std::array{keys["strategy"].key() + ' ' + simulation.strategy_name(), target->key()});
  }
  // A champion solves for the win in every turn, and so plays far fewer games in the same time.
  simulation.games = simulation.level == Level::champion ? 100 : 10'000;
  if (const auto games = keys.find("games")) simulation.games = games->whole_between(1, most_games);
  return {rules, simulation};
}

TrainRequest read_train(const RuleSet& rules, const JsonValue& keys) {
  constexpr std::int64_t most_games = 1'000'000'000;
  TrainRequest request{rules};
  if (const auto games = keys.find("games")) request.games = games->whole_between(1, most_games);
  if (keys.has("seed")) request.seed = read_seed(keys);
  return request;
}

PuzzlesRequest read_puzzles(const RuleSet& rules, const JsonValue& keys) {
  using enum Level;
  for (const char* key : {"level", "seed"}) keys.allow_one_of({"date", key});
  std::vector levels{beginner, beginner, casual, casual, strong};
  if (const auto date = keys.find("date")) {
    const auto [year, month, day, hour, minute, second] = date_order(date->text()).value_or(DateOrder());
    if (year == 0 || !(std::chrono::year(year) / month / day).ok()) fail("puzzles.bad-date", date->text());
    return {rules, static_cast<std::uint64_t>((year * 100 + month) * 100 + day), levels};
  }
  // Nothing tempts a perfect player, so the hardest puzzles are those that tempt a strong one.
  if (const auto level = read_level(keys)) levels.assign(levels.size(), std::min(*level, strong));
  return {rules, read_seed(keys), levels};
}

PlanRequest read_plan(const RuleSet& rules, const JsonValue& keys) {
  constexpr int fewest_games = 100;  // The margins of error assume a large sample.
  PlanRequest request{rules};
  Party& party = request.party;
  party.players = keys.whole_at("players").value_or(party.players);
  party.tables = keys.whole_at("tables").value_or(party.tables);
  if (const auto pace = keys.find("seconds_per_throw")) party.seconds_per_throw = pace->number();
  keys.require_beside("confidence", "minutes");
  if (const auto minutes = keys.find("minutes")) request.deadline = {minutes->number()};
  if (const auto confidence = keys.find("confidence")) request.deadline->confidence = confidence->number();
  if (keys.has("seed")) request.sampling.seed = read_seed(keys);
  if (const auto games = keys.find("games"))
    request.sampling.games = static_cast<int>(games->whole_between(fewest_games, max_simulated_games));
  request.sampling.everything = keys.flag_at("simulate");
  return request;
}

SheetRequest read_sheet(const RuleSet& rules, const JsonValue& keys) {
  keys.allow_one_of({"players", "games"});
  SheetRequest request{.rules = rules, .is_for_one_player = keys.has("games")};
  if (const auto count = keys.find(request.is_for_one_player ? "games" : "players")) {
    if (rules.is_ladder()) fail("rules.needs-card", rules.name());
    request.columns = static_cast<int>(count->whole_between(1, max_card_players));
  }
  return request;
}

GameHeader read_start(const RuleSet& rules, const JsonValue& keys) {
  keys.require_beside("level", "bots");
  if (keys.has("level") && rules.is_ladder()) fail("record.level-for-cards");
  const bool is_typed = keys.has("players") && keys["players"].is_text();
  GameHeader header{.rules = rules,
                    .players = is_typed ? parse_names(keys["players"].text()) : keys.texts_at("players"),
                    .bots = keys.texts_at("bots"),
                    .date = keys.text_at("date"),
                    .table = keys.text_at("table"),
                    .champions_only = keys.flag_at("champions_only") || keys.flag_at("settles"),
                    .settles = keys.flag_at("settles")};
  header.level = read_level(keys).value_or(header.level);
  if (keys.has("seed")) header.seed = read_seed(keys);
  return header;
}

}  // namespace rollwise::impl
