// Reads the ladder-game keys of a merged rule file.
#include <algorithm>

#include "platform/text.hpp"
#include "core/rules/ladder_rules.hpp"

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
      fail(item.place, "'{}' names {} twice", key, quoted_text(item.text));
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
    fail(value.place, "'cost' must be a number from 0 to {} with at most two decimals, without quotes",
         grouped(max_cost));
  }
  return cost;
}

void read_play(const Setting& table, Customs& customs) {
  table.allow_keys({"champion_roll", "die_out"});
  customs.latest_stands = read_choice(table, "champion_roll", {"best", "latest"}) == 1;
  customs.out_misses_turn = read_choice(table, "die_out", {"void", "miss-turn"}) == 1;
}

void read_end(const Setting& table, Customs& customs) {
  table.allow_keys({"rounds", "then", "no_champion", "challenge_lap"});
  if (const Setting* rounds = find_unless_false(table, "rounds"))
    customs.rounds = rounds->as_number(0, max_rounds);
  customs.closing = static_cast<Closing>(
      read_choice(table, "then", {closing_names[0], closing_names[1], closing_names[2]}));
  customs.throw_for_champion = read_choice(table, "no_champion", {"vacant", "keep-throwing"}) == 1;
  customs.challenge_lap = read_flag(table, "challenge_lap");
  if (customs.challenge_lap && !customs.throw_for_champion)
    fail(table.place, "'challenge_lap = true' needs no_champion = \"keep-throwing\"");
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

std::vector<int> read_sweeps(const Setting& table, const LadderRules& rules) {
  if (const Setting* all = find_unless_false(table, "sweeps"); all != nullptr && all->kind == Kind::flag) {
    std::vector<int> ordinary;
    for (int prize = 0; prize < rules.prize_count(); ++prize) {
      if (prize != rules.champion_prize()) ordinary.push_back(prize);
    }
    return ordinary;
  }
  return read_list(table, "sweeps", [&](const Setting& id) {
    const int prize = id.as_reference(ids_of(rules.prizes()), "prize");
    if (prize == rules.champion_prize())
      fail(id.place, "'sweeps' cannot take '{}': the best roll holds the champion prize", id.text);
    return prize;
  });
}

std::vector<int> read_also(const Setting& table, const LadderRules& rules) {
  return read_list(table, "also", [&](const Setting& id) {
    const int rank = id.as_reference(ids_of(rules.ranks()), "rank");
    if (const int prize = rules.ranks()[rank].prize; prize < 0 || prize == rules.champion_prize())
      fail(id.place, "'also' names '{}', a rank that pays no ordinary prize", id.text);
    return rank;
  });
}

}  // namespace

LadderRules::LadderRules(const Setting& file, DiceKind kind) : hands_(kind) {
  file.allow_keys({"format", "name", "about", "extends", "remove", "remove_prizes", "dice", "sides", "rolls",
                   "currency", "play", "end", "rank", "prize"});
  if (const Setting* rolls = file.find("rolls"); rolls != nullptr && rolls->as_number(1, max_points) != 1) {
    fail(rolls->place, "a ladder game has one throw a turn");
  }
  if (const Setting* currency = find_unless_false(file, "currency")) currency_ = read_label(*currency);
  if (const Setting* play = file.find("play")) read_play(*play, customs_);
  if (const Setting* end = file.find("end")) read_end(*end, customs_);
  if (const Setting* list = file.find("prize")) read_prizes(*list);
  read_ranks(file.at("rank"));
  rank_rolls(file.at("rank"));
  list_takes();

  const auto contends = [&](const Rank& rank) { return rank.prize >= 0 && rank.prize == champion_prize_; };
  if (customs_.throw_for_champion && std::none_of(ranks_.begin(), ranks_.end(), contends)) {
    fail(file.at("end").place,
         "\"keep-throwing\" would never end: no rank wins a prize with 'champion = true'");
  }
}

void LadderRules::read_prizes(const Setting& list) {
  for (const Setting& table : list.items) {
    if (prize_count() == max_prizes)
      fail(table.place, "there are more than the limit of {} prizes", max_prizes);
    table.allow_keys({"id", "names", "count", "cost", "champion", "when_gone", "before"});
    Prize prize{read_entry(table), table.at("count").as_number(0, max_prize_count)};
    if (const Setting* cost = find_unless_false(table, "cost")) prize.cost = read_cost(*cost);
    prize.stolen_when_gone = read_choice(table, "when_gone", {"nothing", "steal"}) == 1;
    if (read_flag(table, "champion")) {
      if (champion_prize_ >= 0) {
        fail(table.at("champion").place, "there is one champion prize, and '{}' is it already",
             prizes_[champion_prize_].id);
      }
      if (prize.stolen_when_gone) fail(table.at("when_gone").place, "the champion prize never runs out");
      champion_prize_ = prize_count();
    }
    prizes_.push_back(std::move(prize));
  }
}

void LadderRules::read_ranks(const Setting& list) {
  for (const Setting& table : list.items) {
    if (std::ssize(ranks_) == max_ranks)
      fail(table.place, "there are more than the limit of {} ranks", max_ranks);
    table.allow_keys(
        {"id", "names", "match", "total", "prize", "tie_breaks", "also", "sweeps", "ends_game", "before"});
    Rank rank{read_entry(table), read_condition(table, hands_)};
    if (const Setting* prize = find_unless_false(table, "prize"))
      rank.prize = prize->as_reference(ids_of(prizes_), "prize");
    rank.tie_breaks = read_tie_breaks(table);
    rank.sweeps = read_sweeps(table, *this);
    rank.ends_game = read_flag(table, "ends_game");
    ranks_.push_back(std::move(rank));
  }
  // These name other ranks, which may stand lower.
  for (std::size_t rank = 0; rank < ranks_.size(); ++rank)
    ranks_[rank].also = read_also(list.items[rank], *this);
}

}  // namespace rollwise::impl
