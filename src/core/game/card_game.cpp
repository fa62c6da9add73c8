#include "core/game/card_game.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {

CardGame::CardGame(GameHeader header) : header_(std::move(header)) {
  if (std::ssize(header_.players) > max_card_players) {
    fail("match.too-many-players", max_card_players, header_.players.size());
  }
  cards_.assign(std::max<std::size_t>(header_.players.size(), 1), Card(rules()));
}

CardGame::Phase CardGame::phase() const {
  if (won_at_once_) return Phase::over;
  if (turns_.empty() || turns_.back().fill) return cards_.back().is_full() ? Phase::over : Phase::first_throw;
  return turns_.back().keeps.size() == turns_.back().rolls.size() ? Phase::reroll : Phase::decision;
}

int CardGame::finished_turns() const {
  return static_cast<int>(turns_.size()) - (turns_.empty() || turns_.back().fill ? 0 : 1);
}

int CardGame::throws_made() const {
  if (turns_.empty() || turns_.back().fill) return 0;
  return turns_.back().is_final_only ? rules().throws() : static_cast<int>(turns_.back().rolls.size());
}

std::vector<int> CardGame::leaders() const {
  if (won_at_once_) return {player_to_move()};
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
  if (won_at_once_)
    fail("card-rules.won-at-once", name(player_to_move()), label(rules().boxes()[*won_at_once_]));
  if (phase() == Phase::over) fail("match.over");
  if (phase() == Phase::first_throw) fail("match.no-dice");
  if (phase() == Phase::reroll) fail("match.throw-next");
  fail("match.decide-next");
}

std::vector<CardMove> CardGame::moves() const {
  std::vector<CardMove> moves;
  for (const Turn& turn : turns_) {
    for (std::size_t i = 0; i < turn.rolls.size(); ++i) {
      moves.emplace_back(Throw{turn.rolls[i], turn.is_final_only});
      if (i < turn.keeps.size()) moves.emplace_back(Keep{turn.keeps[i]});
    }
    // Points that follow from dice are left to follow from them again, which a correction may change.
    if (const auto& fill = turn.fill)
      moves.emplace_back(turn.rolls.empty() ? Entered{fill->box, fill->points, fill->extra}
                                            : Entered{fill->box});
  }
  return moves;
}

void CardGame::play(const CardMove& move) {
  if (const auto* thrown = std::get_if<Throw>(&move)) {
    if (!thrown->roll) fail("match.real-dice");
    thrown->is_final_only ? throw_final(*thrown->roll) : throw_dice(*thrown->roll);
  } else if (const auto* kept = std::get_if<Keep>(&move)) {
    keep(kept->dice);
  } else {
    enter(std::get<Entered>(move));
  }
}

void CardGame::enter(const Entered& entered) {
  const auto& [box, points, extra] = entered;
  if (won_at_once_ == box && !points && !extra) return;  // people write down the box that won
  if (phase() == Phase::first_throw) {
    if (!points) fail("match.needs-roll-or-points", label(rules().boxes()[box]));
    enter_points({box, *points, extra.value_or(0)});
    return;
  }
  require_phase(Phase::decision);
  const Fills fills = this->fills();
  if (const Fill* legal = fills.find(box)) {
    const std::string dice = rules().hands().dice(roll()).text();
    if (points && points != legal->points)
      fail("match.wrong-points", dice, legal->points, label(rules().boxes()[box]), *points);
    if (extra && extra != legal->extra) fail("match.wrong-extra", dice, legal->extra, *extra);
  }
  fill(box);
}

void CardGame::throw_dice(RollId roll) {
  if (phase() == Phase::first_throw) {
    turns_.push_back({player_to_move(), {roll}});
    if (player_count() > 1) won_at_once_ = rules().winning_box(roll);
    return;
  }
  require_phase(Phase::reroll);
  if (const Dice dice = rules().hands().dice(roll); !dice.contains(kept())) {
    fail("match.lacks-kept", dice.text(), kept().text());
  }
  turns_.back().rolls.push_back(roll);
}

void CardGame::throw_final(RollId roll) {
  require_phase(Phase::first_throw);
  turns_.push_back({.player = player_to_move(), .rolls = {roll}, .is_final_only = true});
}

void CardGame::keep(Dice dice) {
  require_phase(Phase::decision);
  if (turns_.back().is_final_only) fail("match.final-roll");
  const Dice hand = rules().hands().dice(roll());
  if (!hand.contains(dice)) fail("match.not-rolled", dice.text(), hand.text());
  if (hand == dice) fail("match.keeps-all");
  if (rules().counts_throws() && rerolls() == 0) fail("card-rules.no-throws-left");
  if (rerolls() == 0 && throws_made() == max_throws_in_turn)
    fail("match.too-many-throws", max_throws_in_turn);
  turns_.back().keeps.push_back(dice);
}

void CardGame::fill(int box) {
  require_phase(Phase::decision);
  Card& card = cards_[player_to_move()];
  const Fills fills = this->fills();
  const Fill* legal = fills.find(box);
  if (legal == nullptr && has_box(card.state().open, box)) {
    std::vector<Message> allowed;
    for (const Fill other : fills) allowed.push_back(label(rules().boxes()[other.box]));
    if (rules().order() != Order::free) fail("card-rules.out-of-order", allowed[0]);
    fail("match.forced-joker", label(rules().boxes()[box]), rules().hands().dice(roll()).text(), allowed);
  }
  card.fill(legal == nullptr ? Fill{box} : *legal);  // the card refuses a box that is filled
  turns_.back().fill = *legal;
}

void CardGame::enter_points(Fill fill) {
  require_phase(Phase::first_throw);
  Card card = cards_[player_to_move()];
  const CardState before = card.state();
  card.fill(fill);
  card.require_playable();
  if (fill.extra > 0 && !rules().joker_allows(before, fill)) {
    fail("match.impossible-extra", fill.points, label(rules().boxes()[fill.box]), fill.extra);
  }
  cards_[player_to_move()] = card;
  turns_.push_back({.player = player_to_move(), .fill = fill});
}

}  // namespace rollwise::impl
