#include "analysis/party/event.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/identity/game_register.hpp"
#include "core/game/player_names.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

std::string unused_name(const std::vector<std::string>& taken, const std::string& wanted) {
  std::string name = wanted;
  for (int copy = 2; find_name(taken, name); ++copy) name = fmt::format("{} ({})", wanted, copy);
  return name;
}

PrizeTotal total_at(const LadderGame& game, int index) {
  const Prize& prize = game.rules().prizes()[index];
  const int left = game.referee().left(index);
  PrizeTotal total{prize, prize.count, prize.count - left};
  (game.notes(index) ? total.left : total.by_hand) = left;
  total.stock_cost = total.stock * prize.cost.value_or(0);
  total.won_cost = total.won * prize.cost.value_or(0);
  return total;
}

const RuleSet& first_rules(const std::vector<EventTable>& records) {
  if (records.empty()) fail("event.no-tables");
  return records[0].game.header().rules;
}

// Of equally common ones, the first.
RuleSet commonest_rules(const std::vector<EventTable>& tables) {
  std::vector<std::pair<RuleSet, int>> counts;
  for (const EventTable& table : tables) {
    const auto plays_alike = [&](const auto& known) {
      return differences(known.first.ladder(), table.game.rules()).empty();
    };
    const auto known = std::find_if(counts.begin(), counts.end(), plays_alike);
    ++(known == counts.end() ? counts.emplace_back(table.game.header().rules, 0) : *known).second;
  }
  const auto is_rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
  return std::max_element(counts.begin(), counts.end(), is_rarer)->first;
}

}  // namespace

void PrizeTotal::add(const PrizeTotal& other) {
  stock += other.stock;
  won += other.won;
  by_hand += other.by_hand;
  left += other.left;
  stock_cost += other.stock_cost;
  won_cost += other.won_cost;
}

Event::Event(std::vector<EventTable> records, std::optional<RuleSet> rules) : rules_(first_rules(records)) {
  GameRegister known;
  for (const EventTable& record : records) {
    if (const auto note = known.note_on(known.add({played_game({record.name}, record.game)})[0]))
      superseded_.push_back(*note);
    if (std::ssize(known.games()) > max_tables) fail(Place{record.name}, "event.too-many-tables", max_tables);
  }
  std::vector<EventTable> games;
  for (const std::size_t number : known.games()) games.push_back(std::move(records[number]));
  // Finals with nothing below them, as the heats of a very large party, are its tables.
  const auto is_final = [](const EventTable& table) { return table.game.rules().is_final(); };
  const bool has_tables = !std::all_of(games.begin(), games.end(), is_final);
  for (const bool is_result : {false, true}) {
    for (const EventTable& game : games) {
      if (game.game.header().settles != is_result || (is_result && settle(game))) continue;
      add(game, has_tables && is_final(game) ? finals_ : tables_);
    }
  }
  rules_ = rules ? *std::move(rules) : commonest_rules(tables_);
}

void Event::add(EventTable record, std::vector<EventTable>& list) {
  auto& [source, game] = record;
  if (const std::string& currency = game.rules().currency();
      !currency.empty() && !find_name(currencies_, currency))
    currencies_.push_back(currency);
  std::vector<std::string> names;
  names.reserve(list.size());
  for (const EventTable& table : list) names.push_back(table.name);
  const std::string& label = game.header().table;
  list.push_back({unused_name(names, label.empty() ? printable(source) : label), std::move(game)});
}

bool Event::settle(const EventTable& record) {
  const auto table = std::find_if(tables_.begin(), tables_.end(), [&](const EventTable& other) {
    return comparable_name(other.name) == comparable_name(record.game.header().table);
  });
  if (table == tables_.end()) return false;
  at_place({record.name}, [&] { table->game.settle(record.game); });
  return true;
}

bool Event::has_costs() const {
  return !costs_left_out() && std::any_of(tables_.begin(), tables_.end(), [](const EventTable& table) {
    return table.game.rules().has_costs();
  });
}

std::vector<PrizeTotal> Event::totals() const {
  std::vector<PrizeTotal> totals;
  for (const EventTable& table : tables_) {
    for (int index = 0; const Entry& prize : table.game.rules().prizes()) {
      const auto known =
          std::find_if(totals.begin(), totals.end(), [&](const PrizeTotal& t) { return t.id == prize.id; });
      (known == totals.end() ? totals.emplace_back(PrizeTotal{prize}) : *known)
          .add(total_at(table.game, index++));
    }
  }
  return totals;
}

std::vector<Finalist> Event::finalists() const {
  std::vector<Finalist> finalists;
  std::vector<std::string> own_names;
  for (int table = 0; table < std::ssize(tables_); ++table) {
    const LadderGame& game = tables_[table].game;
    if (const auto& champion = game.referee().champion()) {
      finalists.push_back({game.players()[champion->seat], table, *champion});
      own_names.push_back(folded(finalists.back().name));
    }
  }
  std::vector<std::string> names;
  for (Finalist& finalist : finalists) {
    if (std::count(own_names.begin(), own_names.end(), folded(finalist.name)) > 1)
      finalist.name += fmt::format(" ({})", tables_[finalist.table].name);
    finalist.name = names.emplace_back(unused_name(names, finalist.name));
  }
  return finalists;
}

std::optional<Finalist> Event::winner() const {
  std::optional<Finalist> winner;
  for (const EventTable& final : finals_) {
    const std::optional<Claim>& champion = final.game.referee().champion();
    if (!final.game.is_over() || !champion) continue;
    for (const Finalist& finalist : finalists()) {
      if (finalist.name == final.game.players()[champion->seat]) winner = finalist;
    }
  }
  return winner;
}

int find_prize(const LadderRules& rules, const std::string& id) {
  for (int prize = 0; prize < rules.prize_count(); ++prize) {
    if (rules.prizes()[prize].id == id) return prize;
  }
  return -1;
}

}  // namespace rollwise::impl
