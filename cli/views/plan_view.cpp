#include "views/plan_view.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "platform/text.hpp"
#include "formats/words/ladder_words.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {
namespace {

std::string number(Figure figure, int decimals) {
  const std::string value = fmt::format("{:.{}f}", figure.value, decimals);
  return figure.error ? fmt::format("{} ± {:.{}f}", value, *figure.error, decimals) : value;
}

std::string chance(Figure figure) {
  return figure.error ? number({100 * figure.value, 100 * *figure.error}, 2) + '%' : percent(figure.value);
}

std::string length_table(const Party& party, const Forecast& forecast) {
  std::vector<std::string> headings{"Length", "Throws", "Minutes"};
  if (party.tables > 1)
    headings.insert(headings.end(), {fmt::format("Slowest of {}: throws", party.tables), "Minutes"});
  Table table("lr", headings);
  const auto add_row = [&](std::string label, int decimals, const auto& figure_of) {
    std::vector<std::string> cells{std::move(label)};
    for (const Spread* spread : {&forecast.table, &forecast.slowest}) {
      const Figure throws = figure_of(*spread);
      cells.insert(cells.end(), {number(throws, decimals), number(party.minutes(throws), 1)});
    }
    cells.resize(headings.size());
    table.add(std::move(cells));
  };
  add_row("Mean", 1, [](const Spread& spread) { return spread.mean; });
  add_row("Standard deviation", 1, [](const Spread& spread) { return spread.sd; });
  for (std::size_t i = 0; i < percentiles.size(); ++i) {
    add_row(fmt::format("{}% within", percentiles[i]), 0,
            [&](const Spread& spread) { return spread.within[i]; });
  }
  return table.text();
}

std::string champion_outlook(const Party& party, Figure no_champion) {
  std::string text = fmt::format("No champion: {} of tables", chance(no_champion));
  if (party.tables > 1 && no_champion.value > 0)
    text += fmt::format(", or about {:.1f} of the {}", no_champion.value * party.tables, party.tables);
  return text + ".\n";
}

std::string bottleneck(const LadderRules& rules, const Forecast& forecast) {
  const auto likeliest = std::max_element(forecast.last_prize.begin(), forecast.last_prize.end(),
                                          [](Figure a, Figure b) { return a.value < b.value; });
  if (likeliest == forecast.last_prize.end() || likeliest->value == 0) return {};
  return wrapped(fmt::format("{} holds the game up: it is the last prize to go at {} of tables.",
                             both_names(rules.prizes()[likeliest - forecast.last_prize.begin()]),
                             chance(*likeliest)));
}

// `beside` heads one more column, and `cell_for` fills it for a prize.
std::string shopping_table(const LadderRules& rules, const Stock& stock, int tables,
                           const std::string& beside, const auto& cell_for) {
  const bool costs = rules.has_costs();
  Table table("lr", {"Prize", beside, "Each table", "To buy", costs ? "Price" : "", costs ? "Cost" : ""});
  for (int index = 0; const Prize& prize : rules.prizes()) {
    const std::int64_t count = std::int64_t{stock[index]} * tables;
    table.add({both_names(prize), cell_for(index), grouped(stock[index]), grouped(count),
               prize.cost ? priced(*prize.cost, rules.currency()) : "",
               prize.cost ? priced(*prize.cost * count, rules.currency()) : ""});
    ++index;
  }
  const std::int64_t each = std::accumulate(stock.begin(), stock.end(), 0);
  table.add({"Total", "", grouped(each), grouped(each * tables), "",
             costs ? priced(rules.cost_of(stock) * tables, rules.currency()) : ""});
  return table.text() + (costs ? "" : "Give the prizes a `cost` in a rule file to have this list priced.\n");
}

std::string seats_table(const LadderRules& rules, const Forecast& forecast) {
  const int champion = rules.champion_prize();
  const bool has_ordinary = rules.prize_count() > (champion < 0 ? 0 : 1);
  std::vector<std::string> headings{"Seat", has_ordinary ? "Prizes" : ""};
  for (int prize = 0; prize < rules.prize_count(); ++prize) {
    if (prize != champion) headings.push_back(rules.prizes()[prize].english);
  }
  if (champion >= 0) headings.push_back(rules.prizes()[champion].english);
  Table table("r", headings);
  for (int seat = 1; const SeatForecast& shares : forecast.seats) {
    const int decimals = shares.ordinary.error ? 2 : 4;
    std::vector<std::string> cells{std::to_string(seat++),
                                   has_ordinary ? number(shares.ordinary, decimals) : ""};
    for (int prize = 0; prize < rules.prize_count(); ++prize) {
      if (prize != champion) cells.push_back(number(shares.prizes[prize], 2));
    }
    if (champion >= 0) cells.push_back(chance(shares.prizes[champion]));
    table.add(std::move(cells));
  }
  return "What each seat can expect:\n" + table.text();
}

std::string method_note(const Forecast& forecast) {
  if (forecast.games == 0) return "Every figure is exact.\n";
  return wrapped(fmt::format(
      "Figures with ± are simulated, from {} tables with seed {}, and show their 95% margin{}.",
      grouped(forecast.games), forecast.seed, forecast.table.mean.error ? "" : "; the others are exact"));
}

std::string stock_text(const Stock& stock) {
  std::string text;
  for (const int count : stock) text += fmt::format("{}{}", text.empty() ? "" : ",", count);
  return text;
}

std::string verdict(const Party& party, const Recommendation& advice) {
  const std::string goal = fmt::format("{} within {:g} minute{} ({}) with {:g}% confidence",
                                       party.tables > 1 ? "every table finishes" : "the table finishes",
                                       advice.deadline.minutes, advice.deadline.minutes == 1 ? "" : "s",
                                       counted(advice.throws, "throw"), 100 * advice.deadline.confidence);
  if (!advice.fits) {
    return fmt::format(
        "No stock fits: there is none with one of each prize or more such that {}. Allow more "
        "time, throw faster, play a fixed number of rounds, or be ready to call time.",
        goal);
  }
  if (advice.best.stock == advice.own.stock) return fmt::format("Your stock fits: {}.", goal);
  return fmt::format(
      "Recommended: --stock {}, the nearest to yours such that {}.{}", stock_text(advice.best.stock), goal,
      advice.is_cautious ? " The stock is too large to search with its side prizes, so this is on "
                           "the safe side: a little more may fit."
                         : "");
}

std::string outlook_table(const LadderRules& rules, const Party& party, const Recommendation& advice) {
  const bool differs = advice.best.stock != advice.own.stock;
  const char* other = advice.fits ? "Recommended" : "Smallest";
  Table table("lr", {"", "Your stock", differs ? other : ""});
  const auto add_row = [&](const std::string& label, const auto& cell_for) {
    table.add({label, cell_for(advice.own), differs ? cell_for(advice.best) : ""});
  };
  add_row("Prizes", [](const Outlook& outlook) { return stock_text(outlook.stock); });
  add_row(party.tables > 1 ? "Every table in time" : "In time",
          [](const Outlook& outlook) { return chance(outlook.in_time); });
  add_row(fmt::format("Minutes needed to be {:g}% sure", 100 * advice.deadline.confidence),
          [&](const Outlook& outlook) { return number(party.minutes(outlook.enough_throws), 1); });
  add_row("A table's mean minutes",
          [&](const Outlook& outlook) { return number(party.minutes(outlook.mean_throws), 1); });
  if (rules.champion_prize() >= 0) {
    add_row("A table has a champion", [](const Outlook& outlook) {
      return chance({1 - outlook.no_champion.value, outlook.no_champion.error});
    });
  }
  const bool is_simulated = advice.own.in_time.error || advice.best.in_time.error;
  return table.text() + (is_simulated ? "Figures with ± are simulated, and show their 95% margin.\n" : "");
}

}  // namespace

std::string party_heading(const RuleSet& rules, const Party& party) {
  return fmt::format("{}: {} of {} players, {:g} seconds a throw\n", styled(Style::bold, rules.name()),
                     counted(party.tables, "table"), party.players, party.seconds_per_throw);
}

std::string forecast_text(const LadderRules& rules, const Party& party, const Forecast& forecast) {
  const std::string holds_up = bottleneck(rules, forecast);
  const auto goes_last = [&](int prize) {
    return holds_up.empty() || prize == rules.champion_prize() ? "" : chance(forecast.last_prize[prize]);
  };
  return fmt::format(
      "{}\nThrows at one table:\n{}\n{}{}\n{}\n{}\n{}", length_table(party, forecast),
      histogram(0, forecast.table.chances),
      rules.champion_prize() < 0 ? "" : champion_outlook(party, forecast.no_champion), holds_up,
      shopping_table(rules, party.stock, party.tables, holds_up.empty() ? "" : "Goes last", goes_last),
      seats_table(rules, forecast), method_note(forecast));
}

std::string recommendation_text(const LadderRules& rules, const Party& party, const Recommendation& advice) {
  std::string text = wrapped(verdict(party, advice)) + '\n' + outlook_table(rules, party, advice);
  if (!advice.fits) return text;
  const auto change = [&](int prize) {
    const int fewer = advice.own.stock[prize] - advice.best.stock[prize];
    return fewer == 0 ? "" : std::to_string(-fewer);
  };
  const bool differs = advice.best.stock != advice.own.stock;
  return text + '\n' +
         shopping_table(rules, advice.best.stock, party.tables, differs ? "Change" : "", change) +
         (differs ? "To play with this stock, set each prize's `count` in a rule file.\n" : "");
}

}  // namespace rollwise::impl::cli
