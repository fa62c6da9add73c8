#include "review/ladder_ledger.hpp"

#include <set>

#include <algorithm>
#include <utility>

#include "platform/text.hpp"
#include "core/game/player_names.hpp"
#include "play/ladder_commentary.hpp"
#include "formats/json/party_json.hpp"
#include "formats/words/ladder_words.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {
namespace {

std::string winnings_table(const LadderGame& game) {
  const LadderRules& rules = game.rules();
  const Referee& referee = game.referee();
  std::vector<int> noted;
  std::vector<std::string> headings{"Player"};
  std::vector<std::string> left{styled(Style::dim, "Unclaimed")};
  for (int prize = 0; prize < rules.prize_count(); ++prize) {
    if (!game.notes(prize)) continue;
    noted.push_back(prize);
    headings.push_back(rules.prizes()[prize].english);
    left.push_back(std::to_string(referee.left(prize)));
  }
  if (rules.has_costs()) headings.emplace_back("Cost");

  Table table("lr", headings);
  for (int seat = 0; seat < referee.seats(); ++seat) {
    std::vector<std::string> cells{game.players()[seat] + (referee.is_present(seat) ? "" : " (left)")};
    for (const int prize : noted) {
      const int won = referee.won(seat, prize);
      cells.push_back(won == 0 ? "-" : std::to_string(won));
    }
    if (rules.has_costs()) cells.push_back(priced(game.cost_won(seat), rules.currency()));
    table.add(std::move(cells));
  }
  table.add(std::move(left));
  return table.text();
}

std::string story(const LadderGame& game) {
  Table table("rl");
  int throws = 0;
  for (const Ruling& ruling : game.rulings()) {
    throws += ruling.move.is_throw() ? 1 : 0;
    if (ruling.title == TitleChange::none) continue;
    table.add({fmt::format("Throw {}", throws), game.players()[ruling.move.seat],
               laid_out(game.rules(), ruling.move.roll), game.rules().rank(ruling.move.roll).english,
               title_outcome(game, ruling)});
  }
  return table.text();
}

std::string event_heading(const Event& event) {
  std::vector<std::string> rules;
  for (const EventTable& table : event.tables()) {
    const std::string& name = table.game.header().rules.name();
    if (std::find(rules.begin(), rules.end(), name) == rules.end()) rules.push_back(name);
  }
  return fmt::format("{}: {}", listed(rules), counted(std::ssize(event.tables()), "table"));
}

std::string totals_table(const Event& event) {
  const std::vector<PrizeTotal> totals = event.totals();
  PrizeTotal all{{.english = "Total"}};
  for (const PrizeTotal& total : totals) all.add(total);
  const bool costs = event.has_costs();
  Table table("lr", {"Prize", "Stock", "Won", all.by_hand > 0 ? "By hand" : "", "Unclaimed",
                     costs ? "Cost of stock" : "", costs ? "Cost of won" : ""});
  const auto add_row = [&](const PrizeTotal& total) {
    table.add({both_names(total), grouped(total.stock), grouped(total.won),
               all.by_hand > 0 ? grouped(total.by_hand) : "", grouped(total.left),
               costs ? priced(total.stock_cost, event.currency()) : "",
               costs ? priced(total.won_cost, event.currency()) : ""});
  };
  for (const PrizeTotal& total : totals) add_row(total);
  add_row(all);
  return table.text();
}

std::string champions_table(const Event& event) {
  Table table("l", {"Table", "Champion", "Roll", "Rank", "Game"});
  for (const auto& [name, game] : event.tables()) {
    const std::string state = game.referee().is_over() ? "over" : "not over";
    if (const auto& champion = game.referee().champion()) {
      table.add({name, game.players()[champion->seat], laid_out(game.rules(), champion->roll),
                 both_names(game.rules().rank(champion->roll)), state});
    } else {
      table.add({name, "(vacant)", "", "", state});
    }
  }
  return table.text();
}

std::string shell_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + '\'';
}

std::string field_for_final(const Event& event) {
  std::vector<std::string> names;
  for (const Finalist& finalist : event.finalists()) names.push_back(finalist.name);
  if (names.empty()) return "No table has a champion, so there is no final.\n";
  if (names.size() == 1) return wrapped(names[0] + " is the only champion, so there is no final to play.");
  const std::string field = wrapped(fmt::format("The field for the final (王中王): {}.", listed(names)));
  if (std::ssize(names) > max_seats)
    return field + fmt::format("A table seats {}, so they need heats.\n", max_seats);
  return field + fmt::format("To play it: rollwise play --rules bobing-final --players={}\n",
                             shell_quoted(written_names(names)));
}

}  // namespace

std::string ledger_text(const LadderGame& game) {
  std::string text = fmt::format("{}\n{}", wrapped(progress_sentence(game)), winnings_table(game));
  if (game.rules().champion_prize() < 0) return text;
  const std::string events = story(game);
  return fmt::format("{}\n{}{}{}", text, events, events.empty() ? "" : "\n",
                     wrapped(champion_sentence(game)));
}

void review_ladder(std::vector<RecordText> records, ReviewFormat format) {
  Event event;
  std::set<std::string> table_names;
  for (RecordText& record : records) {
    const std::string source = record.players_place.file;
    const std::string& table = record.header.table;
    if (!table.empty() && !table_names.insert(folded(table)).second)
      note_at({source}, "another record is of table " + quoted_text(table) + " too; both are counted");
    event.add(source, LadderGame(std::move(record)));
  }
  const LadderGame& first = event.tables()[0].game;
  const bool is_single = event.tables().size() == 1;
  if (format == ReviewFormat::csv) {
    write_output(event_csv(event));
  } else if (format == ReviewFormat::json) {
    print_json([&](JsonWriter& json) { is_single ? write_table(json, first) : write_event(json, event); });
  } else if (is_single) {
    print("{}\n{}", table_heading(first), ledger_text(first));
  } else {
    print("{}\n\n{}\n{}\n{}", styled(Style::bold, event_heading(event)), totals_table(event),
          champions_table(event), field_for_final(event));
  }
}

}  // namespace rollwise::impl::cli
