#include <algorithm>

#include "views/show.hpp"

namespace rollwise::impl::cli {

namespace {

// So that the tables fit a terminal; --json has all.
constexpr std::size_t most_pairs = 20;
constexpr std::size_t most_box_columns = 5;

bool knows_boxes(const PlayerFigures& player) {
  return !player.boxes.empty();
}

std::string players_table(const Statistics& all) {
  const CardRules& rules = all.rules.card();
  const bool has_boxes = std::any_of(all.players.begin(), all.players.end(), knows_boxes);
  const bool has_bonus = has_boxes && !rules.milestones().empty();
  const auto all_alike = has_boxes ? all_alike_box(rules) : std::nullopt;
  Grid table("lr", {worded("cli.heading.player"), worded("cli.stats.games"), worded("cli.stats.wins"),
                    worded("cli.stats.streak"), worded("cli.heading.mean"), worded("cli.stats.best"),
                    worded("cli.stats.worst"), has_bonus ? worded("cli.stats.bonus") : "",
                    all_alike ? worded(rules.boxes()[*all_alike].names) : ""});
  const auto add = [&](const PlayerFigures& player, const std::string& name) {
    const auto count = [&](int number) { return player.games > 0 ? std::to_string(number) : ""; };
    const auto total = [&](const std::string& text) { return player.has_totals() ? text : "?"; };
    const auto rate = [&](double share) {
      return knows_boxes(player) ? figures("{:.0f}%", 100 * share) : "?";
    };
    table.add({name, count(player.games), count(player.wins), count(player.longest_streak),
               total(figures("{:.1f}", player.mean)), total(count(player.best)), total(count(player.worst)),
               has_bonus ? rate(player.bonus_rate) : "", all_alike ? rate(player.all_alike_rate) : ""});
  };
  for (const PlayerFigures& player : all.players) add(player, player.name);
  if (all.optimal) add(*all.optimal, styled(Style::dim, worded("cli.stats.optimal")));
  return table.text();
}

std::string pairs_text(const Statistics& all) {
  std::string text;
  for (const HeadToHead& pair : std::span(all.pairs).first(std::min(all.pairs.size(), most_pairs))) {
    const char* verdict =
        pair.is_more_than_chance() ? "cli.stats.more-than-chance" : "cli.stats.may-be-chance";
    text += wrapped(worded("cli.stats.pair", pair.first, pair.second, pair.wins, pair.losses,
                           Message(pair.ties() > 0 ? "cli.stats.ties" : "", pair.ties()), pair.lead,
                           Message(pair.p_value ? verdict : "cli.stats.too-few",
                                   std::max(pair.corrected_p_value.value_or(0), 0.001))));
  }
  if (all.pairs.size() > most_pairs)
    text += wrapped(worded("cli.stats.more-pairs", all.pairs.size() - most_pairs));
  return text.empty() ? "" : text + '\n';
}

std::string boxes_table(const Statistics& all, std::span<const PlayerFigures> players) {
  std::vector<std::string> headings{worded("cli.stats.box-means")};
  for (const PlayerFigures& player : players) headings.push_back(player.name);
  if (all.optimal) headings.push_back(worded("cli.stats.optimal"));
  Grid table("lr", headings);
  for (std::size_t box = 0; const Box& entry : all.rules.card().boxes()) {
    std::vector<std::string> row{worded(label(entry))};
    for (const PlayerFigures& player : players) row.push_back(figures("{:.1f}", player.boxes[box]));
    if (all.optimal) row.push_back(figures("{:.1f}", all.optimal->boxes[box]));
    table.add(std::move(row));
    ++box;
  }
  return table.text();
}

std::string group_text(const Statistics& all) {
  std::string text = fmt::format(
      "{}\n\n{}\n{}",
      styled(Style::bold, worded("cli.stats.heading", title_of(all, language()), all.games, all.cards)),
      players_table(all), pairs_text(all));
  std::vector<PlayerFigures> players;
  std::copy_if(all.players.begin(), all.players.end(), std::back_inserter(players), knows_boxes);
  for (std::size_t first = 0; first < players.size(); first += most_box_columns)
    text += boxes_table(
                all, std::span(players).subspan(first, std::min(most_box_columns, players.size() - first))) +
            '\n';
  return text;
}

std::string account_text(const SheetAccount& sheet) {
  std::string text = worded("cli.stats.read", sheet.file);
  for (const Message& sentence : sheet.sentences()) text += ' ' + worded(sentence);
  return wrapped(text);
}

}  // namespace

std::string text_of(const StatisticsReport& report) {
  std::string text;
  for (const Statistics& all : report.groups) text += group_text(all);
  for (const SheetAccount& sheet : report.sheets) text += account_text(sheet);
  if (report.arrivals.known + report.arrivals.changed > 0) text += wrapped(worded(report.arrivals.text()));
  if (text.ends_with("\n\n")) text.pop_back();
  return text;
}

}  // namespace rollwise::impl::cli
