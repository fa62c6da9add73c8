#include "core/game/ways.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace rollwise::impl {

std::vector<Way> ways_to_fill(const CardRules& rules, const CardState& state, int box,
                              std::optional<RollId> roll, bool may_be_won) {
  std::map<std::tuple<int, int, int, bool>, Way> found;
  const int end = roll ? *roll + 1 : rules.hands().roll_count();
  for (int number = 1; number <= rules.throws(state) + rules.spare_throws(state.saved); ++number) {
    for (int each = roll.value_or(0); each < end; ++each) {
      const Fills fills = rules.legal_fills(
          state, {static_cast<RollId>(each), rules.throws(state) - number, Call::announced(box)});
      const Fill* fill = fills.find(box);
      if (fill == nullptr) continue;
      const bool wins = may_be_won && number == 1 && rules.winning_box(each);
      Way& way = found.try_emplace({fill->points, fill->extra, -fill->throws, !wins}, Way{*fill, wins})
                     .first->second;
      if (way.throws.empty() || way.throws.back() != number) way.throws.push_back(number);
      way.is_usual = way.is_usual || (number == rules.throws(state) && !wins);
    }
  }
  std::vector<Way> ways;
  ways.reserve(found.size());
  for (const auto& [key, way] : found) ways.push_back(way);
  return ways;
}

std::vector<CardMove> moves_for(const Way& way, std::optional<RollId> roll) {
  const int number = way.is_usual ? 0 : way.throws.front();
  if (roll) return {Throw{roll, true, number}, Entered{way.fill.box}};
  return {Entered{way.fill.box, way.fill.points, way.fill.extra, number}};
}

ExtraRange extra_with(const CardRules& rules, const CardState& state, int box, int points) {
  if (!rules.pays_extras(state)) return {};
  std::vector<Way> ways = ways_to_fill(rules, state, box, std::nullopt, false);
  std::erase_if(ways, [&](const Way& way) { return way.fill.points != points; });
  return ways.empty() ? ExtraRange() : ExtraRange{ways.front().fill.extra, ways.back().fill.extra};
}

}  // namespace rollwise::impl
