#include "rules/ladder_rules.hpp"

#include <algorithm>

namespace rollwise {

LadderRules::LadderRules(const Setting& file, DiceKind kind) : hands_(kind) {
  file.allow_keys({"format", "name", "about", "extends", "remove", "remove_prizes", "dice", "sides", "rolls",
                   "rank", "prize"});
  if (const Setting* rolls = file.find("rolls"); rolls != nullptr && rolls->as_number(1, max_points) != 1) {
    fail(rolls->place, "a ladder game has one throw a turn");
  }
  if (const Setting* list = file.find("prize")) {
    for (const Setting& table : list->items) {
      if (std::ssize(prizes_) == max_prizes)
        fail(table.place, "there are more than the limit of {} prizes", max_prizes);
      table.allow_keys({"id", "names", "count", "before"});
      prizes_.push_back({read_entry(table), table.at("count").as_number(0, max_prize_count)});
    }
  }
  for (const Setting& table : file.at("rank").items) {
    if (std::ssize(ranks_) == max_ranks)
      fail(table.place, "there are more than the limit of {} ranks", max_ranks);
    table.allow_keys({"id", "names", "match", "total", "prize", "before"});
    Rank rank{read_entry(table), read_condition(table, hands_)};
    if (const Setting* prize = table.find("prize"))
      rank.prize = prize->as_reference(ids_of(prizes_), "prize");
    ranks_.push_back(std::move(rank));
  }
  compile(file.at("rank"));
}

void LadderRules::compile(const Setting& rank_list) {
  ways_.resize(ranks_.size());
  for (int roll = 0; roll < hands_.roll_count(); ++roll) {
    const Dice dice = hands_.dice(roll);
    const auto rank = std::find_if(ranks_.begin(), ranks_.end(),
                                   [&](const Rank& r) { return r.condition.best_match(dice); });
    if (rank == ranks_.end()) {
      fail(ranks_.empty() ? rank_list.place : rank_list.items.back().place,
           "the roll {} has no rank; end the ladder with a rank that has no 'match'", dice.text());
    }
    rank_of_.push_back(static_cast<std::uint8_t>(rank - ranks_.begin()));
    ways_[rank_of_.back()] += hands_.ways(roll);
  }
  for (std::size_t rank = 0; rank < ranks_.size(); ++rank) {
    if (ways_[rank] > 0) continue;
    int roll = 0;
    while (!ranks_[rank].condition.best_match(hands_.dice(roll))) ++roll;
    fail(rank_list.items[rank].place,
         "the rank '{}' can never be reached: higher ranks take all its rolls ({} is '{}')", ranks_[rank].id,
         hands_.dice(roll).text(), ranks_[rank_of(roll)].id);
  }
}

}  // namespace rollwise
