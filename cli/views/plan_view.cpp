#include <algorithm>
#include <numeric>
#include <utility>

#include "platform/text.hpp"
#include "views/show.hpp"

namespace rollwise::impl::cli {
namespace {

std::string number(Figure figure, int decimals) {
  const std::string value = figures("{:.{}f}", figure.value, decimals);
  return figure.error ? value + figures(" ± {:.{}f}", *figure.error, decimals) : value;
}

std::string chance(Figure figure) {
  return figure.error ? number({100 * figure.value, 100 * *figure.error}, 2) + '%' : percent(figure.value);
}

std::string length_table(const Party& party, const Forecast& forecast) {
  std::vector<std::string> headings{worded("cli.heading.length"), worded("cli.heading.throws"),
                                    worded("cli.heading.minutes")};
  if (party.tables > 1)
    headings.insert(headings.end(),
                    {worded("cli.plan.slowest", party.tables), worded("cli.heading.minutes")});
  Grid table("lr", headings);
  const auto add_row = [&](std::string label, int decimals, const auto& figure_of) {
    std::vector<std::string> cells{std::move(label)};
    for (const Spread* spread : {&forecast.table, &forecast.slowest}) {
      const Figure throws = figure_of(*spread);
      cells.insert(cells.end(), {number(throws, decimals), number(party.minutes(throws), 1)});
    }
    cells.resize(headings.size());
    table.add(std::move(cells));
  };
  add_row(worded("cli.heading.mean"), 1, [](const Spread& spread) { return spread.mean; });
  add_row(worded("cli.heading.standard-deviation"), 1, [](const Spread& spread) { return spread.sd; });
  for (std::size_t i = 0; i < percentiles.size(); ++i) {
    add_row(worded("cli.plan.within", percentiles[i]), 0,
            [&](const Spread& spread) { return spread.within[i]; });
  }
  return table.text();
}

std::string champion_outlook(const Party& party, Figure no_champion) {
  const bool counts_tables = party.tables > 1 && no_champion.value > 0;
  return wrapped(worded(counts_tables ? "cli.plan.no-champion-of" : "cli.plan.no-champion",
                        chance(no_champion), no_champion.value * party.tables, party.tables));
}

std::string bottleneck(const LadderRules& rules, const Forecast& forecast) {
  const auto likeliest = std::max_element(forecast.last_prize.begin(), forecast.last_prize.end(),
                                          [](Figure a, Figure b) { return a.value < b.value; });
  if (likeliest == forecast.last_prize.end() || likeliest->value == 0) return {};
  return wrapped(worded("cli.plan.bottleneck",
                        both_names(rules.prizes()[likeliest - forecast.last_prize.begin()]),
                        chance(*likeliest)));
}

// `beside` heads one more column, and `cell_for` fills it for a prize.
std::string shopping_table(const LadderRules& rules, const Stock& stock, int tables,
                           const std::string& beside, const auto& cell_for) {
  const bool costs = rules.has_costs();
  Grid table("lr", {worded("cli.heading.prize"), beside, worded("cli.heading.each-table"),
                    worded("cli.heading.to-buy"), costs ? worded("cli.heading.price") : "",
                    costs ? worded("cli.heading.cost") : ""});
  for (int index = 0; const Prize& prize : rules.prizes()) {
    const std::int64_t count = std::int64_t{stock[index]} * tables;
    table.add({worded(both_names(prize)), cell_for(index), count_text(stock[index]), count_text(count),
               prize.cost ? priced(*prize.cost, rules.currency(), language()) : "",
               prize.cost ? priced(*prize.cost * count, rules.currency(), language()) : ""});
    ++index;
  }
  const std::int64_t each = std::accumulate(stock.begin(), stock.end(), 0);
  table.add({worded("cli.heading.total"), "", count_text(each), count_text(each * tables), "",
             costs ? priced(rules.cost_of(stock) * tables, rules.currency(), language()) : ""});
  return table.text() + (costs ? "" : worded("cli.plan.no-costs"));
}

std::string seats_table(const LadderRules& rules, const Forecast& forecast) {
  const int champion = rules.champion_prize();
  const bool has_ordinary = rules.prize_count() > (champion < 0 ? 0 : 1);
  std::vector<std::string> headings{worded("cli.heading.seat"),
                                    has_ordinary ? worded("cli.heading.prizes") : ""};
  for (int prize = 0; prize < rules.prize_count(); ++prize) {
    if (prize != champion) headings.push_back(worded(rules.prizes()[prize].names));
  }
  if (champion >= 0) headings.push_back(worded(rules.prizes()[champion].names));
  Grid table("r", headings);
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
  return worded("cli.plan.seats") + table.text();
}

std::string method_note(const Forecast& forecast) {
  if (forecast.games == 0) return worded("cli.plan.exact");
  return wrapped(worded("cli.plan.simulated", forecast.games, std::to_string(forecast.seed),
                        Message(forecast.table.mean.error ? "" : "cli.plan.others-exact")));
}

std::string stock_text(const Stock& stock) {
  std::string text;
  for (const int count : stock) text += fmt::format("{}{}", text.empty() ? "" : ",", count);
  return text;
}

std::string verdict(const Party& party, const Recommendation& advice) {
  const Message goal(party.tables > 1 ? "cli.plan.goal-for-all" : "cli.plan.goal", advice.deadline.minutes,
                     advice.deadline.minutes == 1 ? 1 : 2, advice.throws, 100 * advice.deadline.confidence);
  if (!advice.fits) return worded("cli.plan.nothing-fits", goal);
  if (advice.best.stock == advice.own.stock) return worded("cli.plan.fits", goal);
  return worded("cli.plan.recommended", stock_text(advice.best.stock), goal,
                Message(advice.is_cautious ? "cli.plan.cautious" : ""));
}

std::string outlook_table(const LadderRules& rules, const Party& party, const Recommendation& advice) {
  const bool differs = advice.best.stock != advice.own.stock;
  const std::string other = advice.fits ? worded("cli.heading.recommended") : worded("cli.heading.smallest");
  Grid table("lr", {"", worded("cli.heading.your-stock"), differs ? other : ""});
  const auto add_row = [&](const std::string& label, const auto& cell_for) {
    table.add({label, cell_for(advice.own), differs ? cell_for(advice.best) : ""});
  };
  add_row(worded("cli.heading.prizes"), [](const Outlook& outlook) { return stock_text(outlook.stock); });
  add_row(party.tables > 1 ? worded("cli.plan.all-in-time") : worded("cli.plan.in-time"),
          [](const Outlook& outlook) { return chance(outlook.in_time); });
  add_row(worded("cli.plan.minutes-needed", 100 * advice.deadline.confidence),
          [&](const Outlook& outlook) { return number(party.minutes(outlook.enough_throws), 1); });
  add_row(worded("cli.plan.mean-minutes"),
          [&](const Outlook& outlook) { return number(party.minutes(outlook.mean_throws), 1); });
  if (rules.champion_prize() >= 0) {
    add_row(worded("cli.plan.has-champion"), [](const Outlook& outlook) {
      return chance({1 - outlook.no_champion.value, outlook.no_champion.error});
    });
  }
  const bool is_simulated = advice.own.in_time.error || advice.best.in_time.error;
  return table.text() + (is_simulated ? worded("cli.plan.margins") : "");
}

std::string forecast_text(const LadderRules& rules, const Party& party, const Forecast& forecast) {
  const std::string holds_up = bottleneck(rules, forecast);
  const auto goes_last = [&](int prize) {
    return holds_up.empty() || prize == rules.champion_prize() ? "" : chance(forecast.last_prize[prize]);
  };
  return fmt::format("{}\n{}\n{}\n{}{}\n{}\n{}\n{}", length_table(party, forecast), worded("cli.plan.throws"),
                     histogram(0, forecast.table.chances),
                     rules.champion_prize() < 0 ? "" : champion_outlook(party, forecast.no_champion),
                     holds_up,
                     shopping_table(rules, party.stock, party.tables,
                                    holds_up.empty() ? "" : worded("cli.heading.goes-last"), goes_last),
                     seats_table(rules, forecast), method_note(forecast));
}

std::string other_ending(const LadderRules& rules, const OtherEnding& ending) {
  const Customs& customs = rules.customs();
  std::vector<std::string> settings;
  if (ending.rounds != customs.rounds) settings.push_back(fmt::format("rounds = {}", ending.rounds));
  if (customs.until != Until::prizes_gone) settings.emplace_back("until = \"prizes-gone\"");
  if (customs.throw_for_champion) settings.emplace_back("no_champion = \"vacant\"");
  if (customs.challenge_lap) settings.emplace_back("challenge_lap = false");
  std::string text = wrapped(worded("cli.instead.ending", stock_text(ending.outlook.stock),
                                    chance(ending.outlook.in_time), chance(ending.outlook.no_champion))) +
                     "\n  [end]\n";
  for (const std::string& setting : settings) text += "  " + setting + '\n';
  return text;
}

std::string recommendation_text(const LadderRules& rules, const Party& party, const Recommendation& advice) {
  std::string text = wrapped(verdict(party, advice)) + '\n' + outlook_table(rules, party, advice);
  if (!advice.fits) return advice.instead ? text + '\n' + other_ending(rules, *advice.instead) : text;
  const auto change = [&](int prize) {
    const int fewer = advice.own.stock[prize] - advice.best.stock[prize];
    return fewer == 0 ? "" : std::to_string(-fewer);
  };
  const bool differs = advice.best.stock != advice.own.stock;
  return text + '\n' +
         shopping_table(rules, advice.best.stock, party.tables, differs ? worded("cli.heading.change") : "",
                        change) +
         (differs ? worded("cli.plan.set-counts") : "");
}

}  // namespace

std::string text_of(const Plan& plan) {
  const auto& [rules, party, forecast, advice] = plan;
  return fmt::format("{}\n\n{}",
                     worded("cli.plan.heading", styled(Style::bold, title_of(rules, language())),
                            party.tables, party.players, party.seconds_per_throw),
                     advice ? recommendation_text(rules.ladder(), party, *advice)
                            : forecast_text(rules.ladder(), party, forecast));
}

}  // namespace rollwise::impl::cli
