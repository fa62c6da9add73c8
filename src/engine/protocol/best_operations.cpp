#include "engine/best_cards.hpp"
#include "engine/protocol/operations.hpp"

namespace rollwise::impl {

namespace {

// Holds the part of a long list that is asked for, by the numbers of its items from 1.
struct Window {
  explicit Window(const JsonValue& request) : first(request.whole_at("first").value_or(0) + 1) {
    if (const auto count = request.whole_at("count")) last = first - 1 + *count;
  }

  [[nodiscard]] bool shows(std::int64_t number) const { return first <= number && number <= last; }

  std::int64_t first;
  std::int64_t last = std::numeric_limits<std::int64_t>::max();
};

void write_shown_games(JsonWriter& json, const CardRules& rules, const SolvedGames& games, Window window) {
  for (std::size_t i = 0; i < games.cards.size(); ++i) {
    const std::int64_t number = games.first + static_cast<std::int64_t>(i);
    if (!window.shows(number)) continue;
    json.object([&] {
      json.field("game", number);
      json.key("best").object([&] { write_answer(json, BestGame{rules, games.game(i), games.cards[i]}); });
    });
  }
}

void best_cards(const Exchange& call) {
  constexpr std::size_t most_notes = 10;
  const JsonValue& keys = call.request;
  JsonWriter& json = call.json;
  const RuleSet rules = call.rules();
  // A page shows a few games of many, so small batches leave the fewest to be solved for nothing.
  BestRequest request{
      .rules = rules.card(), .inputs = {[&] { return read_text(keys["rolls"]); }}, .batch_games = 64};
  keys.require_beside("only_wrong", "answers");
  const bool only_wrong = keys.flag_at("only_wrong");
  const bool wants_lines = keys.flag_at("lines");
  const Window window(keys);
  if (keys.has("answers")) {
    request.answers = [&] { return read_text(keys["answers"]); };
  } else if (!wants_lines) {
    request.first = window.first;
    request.last = window.last;
  }

  std::vector<Finding> notes;
  request.note = [&](const Place& place, const Message& text) {
    if (notes.size() < most_notes) notes.push_back({place, text});
  };
  std::int64_t listed = 0;
  request.report = [&](const JudgedGame& game) {
    if (!(only_wrong && game.faults.empty()) && window.shows(++listed))
      json.object([&] { call.answer(game); });
  };
  std::string lines;
  std::vector<int> totals;
  request.format = [&](const SolvedGames& games, std::string& /*text*/) {
    if (!request.answers) write_shown_games(json, request.rules, games, window);
    if (!wants_lines) return;
    append_card_lines(lines, request.rules, games.cards);
    for (const FilledCard& card : games.cards) totals.push_back(card.total);
  };

  BestTally tally;
  json.key("shown").array([&] { tally = find_best(request); });
  json.field("games", tally.games);
  if (request.answers) json.field("wrong", tally.wrong);
  if (tally.surplus) json.field("surplus_line", tally.surplus->line);
  json.field("listed", request.answers ? listed : tally.games);
  if (wants_lines) {
    json.values("totals", totals);
    json.field("lines", lines);
  }
  json.objects("notes", notes, [&](const Finding& note) { write_fault(json, note.place, note.cause); });
}

void generate(const Exchange& call) {
  constexpr int most_games = 100'000;  // They are all held in one answer.
  // The answer does not tell its seed, so one from the system could never be repeated.
  if (!call.request.has("seed")) fail("json.missing", "seed");
  std::string text;
  generate_games(read_generate(call.rules(), call.request, most_games),
                 [&](std::string_view game) { text += game; });
  call.json.field("text", text);
}

}  // namespace

std::vector<Operation> best_operations() {
  return {{"best", "rules rolls answers only_wrong lines first count", best_cards},
          {"generate", "rules seed games kind", generate}};
}

}  // namespace rollwise::impl
