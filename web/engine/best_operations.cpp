// The best card for rolls already thrown.
#include "operations.hpp"
#include "formats/json/best_json.hpp"
#include "solve/best/best_card.hpp"
#include "analysis/card/generate.hpp"

namespace rollwise::impl::web {
namespace {

// The part of a long list that the page shows.
class Window {
 public:
  explicit Window(const Request& request) : first_(request.whole("first")), count_(request.whole("count")) {}

  // Counts one more item, and says whether it is shown.
  bool admits_next() {
    ++seen_;
    return seen_ > first_ && seen_ <= first_ + count_;
  }
  [[nodiscard]] int seen() const { return seen_; }

 private:
  int first_;
  int count_;
  int seen_ = 0;
};

void solve_games(const CardRules& rules, RollReader reader, Window& window, JsonWriter& json) {
  BestCardSolver solver(rules);
  std::vector<RollId> game;
  std::vector<FilledCard> cards;
  json.key("shown").array([&] {
    while (reader.read(game, rules.boxes().size())) {
      if (!window.admits_next()) continue;
      solver.solve(game, cards);
      json.object([&] {
        json.field("game", window.seen());
        json.key("best").object([&] { write_best_card(json, rules, game, cards.front()); });
      });
    }
  });
  json.field("games", window.seen());
}

void check_games(const CardRules& rules, RollReader reader, AnswerChecker checker, bool only_wrong,
                 Window& window, JsonWriter& json) {
  json.key("shown").array([&] {
    checker.check(std::move(reader), [&](const CheckedGame& game) {
      if ((only_wrong && game.faults.empty()) || !window.admits_next()) return;
      json.object([&] { write_checked_game(json, rules, game); });
    });
  });
  json.field("games", checker.games());
  json.field("wrong", checker.wrong());
  if (const auto surplus = checker.surplus()) json.field("surplus_line", surplus->place.line);
}

void best_cards(const Request& request, JsonWriter& json) {
  constexpr std::size_t most_notes = 10;
  const RuleSet rule_set = request.rules();
  const CardRules& rules = rule_set.card();
  std::vector<std::string> notes;
  const auto note = [&](const Place& place, const std::string& text) {
    if (notes.size() < most_notes) notes.push_back(fmt::format("{}:{}: {}", place.file, place.line, text));
  };
  RollReader reader(request.input("rolls"), rules.hands(), {rules.box_count(), note});
  Window window(request);
  if (request.has("answers")) {
    check_games(rules, std::move(reader), AnswerChecker(rules, AnswerReader(request.input("answers"), note)),
                request.flag("only_wrong"), window, json);
  } else {
    solve_games(rules, std::move(reader), window, json);
  }
  json.field("listed", window.seen());
  json.values("notes", notes);
}

void example_rolls(const Request& request, JsonWriter& json) {
  const RuleSet rules = request.rules();
  const Random random(static_cast<std::uint64_t>(request.whole("seed")));
  std::string text;
  for (const Dice roll : GameGenerator(rules.card(), GameKind::bonus).game(random))
    text += roll.text(" ") + '\n';
  json.field("text", text);
}

}  // namespace

std::span<const Operation> best_operations() {
  static constexpr Operation operations[] = {{"best", best_cards}, {"example-rolls", example_rolls}};
  return operations;
}

}  // namespace rollwise::impl::web
