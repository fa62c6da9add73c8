#include "core/game/card_game.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"
#include "core/game/player_names.hpp"

namespace rollwise::impl {

CardGame::CardGame(RecordHeader header) : header_(std::move(header)) {
  if (std::ssize(header_.players) > max_card_players) {
    fail("a card game takes up to {} players, not {}", max_card_players, header_.players.size());
  }
  cards_.assign(std::max<std::size_t>(header_.players.size(), 1), Card(rules()));
}

bool CardGame::is_bot(int player) const {
  return find_name(header_.bots, name(player)).has_value();
}

CardGame::Phase CardGame::phase() const {
  if (turns_.empty() || turns_.back().fill) return cards_.back().is_full() ? Phase::over : Phase::first_throw;
  return turns_.back().keeps.size() == turns_.back().rolls.size() ? Phase::reroll : Phase::decision;
}

int CardGame::finished_turns() const {
  return static_cast<int>(turns_.size()) - (turns_.empty() || turns_.back().fill ? 0 : 1);
}

int CardGame::throws_made() const {
  return turns_.empty() || turns_.back().fill ? 0 : static_cast<int>(turns_.back().rolls.size());
}

std::vector<int> CardGame::leaders() const {
  const int best = std::max_element(cards_.begin(), cards_.end(), [](const Card& a, const Card& b) {
                     return a.total() < b.total();
                   })->total();
  std::vector<int> players;
  for (int player = 0; player < player_count(); ++player) {
    if (cards_[player].total() == best) players.push_back(player);
  }
  return players;
}

void CardGame::require_phase(Phase wanted) const {
  if (phase() == wanted) return;
  if (phase() == Phase::over) fail("the game is over: every box is filled");
  if (phase() == Phase::first_throw)
    fail("no dice have been thrown; give the roll, or a box with its points");
  if (phase() == Phase::reroll) fail("dice were kept, so a throw comes next");
  fail("say which dice are kept, as in 'keep 33' or 'keep -', or name a box");
}

void CardGame::throw_dice(RollId roll) {
  if (phase() == Phase::first_throw) {
    turns_.push_back({player_to_move(), {roll}});
    return;
  }
  require_phase(Phase::reroll);
  if (const Dice dice = rules().hands().dice(roll); !dice.contains(kept())) {
    fail("{} lacks the kept dice {}; give the whole hand after a throw", dice.text(), kept().text());
  }
  turns_.back().rolls.push_back(roll);
}

void CardGame::keep(Dice dice) {
  require_phase(Phase::decision);
  const Dice hand = rules().hands().dice(roll());
  if (!hand.contains(dice))
    fail("cannot keep {}: those dice were not rolled in {}", dice.text(), hand.text());
  if (hand == dice) fail("to keep every die, name a box");
  if (throws_made() == max_throws_in_turn) fail("a turn has a limit of {} throws", max_throws_in_turn);
  turns_.back().keeps.push_back(dice);
}

void CardGame::fill(int box) {
  require_phase(Phase::decision);
  Card& card = cards_[player_to_move()];
  const Fills fills = rules().legal_fills(card.state(), roll());
  const Fill* legal = fills.find(box);
  if (legal == nullptr && has_box(card.state().open, box)) {
    std::vector<std::string> allowed;
    for (const Fill other : fills) allowed.push_back(rules().boxes()[other.box].id);
    fail("the forced joker rule forbids {}: {} must go in {}", rules().boxes()[box].id,
         rules().hands().dice(roll()).text(), listed(allowed, "or"));
  }
  card.fill(legal == nullptr ? Fill{box} : *legal);  // the card refuses a box that is filled
  turns_.back().fill = *legal;
}

void CardGame::enter_points(Fill fill) {
  require_phase(Phase::first_throw);
  Card card = cards_[player_to_move()];
  const CardState before = card.state();
  card.fill(fill);
  if (fill.extra > 0 && !rules().joker_allows(before, fill)) {
    fail("no roll scores {} in {} with {} extra on this card", fill.points, rules().boxes()[fill.box].id,
         fill.extra);
  }
  cards_[player_to_move()] = card;
  turns_.push_back({.player = player_to_move(), .fill = fill});
}

bool CardGame::take_back() {
  if (turns_.empty()) return false;
  Turn& turn = turns_.back();
  if (turn.fill) {
    turn.fill.reset();
    Card& card = cards_[turn.player] = Card(rules());
    for (const Turn& earlier : turns_) {
      if (earlier.player == turn.player && earlier.fill) card.fill(*earlier.fill);
    }
  } else if (turn.keeps.size() == turn.rolls.size()) {
    turn.keeps.pop_back();
  } else {
    turn.rolls.pop_back();
  }
  if (turn.rolls.empty()) turns_.pop_back();
  return true;
}

}  // namespace rollwise::impl
