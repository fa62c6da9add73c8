#include "engine/table.hpp"

#include <algorithm>

#include "core/game/player_names.hpp"
#include "formats/records/ladder_record.hpp"
#include "formats/records/typed_moves.hpp"

namespace rollwise::impl {

namespace {

using Kind = LadderMove::Kind;

void play_for_person(LadderGame& game, TableMove move) {
  // Only a record of format 1 may seat one name in two encodings.
  if (const auto seat = move.kind == Kind::join ? find_name(game.players(), move.player) : std::nullopt;
      seat && game.referee().is_present(*seat))
    fail("table.is-seated", game.players()[*seat]);
  if (move.kind == Kind::roll && move.faces.empty()) {
    if (game.header().champions_only) fail("table.real-throws");
    move.faces = game.next_dice();
  } else if (game.header().seed && (move.kind == Kind::roll || move.kind == Kind::out)) {
    fail("table.program-throws");
  }
  game.play(std::move(move));
}

// Passes over the players who sit between the one to throw and the one who made the move.
void skip_to(LadderGame& game, const TableMove& move) {
  const Referee& referee = game.referee();
  const auto seat = find_name(game.players(), move.player);
  if (!seat || !move.is_throw() || !referee.is_present(*seat) || game.has_missed_turn(*seat)) return;
  for (int skips = 0; skips < referee.seats() && referee.turn() >= 0 && referee.turn() != *seat; ++skips)
    game.play({Kind::skip});
}

// Plays a move that was made before the mend, and says whether it still stands. If not, nothing changes.
bool play_again(LadderGame& game, const TableMove& move) {
  const auto seat = find_name(game.players(), move.player);
  const bool is_in_turn = !seat || !move.takes_turn() || game.referee().turn() == *seat;
  try {
    if (is_in_turn) {
      game.play(move);
    } else {
      LadderGame next = game;
      skip_to(next, move);
      next.play(move);
      game = std::move(next);
    }
    return true;
  } catch (const Failure&) {
    return false;
  }
}

// Gives the earlier move that took what this one would have won, or that it took a prize from.
std::optional<int> forestalled_by(const std::vector<Ruling>& rulings, int move) {
  const Ruling& ruling = rulings[move];
  const auto missed = std::find_if(ruling.awards.begin(), ruling.awards.end(), [](const Award& award) {
    return award.result == Award::Result::gone || award.result == Award::Result::stolen;
  });
  if (ruling.title != TitleChange::tied && missed == ruling.awards.end()) return std::nullopt;
  const auto took_it = [&](const Award& award) {
    return award.count > 0 && award.take.prize == missed->take.prize;
  };
  while (move-- > 0) {
    const Ruling& earlier = rulings[move];
    if (ruling.title == TitleChange::tied
            ? earlier.title != TitleChange::none && ruling.holder && earlier.move.seat == ruling.holder->seat
            : std::any_of(earlier.awards.begin(), earlier.awards.end(), took_it))
      return move;
  }
  return std::nullopt;
}

std::vector<TableMove> moves_of(const LadderGame& game, const HistoryEntry<TableMove>& entry) {
  if (entry.kind != HistoryEntry<TableMove>::Kind::turn)
    return {{static_cast<Kind>(static_cast<int>(entry.kind) + static_cast<int>(Kind::out)), entry.player}};
  std::vector<TableMove> moves = entry.content.text.empty()
                                     ? entry.content.moves
                                     : std::vector{parse_typed_move(game, entry.content.text)};
  if (!moves.empty() && moves[0].player.empty() && moves[0].kind != Kind::end) moves[0].player = entry.player;
  return moves;
}

}  // namespace

std::vector<TableMove> Table::parse(std::string_view line) const {
  return {parse_typed_move(game(), line)};
}

Message Table::in_words(const TableMove& move) {
  return describe_move(move);
}

Change Table::apply(std::span<const TableMove> moves) {
  return append([&](LadderGame& next) {
    for (const TableMove& move : moves) {
      // A later move that failed would take the throw back, and its error would show what it had won.
      if (header().fair_dice && move.is_throw() && &move != &moves.back()) fail("fair.throw-last");
      if (next.is_bots_turn() && move.takes_turn())
        fail("game.bots-turn", next.players()[next.referee().turn()]);
      play_for_person(next, move);
    }
  });
}

Draft<TableMove> Table::draft() const {
  Draft<TableMove> draft{header()};
  for (int number = 0; const TableMove& move : game().moves()) {
    draft.entries.push_back({.kind = kind_of_entry<TableMove>(move),
                             .player = move.player,
                             .content = {{{move.kind, "", move.faces}}},
                             .number = number,
                             .follows = forestalled_by(game().rulings(), number)});
    ++number;
  }
  return draft;
}

LadderGame Table::played(Draft<TableMove> draft, std::vector<Message>& dropped) const {
  LadderGame next(std::move(draft.header));
  for (const HistoryEntry<TableMove>& entry : draft.entries) {
    for (const TableMove& move : moves_of(next, entry)) {
      if (entry.is_new) {
        if (header().fair_dice && move.is_throw()) fail("fair.throws-stand");
        skip_to(next, move);
        play_for_person(next, move);
      } else if (!play_again(next, move)) {
        dropped.push_back(describe_move(game().moves()[entry.number.value_or(0)]));
      }
    }
  }
  return next;
}

// The dice that were thrown stay in their order whoever threw them, so those show what came and went.
void Table::describe_difference(const LadderGame& before, const LadderGame& after,
                                std::vector<Message>& details) const {
  const auto without_skips = [](std::vector<TableMove> moves) {
    std::erase_if(moves, [](const TableMove& move) { return move.kind == Kind::skip; });
    return moves;
  };
  std::vector<TableMove> old = without_skips(before.moves());
  for (TableMove& move : old) {
    const auto seat = find_name(before.players(), move.player);
    const auto now = seat ? former_seat(after.players(), before.players(), *seat) : std::nullopt;
    if (now) move.player = after.players()[*now];
  }
  const std::vector<TableMove> now = without_skips(after.moves());
  const auto is_alike = [](const TableMove& a, const TableMove& b) {
    return a.kind == b.kind && a.faces == b.faces;
  };
  int handed_on = 0;
  auto from = old.begin();
  for (auto to = now.begin(); from != old.end() || to != now.end();) {
    if (from != old.end() && to != now.end() && is_alike(*from, *to)) {
      handed_on += (from++)->player != (to++)->player ? 1 : 0;
    } else if (std::is_permutation(from, old.end(), to, now.end())) {
      break;  // Only the order of the players has changed.
    } else if (to != now.end() && (from == old.end() || (to + 1 != now.end() && is_alike(*from, to[1])))) {
      details.emplace_back("mend.move-added", describe_move(*to++));
    } else if (to == now.end() || (from + 1 != old.end() && is_alike(from[1], *to))) {
      details.emplace_back("mend.move-removed", describe_move(*from++));
    } else {
      details.emplace_back("mend.move-changed", describe_move(*from++), describe_move(*to++));
    }
  }
  if (handed_on > 0) details.emplace_back("mend.handed-on", handed_on);
}

void Table::advance_bots(Pace pace) {
  if (!game().is_bots_turn()) return;
  extend([&](LadderGame& next) {
    do {
      next.play({.faces = next.next_dice()});
    } while (pace == Pace::until_person && next.is_bots_turn());
  });
}

Change Table::describe(const LadderGame& /*game*/, const Edit<TableMove>& edit) const {
  const int entry = static_cast<int>(edit.at);
  if (edit.action == Action::move && !edit.after.empty())
    return {edit.action, entry, describe_move(edit.after[0])};
  return {edit.action, entry, Message("change.move-corrected", entry + 1)};
}

std::vector<Change::Prizes> Table::prizes_held() const {
  std::vector<Change::Prizes> held;
  for (int seat = 0; seat < std::ssize(game().players()); ++seat) {
    for (int prize = 0; prize < game().rules().prize_count(); ++prize)
      held.push_back({game().players()[seat], prize, game().referee().won(seat, prize)});
  }
  return held;
}

std::optional<std::size_t> Table::last_move_by_person() const {
  const std::vector<TableMove>& moves = game().moves();
  for (std::size_t count = moves.size(); count > 0; --count) {
    if (!moves[count - 1].takes_turn() || !header().is_bot(moves[count - 1].player)) return count - 1;
  }
  return std::nullopt;
}

}  // namespace rollwise::impl
