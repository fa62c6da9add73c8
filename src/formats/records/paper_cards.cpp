#include "formats/records/paper_cards.hpp"

#include <set>

#include "formats/records/turn_text.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

struct PaperCard {
  std::vector<Fill> fills;
  int extras = 0;
  Place last_line;
};

class OrderSearch {
 public:
  OrderSearch(const CardRules& rules, const PaperCard& card) : rules_(rules), card_(card) {}

  // Empty if there is none.
  std::vector<Fill> run() {
    completes(rules_.empty_card(), card_.extras);
    return {order_.rbegin(), order_.rend()};
  }

 private:
  bool completes(const CardState& state, int extras) {
    constexpr std::size_t most_tries = 200'000;
    if (rules_.round_at(state) - 1 == std::ssize(card_.fills)) return extras == 0;
    // Only a card of one column has extras, and without them no order is a dead end.
    if (extras < 0) return false;
    if (extras > 0 && (tried_.size() == most_tries || !tried_.emplace(state.columns[0].open, extras).second))
      return false;
    // The box that turns extras on goes first, and then any that can earn one.
    for (const int pass : {0, 1, 2}) {
      for (Fill fill : card_.fills) {
        const bool is_wanted = pass == 2 || (extras > 0 && (pass == 0) == (fill.box == rules_.joker().box));
        const ColumnState& column = state.columns[rules_.column_of(fill.box)];
        if (!is_wanted ||
            !rules_.is_among(rules_.next_boxes(rules_.column_of(fill.box), column.open), fill.box))
          continue;
        if (fill.points > 0 && rules_.is_locked(column, fill.box)) continue;
        fill.extra = pass == 1 ? rules_.joker().extra : 0;
        if ((pass == 1 && !rules_.joker_allows(column, fill)) ||
            !completes(rules_.after(state, fill), extras - fill.extra))
          continue;
        order_.push_back(fill);
        return true;
      }
    }
    return false;
  }

  const CardRules& rules_;
  const PaperCard& card_;
  std::set<std::pair<BoxSet, int>> tried_;
  std::vector<Fill> order_;  // the last first
};

void read_line(const CardRules& rules, const MoveLine& line, PaperCard& card, Card& checked,
               const Notes& note) {
  card.last_line = line.place;
  const std::vector<std::string_view> words = split(line.move, " =:");
  if (!words.empty() && words[0] == "extra") {
    const auto points = words.size() == 2 ? whole_number(words[1]) : std::nullopt;
    if (!points || *points < 0 || *points > most_points_in_a_game - card.extras) fail("turn.extra-what");
    card.extras += static_cast<int>(*points);
    return;
  }
  if (hand_length(line.move, rules) > 0) fail("record.cards-have-no-dice");
  const Entered entry = parse_box_entry(line.move, rules);
  if (!entry.points) fail("record.cards-need-points", label(rules.boxes()[entry.box]));
  checked.fill(card.fills.emplace_back(Fill{entry.box, *entry.points}));
  card.extras += entry.extra.value_or(0);
  if (const Message remark = rules.remark_on(entry.box, *entry.points); remark && note)
    note(line.place, remark);
}

}  // namespace

void play_paper_cards(CardGame& game, std::span<const MoveLine> lines, const Notes& note) {
  const CardRules& rules = game.rules();
  std::vector<PaperCard> cards(game.player_count());
  std::vector<Card> checked(game.player_count(), Card(rules));
  for (const MoveLine& line : lines) {
    play_line(line, [&] {
      if (line.player.empty() && game.player_count() > 1) fail("turn.needs-player", game.name(0));
      const int seat = line.player.empty() ? 0 : seat_of(game.header().players, line.player);
      read_line(rules, line, cards[seat], checked[seat], note);
    });
  }
  for (std::size_t seat = 0; seat < cards.size(); ++seat) {
    PaperCard& card = cards[seat];
    at_place(card.last_line, [&] {
      checked[seat].require_playable();
      checked[seat].add_extras(card.extras);
      const std::vector<Fill> order = OrderSearch(rules, card).run();
      if (order.size() != card.fills.size()) fail("record.cards-no-order", card.extras);
      card.fills = order;
    });
  }
  const auto has_turn = [&](int player) { return std::ssize(cards[player].fills) >= game.round(); };
  while (has_turn(game.player_to_move()))
    game.enter_points(cards[game.player_to_move()].fills[game.round() - 1]);
  for (int player = 0; player < game.player_count(); ++player) {
    if (game.card(player).state().turns_left() != checked[player].state().turns_left())
      fail(cards[player].last_line, "record.cards-uneven", game.name(game.player_to_move()),
           game.name(player));
  }
}

}  // namespace rollwise::impl
