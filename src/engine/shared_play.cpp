#include "engine/shared_play.hpp"

#include <algorithm>
#include <tuple>

#include "platform/sha256.hpp"

namespace rollwise::impl {
namespace {

// Holds all that a game has of one player.
template <class OneTurn>
struct Share {
  std::vector<OneTurn> turns;
  std::vector<TableMove::Kind> events;

  void note(const TableMove& move, bool is_own) {
    if (is_own || move.kind == TableMove::Kind::end) events.push_back(move.kind);
  }
};

auto share_of(const CardGame& game, int seat) {
  const auto content_of = [](const Turn& turn) {
    return std::tie(turn.rolls, turn.keeps, turn.fill, turn.is_final_only, turn.stopped_on, turn.announced);
  };
  Share<decltype(content_of(std::declval<const Turn&>()))> share;
  game.for_each_entry(
      [&](int number) {
        if (const Turn& turn = game.turns()[number]; turn.player == seat)
          share.turns.push_back(content_of(turn));
      },
      [&](const TableMove& move) { share.note(move, move.player == game.name(seat)); });
  return share;
}

auto share_of(const LadderGame& game, int seat) {
  Share<std::pair<TableMove::Kind, RollId>> share;
  for (const Ruling& ruling : game.rulings()) {
    const LadderMove& move = ruling.move;
    if (!move.is_throw()) share.note({move.kind}, move.seat == seat);
    if (move.is_throw() && move.seat == seat) share.turns.emplace_back(move.kind, move.roll);
  }
  return share;
}

template <class Kind>
Touched touched_in(const Kind& before, const Kind& after) {
  const std::vector<std::string>& old_names = before.names();
  const std::vector<std::string>& names = after.names();
  Touched touched{std::vector(old_names.size(), false), std::vector(old_names.size(), true)};
  for (int seat = 0; seat < std::ssize(old_names); ++seat) {
    const std::optional<int> now = former_seat(names, old_names, seat);
    const auto old_share = share_of(before, seat);
    const auto share = now ? share_of(after, *now) : decltype(old_share)();
    touched.turns[seat] = !before.is_bot(seat) && share.turns != old_share.turns;
    touched.seats[seat] = names.size() != old_names.size() || names[seat] != old_names[seat] ||
                          share.events != old_share.events;
  }
  return touched;
}

// Lets `change(dice, game)` alter the fair dice of a game in which the program throws.
void change_dice(Game& game, const auto& change) {
  std::visit(
      [&](auto& session) {
        if (!session.header().seed) return;
        FairDice dice = session.header().fair_dice.value_or(FairDice());
        change(dice, session.game());
        session.throw_by(std::move(dice));
      },
      game);
}

const std::string& own_name(const Event& event, const Finalist& finalist) {
  return event.tables()[finalist.table].game.players()[finalist.claim.seat];
}

}  // namespace

const GameHeader& header_of(const Game& game) {
  return std::visit([](const auto& session) -> const GameHeader& { return session.header(); }, game);
}

std::vector<std::string> players_of(const Game& game) {
  return std::visit([](const auto& session) { return std::vector(session.game().names()); }, game);
}

std::string record_of(const Game& game) {
  return std::visit([](const auto& session) { return session.record(); }, game);
}

bool is_over(const Game& game) {
  return std::visit([](const auto& session) { return session.is_over(); }, game);
}

bool is_bots_turn(const Game& game) {
  return std::visit([](const auto& session) { return session.is_bots_turn(); }, game);
}

Touched touched_between(const Game& before, const Game& after) {
  return std::visit(
      [&]<class Kind>(const Kind& session) {
        return touched_in(session.game(), std::get<Kind>(after).game());
      },
      before);
}

void seal_dice(Game& game, const std::string& secret) {
  change_dice(game, [&](FairDice& dice, const auto& played) {
    dice = {.seal = {hex_of(sha256(secret)), played.all_throws() + 1}, .secret = secret};
  });
}

void restore_secret(Game& game, const std::string& secret) {
  change_dice(game, [&](FairDice& dice, const auto& played) {
    dice.secret = secret;
    dice.is_revealed = played.is_over();
  });
}

void mix_into_dice(Game& game, const std::string& value) {
  check_pledge(value);
  change_dice(game, [&](FairDice& dice, const auto& played) {
    if (!played.is_over() && std::ssize(dice.values) < max_mixed_values)
      dice.values.push_back({value, played.all_throws() + 1});
  });
}

std::optional<Table> final_after_change(Table final, const Event& before, const Event& after) {
  std::vector<Finalist> former = before.finalists();
  std::vector<Mend<TableMove>> mends;
  for (const Finalist& now : after.finalists()) {
    const EventTable& table = after.tables()[now.table];
    const auto old = std::find_if(former.begin(), former.end(), [&](const Finalist& finalist) {
      return before.tables()[finalist.table].name == table.name;
    });
    if (old == former.end()) {
      mends.push_back({.kind = MendKind::add, .player = now.name});
      continue;
    }
    const std::optional<int> old_seat = find_name(table.game.players(), own_name(before, *old));
    if (old_seat && old_seat != now.claim.seat) return std::nullopt;
    if (old->name != now.name)
      mends.insert(mends.begin(), {.kind = MendKind::rename, .player = old->name, .names = {now.name}});
    former.erase(old);
  }
  if (!former.empty()) return std::nullopt;
  try {
    final.mend(mends);
    final.restore({});  // An undo must not put the old seats back.
    return final;
  } catch (const Failure&) {
    return std::nullopt;
  }
}

}  // namespace rollwise::impl
