#include "formats/csv/sheet_cards.hpp"

#include <algorithm>
#include <map>

#include "core/game/player_names.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

using CardPointers = std::vector<const SheetCard*>;

// Where all have played equally often, each one's first card is of the first game, however the rows are
// sorted. Otherwise a game ends where a name comes again.
std::vector<CardPointers> games_among(const CardPointers& cards) {
  std::vector<std::string> names;
  std::map<std::string, std::size_t> counts;
  for (const SheetCard* card : cards) ++counts[names.emplace_back(comparable_name(card->player))];
  const bool is_even = std::all_of(counts.begin(), counts.end(),
                                   [&](const auto& count) { return count.second == counts.begin()->second; });
  std::vector<CardPointers> games;
  counts.clear();
  for (std::size_t index = 0; index < cards.size(); ++index) {
    std::size_t& played = counts[names[index]];
    const std::size_t game = is_even || played == games.size() ? played : games.size() - 1;
    games.resize(std::max(games.size(), game + 1));
    games[game].push_back(cards[index]);
    played = game + 1;
  }
  return games;
}

}  // namespace

std::optional<std::int64_t> points_in(std::string_view cell) {
  if (cell.empty()) return std::nullopt;
  if (const auto number = whole_number(cell)) return number;
  const std::string plain = folded(cell);
  if (plain.find_first_not_of("-x/\\") == std::string::npos || plain == "×" || plain == "✗") return 0;
  const std::size_t point = plain.find_first_of(".,");
  const bool is_whole =
      point == std::string::npos ||
      (plain.size() - point <= 3 && plain.find_first_not_of('0', point + 1) == std::string::npos);
  return is_whole ? whole_number(plain.substr(0, point)) : std::nullopt;
}

SheetCard& add_card(std::deque<SheetCard>& cards, const Place& place) {
  constexpr std::size_t most_cards = 2'000'000;
  if (cards.size() == most_cards) fail(place, "stats.too-many-cards", most_cards);
  return cards.emplace_back(place.line);
}

void SheetCard::spoil(Message cause, std::int64_t line) {
  if (!fault_) fault_ = std::make_unique<std::pair<Message, std::int64_t>>(std::move(cause), line);
}

void SheetCard::enter(const CardRules& rules, Meaning meaning, std::string_view cell, std::int64_t line) {
  if (cell.empty() || meaning == Meaning(Column::ignore)) return;
  if (meaning == Meaning(Column::player) || meaning == Meaning(Column::date) ||
      meaning == Meaning(Column::game)) {
    // A day and a time may each have a column.
    if (meaning == Meaning(Column::date)) date.append(date.empty() ? "" : " ").append(cell);
    if (meaning == Meaning(Column::game)) game = cell;
    if (meaning == Meaning(Column::player)) player = cell;
  } else if (const auto points = points_in(cell);
             points && *points >= 0 && *points <= most_points_in_a_game) {
    enter_number(rules, meaning, static_cast<int>(*points), line);
  } else {
    spoil(Message("stats.not-points", cell), line);
  }
}

void SheetCard::enter_number(const CardRules& rules, Meaning meaning, int points, std::int64_t line) {
  const int* box = std::get_if<int>(&meaning);
  if (box == nullptr && meaning != Meaning(Column::extra)) {
    sums_.push_back({std::get<Column>(meaning), true, points, line});
    return;
  }
  // A sum that stands before every box, beside the name, is of the whole card too.
  for (StatedSum& sum : sums_) {
    if (!has_boxes_ && sum.kind == Column::sum) sum.kind = Column::total;
    sum.is_last = false;
  }
  if (box == nullptr) {
    extras_ = extras_.value_or(0) + points;
    return;
  }
  has_boxes_ = true;
  try {
    if (has(*box)) fail("card.filled", label(rules.boxes()[*box]));
    rules.require_possible(*box, points);
    points_[*box] = static_cast<std::int16_t>(points);
  } catch (const Failure& error) {
    spoil(error.message(), line);
  }
}

Card SheetCard::checked(const CardRules& rules, const std::string& file, const Notes& note) const {
  if (fault_) fail({file, fault_->second}, fault_->first);
  Card card(rules);
  try {
    check_name(player);
    std::vector<Message> missing;
    for (int box = 0; box < rules.box_count(); ++box)
      has(box) ? card.fill({box, points_[box]}) : missing.push_back(label(rules.boxes()[box]));
    if (!missing.empty()) fail("stats.missing-boxes", missing);
    card.require_playable();
    card.add_extras(extras_.value_or(0));
  } catch (const Failure& error) {
    fail({file, line_}, error.message());
  }
  check_sums(card, file);
  for (int box = 0; box < rules.box_count(); ++box) {
    if (const Message remark = rules.remark_on(box, points_[box]))
      note({file, line_}, Message("stats.of-card", player, remark));
  }
  return card;
}

// Cards differ on whether a section's sum has its bonus or its extras, so either passes. The last sum is the
// total.
void SheetCard::check_sums(const Card& card, const std::string& file) const {
  const int upper = card.upper_sum();
  const int lower = card.total() - upper - card.bonus();
  const bool has_total =
      std::any_of(sums_.begin(), sums_.end(), [](const StatedSum& sum) { return sum.kind == Column::total; });
  for (const StatedSum& sum : sums_) {
    const auto is_any = [&](std::initializer_list<int> allowed) {
      return std::find(allowed.begin(), allowed.end(), sum.points) != allowed.end();
    };
    const bool is_upper = is_any({upper, upper + card.bonus()});
    const bool is_lower = is_any({lower, lower - card.extras()});
    const auto require = [&](bool holds, const char* code, int right) {
      if (!holds) fail({file, sum.line}, code, sum.points, right);
    };
    if (sum.kind == Column::bonus) {
      require(is_any({card.bonus(), card.bonus() + card.extras()}), "stats.wrong-bonus", card.bonus());
    } else if (sum.kind == Column::total ||
               (sum.kind == Column::sum && sum.is_last && &sum == &sums_.back() && !has_total)) {
      require(sum.points == card.total(), "stats.wrong-total", card.total());
    } else if (sum.kind == Column::lower) {
      require(is_lower, "stats.wrong-sum", lower);
    } else {
      const bool is_other = is_lower || is_any({card.total(), card.total() - card.bonus() - card.extras()});
      require(is_upper || (sum.kind != Column::upper && is_other), "stats.wrong-sum",
              sum.is_last && sum.kind != Column::upper ? lower : upper);
    }
  }
}

void tally_cards(const std::deque<SheetCard>& cards, const std::string& file, Tally& tally,
                 const Notes& problem, const Notes& note) {
  std::vector<CardPointers> sittings;
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> sitting_of;
  for (const SheetCard& card : cards) {
    if (card.is_blank()) continue;
    const bool stands_alone = card.date.empty() && card.game.empty();
    const std::size_t index =
        stands_alone ? sittings.size()
                     : sitting_of.try_emplace({card.date, card.game}, sittings.size()).first->second;
    (index == sittings.size() ? sittings.emplace_back() : sittings[index]).push_back(&card);
  }
  if (sitting_of.empty() && sittings.size() > 1) note({file}, Message("stats.no-games"));

  for (const CardPointers& sitting : sittings) {
    for (const CardPointers& game : games_among(sitting)) {
      std::vector<FinishedCard> good;
      for (const SheetCard* card : game) {
        try {
          good.push_back({card->player, card->checked(tally.rules().card(), file, note)});
        } catch (const Failure& error) {
          problem(error.place(), card->player.empty()
                                     ? error.message()
                                     : Message("stats.of-card", card->player, error.message()));
        }
      }
      tally.add({file, game[0]->line()}, game[0]->date, good, good.size() < game.size());
    }
  }
}

}  // namespace rollwise::impl
