#include "core/game/card_game.hpp"

#include <algorithm>
#include <utility>

#include "core/game/ways.hpp"

namespace rollwise::impl {

CardGame::CardGame(GameHeader header) : header_(std::move(header)) {
  if (std::ssize(header_.players) > max_card_players) {
    fail("match.too-many-players", max_card_players, header_.players.size());
  }
  cards_.assign(std::max<std::size_t>(header_.players.size(), 1), Card(rules()));
}

CardGame::Phase CardGame::phase() const {
  if (won_at_once_ || was_ended_) return Phase::over;
  if (turns_.empty() || turns_.back().fill) return plays_on(mover_) ? Phase::first_throw : Phase::over;
  return turns_.back().keeps.size() == turns_.back().rolls.size() ? Phase::reroll : Phase::decision;
}

int CardGame::all_throws() const {
  std::size_t throws = 0;
  for (const Turn& turn : turns_) throws += turn.rolls.size();
  return static_cast<int>(throws);
}

int CardGame::finished_turns() const {
  return static_cast<int>(turns_.size()) - (turns_.empty() || turns_.back().fill ? 0 : 1);
}

int CardGame::throws_made() const {
  if (turns_.empty() || turns_.back().fill) return 0;
  return turns_.back().throws_made(rules());
}

std::vector<int> CardGame::leaders() const {
  if (won_at_once_) return {mover_};
  std::vector<int> players;
  for (int player = 0; player < player_count(); ++player) {
    if (has_left(player)) continue;
    const int lead = players.empty() ? 1 : cards_[player].total() - cards_[players[0]].total();
    if (lead > 0) players.clear();
    if (lead >= 0) players.push_back(player);
  }
  return players;
}

Message CardGame::remark_on(const Turn& turn) const {
  if (!turn.fill || !turn.rolls.empty()) return {};
  const Fill fill = *turn.fill;
  // The order of a paper card's turns is only a possible one, and so proves nothing.
  const int proven =
      header_.is_out_of_order ? 0 : extra_with(rules(), turn.before, fill.box, fill.points).least;
  if (proven > fill.extra)
    return Message("card.extra-missing", fill.points, label(rules().boxes()[fill.box]), proven);
  return rules().remark_on(fill.box, fill.points);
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

Call CardGame::call() const {
  if (throws_made() == 0) return Call::first_throw();
  const Turn& turn = turns_.back();
  if (turn.announced) return Call::announced(*turn.announced);
  if (throws_made() == 1 && turn.keeps.empty()) return Call::first_throw();
  return turn.is_final_only ? Call{Call::Status::by_hand} : rules().after_throw({}, turn.keeps.back());
}

std::vector<int> CardGame::boxes_in_reach() const {
  std::vector<int> boxes;
  rules().for_each_next(state(), [&](int box) {
    if (rules().allows(call(), box)) boxes.push_back(box);
  });
  return boxes;
}

std::optional<Move> Turn::decision(std::size_t roll) const {
  if (roll < keeps.size()) return Move{.keep = keeps[roll], .announce = roll == 0 ? announced : std::nullopt};
  return fill ? std::optional(Move{.fill = *fill}) : std::nullopt;
}

std::vector<CardMove> Turn::moves() const {
  std::vector<CardMove> moves;
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    moves.emplace_back(Throw{rolls[i], is_final_only, stopped_on});
    if (i == 0 && announced) moves.emplace_back(Announce{*announced});
    if (i < keeps.size()) moves.emplace_back(Keep{keeps[i]});
  }
  if (fill)
    moves.emplace_back(rolls.empty() ? Entered{fill->box, fill->points, fill->extra, stopped_on}
                                     : Entered{fill->box});
  return moves;
}

std::vector<CardMove> CardGame::moves() const {
  std::vector<CardMove> moves;
  for_each_entry(
      [&](int turn) {
        for (CardMove& move : turns_[turn].moves()) moves.push_back(std::move(move));
      },
      [&](const TableMove& move) { moves.emplace_back(move); });
  return moves;
}

void CardGame::play(const CardMove& move) {
  if (const auto* thrown = std::get_if<Throw>(&move)) {
    if (!thrown->roll) fail("match.real-dice");
    thrown->is_final_only ? throw_final(*thrown->roll, thrown->number) : throw_dice(*thrown->roll);
  } else if (const auto* announced = std::get_if<Announce>(&move)) {
    announce(announced->box);
  } else if (const auto* kept = std::get_if<Keep>(&move)) {
    keep(kept->dice);
  } else if (const auto* entered = std::get_if<Entered>(&move)) {
    enter(*entered);
  } else {
    note(std::get<TableMove>(move));
  }
}

void CardGame::enter(const Entered& entered) {
  const auto& [box, points, extra, stopped_on] = entered;
  if (won_at_once_ == box && !points && !extra) return;  // people write down the box that won
  if (phase() == Phase::first_throw) {
    if (const std::vector<int> boxes = boxes_in_reach();
        rules().has_columns() && std::count(boxes.begin(), boxes.end(), box) == 0)
      refuse_box(box);
    if (!points) fail("match.needs-roll-or-points", label(rules().boxes()[box]));
    enter_points({box, *points, extra.value_or(0)}, stopped_on);
    return;
  }
  require_phase(Phase::decision);
  if (stopped_on != 0 && stopped_on != throws_made()) fail("match.other-throw", throws_made(), stopped_on);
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
    begin_turn().rolls = {roll};
    if (player_count() > 1) won_at_once_ = rules().winning_box(roll);
    return;
  }
  require_phase(Phase::reroll);
  if (const Dice dice = rules().hands().dice(roll); !dice.contains(kept())) {
    fail("match.lacks-kept", dice.text(), kept().text());
  }
  turns_.back().rolls.push_back(roll);
}

void CardGame::require_throw_number(int number) const {
  const int most =
      rules().counts_throws() ? turn_throws() + rules().spare_throws(state().saved) : max_throws_in_turn;
  if (number < 0 || number > most) fail("match.no-such-throw", number, most);
}

void CardGame::throw_final(RollId roll, int number) {
  require_phase(Phase::first_throw);
  require_throw_number(number);
  if (number == 1 && player_count() > 1 && rules().winning_box(roll)) return throw_dice(roll);
  Turn& turn = begin_turn();
  turn.rolls = {roll};
  turn.is_final_only = true;
  turn.stopped_on = number;
}

void CardGame::note(TableMove move) {
  using Kind = TableMove::Kind;
  // Writing `end` under a game that has ended by itself is natural, and changes nothing.
  if (move.kind == Kind::end && !move.player.empty()) fail("table.end-with-name");
  if (move.kind == Kind::end && phase() == Phase::over) return;
  require_phase(Phase::first_throw);
  const int seat = move.player.empty() ? mover_ : seat_of(names(), move.player);
  if (move.kind == Kind::skip) {
    if (seat != mover_) fail("turn.out-of-turn", move.player, name(mover_));
    ++skips_;
  } else if (move.kind == Kind::leave) {
    if (!plays_on(seat)) fail(has_left(seat) ? "table.has-left" : "mend.card-full", name(seat));
    if (std::popcount(left_) + 1 == player_count()) fail("table.last-player");
    left_ |= 1U << seat;
  } else if (move.kind != Kind::end) {
    fail("match.not-for-cards", move_kind_names[static_cast<std::size_t>(move.kind)]);
  }
  was_ended_ = move.kind == Kind::end;
  if (!was_ended_) move.player = name(seat);
  if (!was_ended_ && seat == mover_) pass_turn();
  events_.push_back({finished_turns(), std::move(move)});
}

void CardGame::pass_turn() {
  for (int step = 0; step < player_count(); ++step) {
    mover_ = (mover_ + 1) % player_count();
    if (plays_on(mover_)) return;
  }
  mover_ = 0;
}

void CardGame::announce(int box) {
  assert(rules().needs_call(box));
  if (phase() == Phase::reroll || throws_made() > 1) fail("columns.announce-late");
  require_phase(Phase::decision);
  if (call().is_made()) fail("columns.announced-already", label(rules().boxes()[call().box]));
  if (const Fills fills = this->fills(); fills.find(box) == nullptr) refuse_box(box);
  turns_.back().announced = box;
}

void CardGame::make(const Move& move) {
  if (move.announce) announce(*move.announce);
  move.keep ? keep(*move.keep) : fill(move.fill.box);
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
  if (!call().is_made() && rules().must_announce(state())) fail("columns.must-announce");
  turns_.back().keeps.push_back(dice);
}

// Says which rule keeps the dice in hand out of the box.
void CardGame::refuse_box(int box) const {
  const auto name_of = [&](int other) { return label(rules().boxes()[other]); };
  if (!rules().is_open(state(), box)) fail("card.filled", name_of(box));
  if (call().is_made()) fail("columns.announced-other", name_of(call().box), name_of(box));
  const int column = rules().column_of(box);
  if (const BoxSet next = rules().next_boxes(column, state().columns[column].open);
      !rules().is_among(next, box))
    fail(rules().has_columns() ? "columns.out-of-order" : "card-rules.out-of-order",
         name_of(rules().box_at(column, std::countr_zero(next))));
  if (rules().needs_call(box))
    fail(rules().fills_by_hand() ? "columns.not-by-hand" : "columns.not-announced", name_of(box));
  std::vector<Message> allowed;
  for (const Fill other : fills()) allowed.push_back(name_of(other.box));
  fail("match.forced-joker", name_of(box), rules().hands().dice(roll()).text(), allowed);
}

void CardGame::fill(int box) {
  require_phase(Phase::decision);
  const Fills fills = this->fills();
  const Fill* legal = fills.find(box);
  if (legal == nullptr) refuse_box(box);
  cards_[player_to_move()].fill(*legal);
  turns_.back().fill = *legal;
  pass_turn();
}

void CardGame::enter_points(Fill fill, int stopped_on) {
  require_phase(Phase::first_throw);
  require_throw_number(stopped_on);
  if (stopped_on > 0) fill.throws = rules().throws_gained(turn_throws() - stopped_on);
  Card card = cards_[player_to_move()];
  const CardState before = card.state();
  card.fill(fill);
  card.require_playable();
  if (fill.extra > 0 && !rules().joker_allows(before.columns[0], fill)) {
    fail("match.impossible-extra", fill.points, label(rules().boxes()[fill.box]), fill.extra);
  }
  std::vector<Way> ways;
  // Where the throw makes a difference, the points must be those of that throw. A 0 may be written anywhere.
  if (stopped_on > 0 && fill.points > 0 && (stopped_on == 1 || rules().has_throw_bonus())) {
    ways = ways_to_fill(rules(), before, fill.box, std::nullopt, player_count() > 1);
    std::erase_if(ways, [&](const Way& way) {
      return way.fill.points != fill.points ||
             !std::binary_search(way.throws.begin(), way.throws.end(), stopped_on);
    });
    if (ways.empty() && rules().has_throw_bonus())
      fail("match.points-of-other-throw", fill.points, label(rules().boxes()[fill.box]), stopped_on);
  }
  Turn& turn = begin_turn();
  turn.fill = fill;
  turn.stopped_on = stopped_on;
  cards_[mover_] = card;
  if (!ways.empty() && std::all_of(ways.begin(), ways.end(), [](const Way& way) { return way.wins; })) {
    won_at_once_ = fill.box;
  } else {
    pass_turn();
  }
}

}  // namespace rollwise::impl
