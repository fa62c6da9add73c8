#include "views/ledger_view.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "platform/text.hpp"

#include "views/table_view.hpp"

#include "terminal/layout.hpp"

namespace rollwise::impl::cli {
namespace {

std::string winnings_table(const LadderGame& game) {
  const LadderRules& rules = game.rules();
  const Referee& referee = game.referee();
  std::vector<int> noted;
  std::vector<std::string> headings{worded("cli.heading.player")};
  std::vector<std::string> left{styled(Style::dim, worded("cli.heading.unclaimed"))};
  for (int prize = 0; prize < rules.prize_count(); ++prize) {
    if (!game.notes(prize)) continue;
    noted.push_back(prize);
    headings.push_back(worded(rules.prizes()[prize].names));
    left.push_back(std::to_string(referee.left(prize)));
  }
  if (rules.has_costs()) headings.emplace_back(worded("cli.heading.cost"));

  Grid table("lr", headings);
  for (int seat = 0; seat < referee.seats(); ++seat) {
    std::vector<std::string> cells{game.players()[seat] +
                                   (referee.is_present(seat) ? "" : worded("cli.ledger.left"))};
    for (const int prize : noted) {
      const int won = referee.won(seat, prize);
      cells.push_back(won == 0 ? "-" : std::to_string(won));
    }
    if (rules.has_costs()) cells.push_back(priced(game.cost_won(seat), rules.currency(), language()));
    table.add(std::move(cells));
  }
  table.add(std::move(left));
  return table.text();
}

std::string story(const LadderGame& game) {
  Grid table("rl");
  int throws = 0;
  for (const Ruling& ruling : game.rulings()) {
    throws += ruling.move.is_throw() ? 1 : 0;
    if (ruling.title == TitleChange::none) continue;
    table.add({worded("cli.ledger.throw", throws), game.players()[ruling.move.seat],
               laid_out(game.rules(), ruling.move.roll), worded(game.rules().rank(ruling.move.roll).names),
               worded(title_outcome(game, ruling))});
  }
  return table.text();
}

std::string totals_table(const Event& event) {
  const std::vector<PrizeTotal> totals = event.totals();
  PrizeTotal all{{.names = {{"en", worded("cli.heading.total")}}}};
  for (const PrizeTotal& total : totals) all.add(total);
  const bool costs = event.has_costs();
  Grid table("lr", {worded("cli.heading.prize"), worded("cli.heading.stock"), worded("cli.heading.won"),
                    all.by_hand > 0 ? worded("cli.heading.by-hand") : "", worded("cli.heading.unclaimed"),
                    costs ? worded("cli.heading.cost-of-stock") : "",
                    costs ? worded("cli.heading.cost-of-won") : ""});
  const auto add_row = [&](const PrizeTotal& total) {
    table.add({worded(both_names(total)), count_text(total.stock), count_text(total.won),
               all.by_hand > 0 ? count_text(total.by_hand) : "", count_text(total.left),
               costs ? priced(total.stock_cost, event.currency(), language()) : "",
               costs ? priced(total.won_cost, event.currency(), language()) : ""});
  };
  for (const PrizeTotal& total : totals) add_row(total);
  add_row(all);
  return table.text();
}

std::string champions_table(const Event& event) {
  Grid table("l", {worded("cli.heading.table"), worded("cli.heading.champion"), worded("cli.heading.roll"),
                   worded("cli.heading.rank"), worded("cli.heading.game")});
  for (const auto& [name, game] : event.tables()) {
    const std::string state =
        game.referee().is_over() ? worded("cli.ledger.over") : worded("cli.ledger.not-over");
    if (const auto& champion = game.referee().champion()) {
      table.add({name, game.players()[champion->seat], laid_out(game.rules(), champion->roll),
                 worded(both_names(game.rules().rank(champion->roll))), state});
    } else {
      table.add({name, worded("cli.ledger.vacant"), "", "", state});
    }
  }
  return table.text();
}

std::string final_results(const Event& event) {
  std::string text;
  for (const auto& [name, game] : event.finals()) {
    const auto& champion = game.referee().champion();
    if (!game.referee().is_over() || !champion) {
      text += wrapped(worded("cli.final.undecided", name));
    } else {
      text += wrapped(worded("cli.final.winner", game.players()[champion->seat],
                             laid_out(game.rules(), champion->roll),
                             both_names(game.rules().rank(champion->roll))));
    }
  }
  return text;
}

std::string field_for_final(const Event& event, const std::vector<std::string>& files,
                            const std::string& rules) {
  std::vector<std::string> names;
  for (const Finalist& finalist : event.finalists()) names.push_back(finalist.name);
  if (names.empty()) return worded("cli.ledger.no-final");
  if (names.size() == 1) return wrapped(worded("cli.ledger.one-champion", names[0]));
  std::string field = wrapped(worded("cli.ledger.field", names));
  if (std::ssize(names) > max_seats) return field + worded("cli.ledger.heats", max_seats);
  if (!event.finals().empty()) return field + final_results(event);
  if (!event.rules().ladder().has_champion_rolls()) return field;
  if (!final_of(event).rules.shipped_name().empty())
    return field + worded("cli.ledger.to-play", shell_quoted(written_names(names)));
  std::string arguments = rules.empty() ? "--final" : "--rules " + shell_quoted(rules) + " --final";
  for (const std::string& file : files) arguments += ' ' + shell_quoted(file);
  return field + worded("cli.final.to-play", arguments);
}

}  // namespace

std::string ledger_text(const LadderGame& game) {
  std::string text = fmt::format("{}\n{}", wrapped(worded(progress_sentence(game))), winnings_table(game));
  if (const auto check = check_dice(game)) text = wrapped(worded(check->text)) + text;
  if (game.rules().champion_prize() < 0) return text;
  const std::string events = story(game);
  return fmt::format("{}\n{}{}{}", text, events, events.empty() ? "" : "\n",
                     wrapped(worded(champion_sentence(game))));
}

void add_title(std::vector<std::string>& titles, const RuleSet& rules) {
  std::string title = title_of(rules, language());
  if (std::find(titles.begin(), titles.end(), title) == titles.end()) titles.push_back(std::move(title));
}

void note_oddities(const Event& event) {
  for (const auto& [place, cause] : event.superseded()) note_at(place, cause);
  if (const Message why = event.costs_left_out()) note(worded(why));
  std::set<std::string> labels;
  for (const auto& [name, game] : event.tables()) {
    const std::string& label = game.header().table;
    if (!label.empty() && !labels.insert(folded(label)).second) note(worded("cli.review.table-twice", label));
    std::vector<Message> parts;
    for (const RulePart part : differences(event.rules().ladder(), game.rules()))
      parts.emplace_back("cli.final." + std::string(rule_part_names[static_cast<std::size_t>(part)]));
    if (!parts.empty()) note(worded("cli.final.other-rules", name, parts));
  }
}

std::string event_text(const Event& event, const std::vector<std::string>& files, const std::string& rules) {
  std::vector<std::string> titles;
  for (const EventTable& table : event.tables()) add_title(titles, table.game.header().rules);
  return fmt::format("{}\n\n{}\n{}\n{}",
                     styled(Style::bold, worded("cli.ledger.event", titles, event.tables().size())),
                     totals_table(event), champions_table(event), field_for_final(event, files, rules));
}

}  // namespace rollwise::impl::cli
