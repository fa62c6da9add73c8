#include "formats/scores/score_sheet.hpp"

#include <algorithm>

#include "formats/rules/rule_file.hpp"
#include "formats/scores/games.hpp"
#include "formats/scores/pad.hpp"
#include "platform/embedded.hpp"
#include "platform/sorting.hpp"

namespace rollwise::impl {

namespace scores {
namespace {

// How many different boxes a layout's labels name, at most.
int boxes_named(const Layout& layout) {
  int most = 0;
  for (const Grid& grid : layout.grids) {
    Boxes named;
    for (const Field& field : grid.fields) {
      if (is_box(field.known)) named.set(std::get<int>(*field.known));
    }
    most = std::max(most, static_cast<int>(named.count()));
  }
  return most;
}

std::int64_t bad_cards(const SheetCards& sheet) {
  return std::count_if(sheet.cards.begin(), sheet.cards.end(),
                       [](const SheetCard& card) { return card.problem != nullptr; });
}

// The layout whose labels name the boxes is the sheet's. Where none does, it is the first whose cards are
// mostly right.
SheetCards cards_of(const Cells& cells, const Labels& labels) {
  const Place file{cells.place(-1).file};
  if (cells.rows() == 0) fail(file, "stats.empty");
  std::vector<Layout> unnamed;
  for (const auto lay_out : {row_for_each_box, row_for_each_card, column_for_each_card}) {
    Layout layout = lay_out(cells, labels);
    if (boxes_named(layout) >= labels.enough_boxes()) {
      SheetCards sheet = read_cards(cells, layout, labels);
      if (sheet.cards.empty()) fail(file, "stats.no-cards");
      return sheet;
    }
    unnamed.push_back(std::move(layout));
  }
  unnamed.push_back(totals_alone(cells, labels));
  std::optional<Failure> doubt;
  for (const Layout& layout : unnamed) {
    try {
      SheetCards sheet = read_cards(cells, layout, labels);
      if (2 * bad_cards(sheet) < std::ssize(sheet.cards)) return sheet;
    } catch (const Failure& error) {
      const auto is_ambiguous = [](const Failure& one) {
        return std::get<Message>(one.message().terms.back().value).code == "stats.several-readings";
      };
      if (error.message().code != "stats.unknown-headings") continue;
      if (is_ambiguous(error)) throw;
      if (!doubt) doubt = error;
    }
  }
  if (doubt) throw Failure(*doubt);
  fail(cells.place(0), "stats.no-headings");
}

// The shipped games under which the start of the sheet has good cards, with fewer labels in doubt than given.
std::vector<std::string> games_that_fit(Cells& cells, const RuleSet& own, std::size_t doubts) {
  constexpr int rows_to_try = 300;
  const bool is_cut = cells.rows() > rows_to_try;
  cells.keep_rows(rows_to_try);
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_rules()) {
    const RuleSet rules = shipped_rules(file.name);
    if (rules.is_ladder() || rules.is_same_as(own)) continue;
    try {
      const Labels labels(rules.card(), {});
      const auto pad = unfolded_pad(cells, labels);
      const SheetCards sheet = cards_of(pad ? *pad : cells, labels);
      const std::size_t own_doubts = sheet.headings.size();
      if (sheet.cards[0].card.boxes.empty() ||
          bad_cards(sheet) * (is_cut ? 2 : 5) > std::ssize(sheet.cards) || own_doubts > doubts)
        continue;
      if (std::exchange(doubts, own_doubts) > own_doubts) names.clear();
      names.emplace_back(file.name);
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): this game does not fit
    }
  }
  // Of a game and its variants, the game has the shortest name.
  sort_by_key(names, [](const std::string& name) { return name.size(); });
  return names;
}

}  // namespace
}  // namespace scores

ScoreSheet read_score_sheet(TextInput input, const RuleSet& rules, const HeadingMap& map) {
  using namespace scores;
  const Place file{input.name()};
  const Labels labels = at_place(file, [&] { return Labels(rules.card(), map); });
  Cells cells(std::move(input));
  const auto pad = unfolded_pad(cells, labels);
  SheetCards cards;
  try {
    cards = cards_of(pad ? *pad : cells, labels);
  } catch (const Failure& error) {
    const Message& cause = error.message();
    const bool is_only_unsure = cause.code == "stats.unknown-headings" &&
                                std::get<Message>(cause.terms.back().value).code == "stats.several-readings";
    const auto others = games_that_fit(cells, rules, is_only_unsure ? 0 : most_fields);
    if (others.empty()) throw;
    fail(file, "stats.other-game", others, rules.name());
  }
  const bool is_mostly_bad = 2 * bad_cards(cards) > std::ssize(cards.cards);
  ScoreSheet sheet{.games = gather_games(pad ? *pad : cells, cards, rules)};
  // Other rules are named if they know the labels that were guessed, or make the cards right.
  const std::size_t doubts = cards.headings.size();
  if (is_mostly_bad || std::ssize(cards.headings) >= rules.card().box_count() / 2 + 1) {
    if (const auto others = games_that_fit(cells, rules, is_mostly_bad ? doubts : doubts / 3);
        !others.empty())
      cards.notes.push_back({file, Message("stats.fits-better", others, rules.name())});
  }
  sort_by_key(cards.left_out, [](const Finding& finding) { return finding.place.line; });
  sheet.headings = std::move(cards.headings);
  sheet.left_out = std::move(cards.left_out);
  sheet.notes = std::move(cards.notes);
  return sheet;
}

}  // namespace rollwise::impl
