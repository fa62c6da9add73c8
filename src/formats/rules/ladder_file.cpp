// Reads the ladder-game keys of a merged rule file.
#include <algorithm>

#include "formats/rules/game_file.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

using Kind = Setting::Kind;

// A house rule cannot delete a key that it inherits, so `false` stands for an absent one.
const Setting* find_unless_false(const Setting& table, std::string_view key) {
  const Setting* value = table.find(key);
  return value != nullptr && value->kind == Kind::flag && !value->as_flag() ? nullptr : value;
}

bool read_flag(const Setting& table, std::string_view key) {
  const Setting* value = table.find(key);
  return value != nullptr && value->as_flag();
}

// The first choice is the default.
int read_choice(const Setting& table, std::string_view key, std::initializer_list<std::string_view> choices) {
  const Setting* value = table.find(key);
  return value == nullptr ? 0 : value->as_choice(choices);
}

// A list of different things, each of which `read_item` turns into a number.
std::vector<int> read_list(const Setting& table, std::string_view key, const auto& read_item) {
  std::vector<int> numbers;
  const Setting* list = find_unless_false(table, key);
  if (list == nullptr) return numbers;
  for (const Setting& item : list->as_list()) {
    const int number = read_item(item);
    if (std::find(numbers.begin(), numbers.end(), number) != numbers.end())
      fail(item.place, "rules.named-twice", key, item.text);
    numbers.push_back(number);
  }
  return numbers;
}

Money read_cost(const Setting& value) {
  std::string digits = value.kind == Kind::number ? std::to_string(value.number) : value.text;
  if (digits.find('.') == std::string::npos) digits += '.';
  const std::size_t decimals = digits.size() - digits.find('.') - 1;
  std::erase(digits, '.');
  const bool is_money = (value.kind == Kind::number || value.kind == Kind::decimal) && decimals <= 2;
  const Money cost = is_money ? whole_number(digits.append(2 - decimals, '0')).value_or(-1) : -1;
  if (cost < 0 || cost > Money{100} * max_cost) {
    fail(value.place, "rules.bad-cost", max_cost);
  }
  return cost;
}

void read_play(const Setting& table, Customs& customs) {
  table.allow_keys({"champion_roll", "die_out"});
  customs.latest_stands = read_choice(table, "champion_roll", {"best", "latest"}) == 1;
  customs.out_misses_turn = read_choice(table, "die_out", {"void", "miss-turn"}) == 1;
}

void read_end(const Setting& table, Customs& customs) {
  table.allow_keys({"until", "rounds", "then", "no_champion", "challenge_lap"});
  if (const Setting* rounds = find_unless_false(table, "rounds"))
    customs.rounds = rounds->as_number(0, max_rounds);
  customs.until =
      static_cast<Until>(read_choice(table, "until", {until_names[0], until_names[1], until_names[2]}));
  customs.closing = static_cast<Closing>(
      read_choice(table, "then", {closing_names[0], closing_names[1], closing_names[2]}));
  customs.throw_for_champion = read_choice(table, "no_champion", {"vacant", "keep-throwing"}) == 1;
  customs.challenge_lap = read_flag(table, "challenge_lap");
  if (customs.until != Until::prizes_gone && (customs.rounds > 0 || customs.challenge_lap)) {
    const Setting& until = table.at("until");
    fail(until.place, customs.rounds > 0 ? "until.with-rounds" : "until.with-challenge", until.text);
  }
  if (customs.challenge_lap && !customs.throw_for_champion) fail(table.place, "rules.challenge-lap");
}

std::vector<TieBreak> read_tie_breaks(const Setting& table) {
  const auto read_name = [](const Setting& name) {
    return name.as_choice({tie_break_names[0], tie_break_names[1], tie_break_names[2]});
  };
  std::vector<TieBreak> tie_breaks;
  for (const int choice : read_list(table, "tie_breaks", read_name))
    tie_breaks.push_back(static_cast<TieBreak>(choice));
  return tie_breaks;
}

std::vector<int> read_sweeps(const Setting& table, const LadderSpec& spec) {
  if (const Setting* all = find_unless_false(table, "sweeps"); all != nullptr && all->kind == Kind::flag) {
    std::vector<int> ordinary;
    for (int prize = 0; prize < static_cast<int>(spec.prizes.size()); ++prize) {
      if (prize != spec.champion_prize) ordinary.push_back(prize);
    }
    return ordinary;
  }
  return read_list(table, "sweeps", [&](const Setting& id) {
    const int prize = id.as_reference(ids_of(spec.prizes), "prize");
    if (prize == spec.champion_prize) fail(id.place, "rules.sweeps-champion", id.text);
    return prize;
  });
}

std::vector<int> read_also(const Setting& table, const LadderSpec& spec) {
  return read_list(table, "also", [&](const Setting& id) {
    const int rank = id.as_reference(ids_of(spec.ranks), "rank");
    if (const int prize = spec.ranks[rank].prize; prize < 0 || prize == spec.champion_prize)
      fail(id.place, "rules.also-unpaid", id.text);
    return rank;
  });
}

void read_prizes(const Setting& list, LadderSpec& spec) {
  for (const Setting& table : list.items) {
    if (static_cast<int>(spec.prizes.size()) == max_prizes)
      fail(table.place, "rules.too-many-prizes", max_prizes);
    table.allow_keys({"id", "names", "count", "cost", "champion", "when_gone", "before"});
    Prize prize{read_entry(table), table.at("count").as_number(0, max_prize_count)};
    if (const Setting* cost = find_unless_false(table, "cost")) prize.cost = read_cost(*cost);
    prize.stolen_when_gone = read_choice(table, "when_gone", {"nothing", "steal"}) == 1;
    if (read_flag(table, "champion")) {
      if (spec.champion_prize >= 0) {
        fail(table.at("champion").place, "rules.two-champions", spec.prizes[spec.champion_prize].id);
      }
      if (prize.stolen_when_gone) fail(table.at("when_gone").place, "rules.champion-stolen");
      spec.champion_prize = static_cast<int>(spec.prizes.size());
    }
    spec.prizes.push_back(std::move(prize));
  }
}

void read_ranks(const Setting& list, LadderSpec& spec) {
  for (const Setting& table : list.items) {
    if (std::ssize(spec.ranks) == max_ranks) fail(table.place, "rules.too-many-ranks", max_ranks);
    table.allow_keys(
        {"id", "names", "match", "total", "prize", "tie_breaks", "also", "sweeps", "ends_game", "before"});
    Rank rank{read_entry(table), read_condition(table, spec.hands)};
    if (const Setting* prize = find_unless_false(table, "prize"))
      rank.prize = prize->as_reference(ids_of(spec.prizes), "prize");
    rank.tie_breaks = read_tie_breaks(table);
    rank.sweeps = read_sweeps(table, spec);
    rank.ends_game = read_flag(table, "ends_game");
    spec.ranks.push_back(std::move(rank));
  }
  // These name other ranks, which may stand lower.
  for (std::size_t rank = 0; rank < spec.ranks.size(); ++rank)
    spec.ranks[rank].also = read_also(list.items[rank], spec);
}

}  // namespace

LadderRules read_ladder_rules(const Setting& file, DiceKind kind) {
  LadderSpec spec{Hands(kind)};
  file.allow_keys({"format", "name", "about", "extends", "remove", "remove_prizes", "dice", "sides", "rolls",
                   "currency", "final", "play", "end", "rank", "prize"});
  if (const Setting* rolls = file.find("rolls"); rolls != nullptr && rolls->as_number(1, max_points) != 1) {
    fail(rolls->place, "rules.one-throw");
  }
  if (const Setting* currency = find_unless_false(file, "currency")) spec.currency = read_label(*currency);
  spec.is_final = read_flag(file, "final");
  if (const Setting* play = file.find("play")) read_play(*play, spec.customs);
  if (const Setting* end = file.find("end")) read_end(*end, spec.customs);
  if (const Setting* list = file.find("prize")) read_prizes(*list, spec);
  read_ranks(file.at("rank"), spec);

  const auto contends = [&](const Rank& rank) {
    return rank.prize >= 0 && rank.prize == spec.champion_prize;
  };
  if (spec.customs.waits_for_champion() && std::none_of(spec.ranks.begin(), spec.ranks.end(), contends)) {
    fail(file.at("end").place, "rules.endless",
         spec.customs.until == Until::prizes_gone
             ? "keep-throwing"
             : until_names[static_cast<std::size_t>(spec.customs.until)]);
  }
  return at_place(file.at("rank").place, [&] { return LadderRules(std::move(spec)); });
}

}  // namespace rollwise::impl
