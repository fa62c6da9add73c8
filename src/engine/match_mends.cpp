// Turns a scorecard game into entries that can be mended, and plays such entries again.
#include <algorithm>

#include "analysis/card/autoplay.hpp"
#include "core/game/ways.hpp"
#include "engine/match.hpp"
#include "formats/records/typed_moves.hpp"

namespace rollwise::impl {
namespace {

using CardEntry = HistoryEntry<CardMove>;

CardEntry entry_of(const CardGame& game, int number) {
  const Turn& turn = game.turns()[number];
  CardEntry entry{.player = game.name(turn.player), .content = {turn.moves()}, .number = number};
  entry.is_open = !turn.fill && !game.won_at_once();
  if (!turn.fill) return entry;
  entry.box = turn.fill->box;
  // A mend may prove an extra that the points did not prove before.
  if (turn.rolls.empty() && turn.fill->extra == 0 &&
      extra_with(game.rules(), turn.before, turn.fill->box, turn.fill->points).least == 0)
    std::get<Entered>(entry.content.moves.back()).extra.reset();
  return entry;
}

std::optional<int> box_of(const CardEntry& entry) {
  if (entry.box || entry.content.moves.empty()) return entry.box;
  const auto* entered = std::get_if<Entered>(&entry.content.moves.back());
  return entered == nullptr ? std::nullopt : std::optional(entered->box);
}

// Points without dice go with the entry to its new box, unless that box pays only one figure. An announcement
// follows the box, since the turn could not have ended there otherwise.
void move_to(const CardRules& rules, std::vector<CardMove>& moves, int box) {
  auto& entered = std::get<Entered>(moves.back());
  if (std::exchange(entered.box, box) == box) return;
  const std::vector<int>& possible = rules.possible_points(box);
  if (entered.points > 0 && possible.size() == 2 && possible[0] == 0) entered.points = possible[1];
  std::erase_if(moves, [](const CardMove& move) { return std::holds_alternative<Announce>(move); });
  if (rules.needs_call(box) && moves.size() > 2) moves.insert(moves.begin() + 1, Announce{box});
}

// Plays mended entries from the start, and passes over a player wherever the next entry is another's.
class CardReplay {
 public:
  CardReplay(const CardGame& before, GameHeader header, std::vector<Message>& dropped)
      : before_(before), game_(std::move(header)), dropped_(dropped) {}

  CardGame play(const std::vector<CardEntry>& entries) && {
    const auto is_turn = [](const CardEntry& entry) { return entry.kind == CardEntry::Kind::turn; };
    const auto after_turns = std::find_if(entries.rbegin(), entries.rend(), is_turn).base();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
      try {
        if (is_turn(*entry)) {
          play_turn(*entry);
        } else if (entry->kind != CardEntry::Kind::skip || entry >= after_turns) {
          play_event(*entry);
        }
      } catch (const Failure& error) {
        if (entry->is_new || !entry->number) throw;
        throw Conflict(*entry->number,
                       Message("match.breaks-later", before_.turns()[*entry->number].round, error.message(),
                               before_.name(before_.turns()[*entry->number].player)));
      }
    }
    return std::move(game_);
  }

 private:
  [[nodiscard]] int seat_for(const CardEntry& entry) const {
    if (entry.player.empty() || game_.header().players.empty()) return game_.player_to_move();
    return seat_of(game_.header().players, entry.player);
  }

  // An old event that no longer makes a difference is left out.
  void play_event(const CardEntry& entry) {
    using Kind = TableMove::Kind;
    const int seat = seat_for(entry);
    const bool is_skip = entry.kind == CardEntry::Kind::skip;
    const bool matters = game_.phase() != CardGame::Phase::over &&
                         (entry.kind == CardEntry::Kind::end ||
                          (is_skip ? seat == game_.player_to_move() : game_.plays_on(seat)));
    if (!matters && !entry.is_new) return;
    game_.play(TableMove{is_skip                              ? Kind::skip
                         : entry.kind == CardEntry::Kind::end ? Kind::end
                                                              : Kind::leave,
                         entry.player});
  }

  void play_turn(const CardEntry& entry) {
    const int seat = seat_for(entry);
    const bool is_over = game_.phase() == CardGame::Phase::over;
    if (entry.is_open && !entry.is_new && (is_over || !game_.plays_on(seat))) {
      dropped_.emplace_back("mend.open-turn", game_.name(seat));
      return;
    }
    if (!is_over && !game_.plays_on(seat))
      fail(game_.has_left(seat) ? "table.has-left" : "mend.card-full", game_.name(seat));
    while (!is_over && game_.player_to_move() != seat) game_.play(TableMove{TableMove::Kind::skip});

    std::vector<CardMove> moves =
        entry.content.text.empty() ? entry.content.moves : parse_typed_moves(game_, entry.content.text);
    if (entry.box) move_to(game_.rules(), moves, *entry.box);
    const int turns = game_.finished_turns();
    for (const CardMove& move : moves) {
      if (game_.finished_turns() > turns || std::holds_alternative<TableMove>(move)) fail("match.one-turn");
      if (entry.is_new && !restates(entry, move)) require_own_dice(game_, move, Action::correction);
      game_.play(as_meant(game_, move));
    }
    if (game_.finished_turns() == turns && !game_.won_at_once() && !entry.is_open) fail("match.names-no-box");
  }

  // Where the program throws, a correction may give the dice that the turn had.
  [[nodiscard]] bool restates(const CardEntry& entry, const CardMove& move) const {
    const auto* thrown = std::get_if<Throw>(&move);
    if (thrown == nullptr || !entry.number) return false;
    const Turn& old = before_.turns()[*entry.number];
    const std::size_t index = game_.throws_made();
    return index < old.rolls.size() && thrown->roll == old.rolls[index] &&
           (index == 0 || game_.kept() == old.keeps[index - 1]);
  }

  const CardGame& before_;
  CardGame game_;
  std::vector<Message>& dropped_;
};

void describe_card(const Card& before, const Card& after, const std::string& player,
                   std::vector<Message>& details) {
  const auto held = [](std::optional<int> points) {
    return points ? Message("list.as-is", *points) : Message("mend.empty");
  };
  std::vector<Message> parts;
  for (int box = 0; const Box& rule : after.rules().boxes()) {
    if (before.points(box) != after.points(box))
      parts.emplace_back("mend.box", rule.names, held(before.points(box)), held(after.points(box)));
    ++box;
  }
  if (before.extras() != after.extras()) parts.emplace_back("mend.extras", before.extras(), after.extras());
  if (!parts.empty()) details.emplace_back("mend.card", player, parts, after.total());
}

}  // namespace

Draft<CardMove> Match::draft() const {
  Draft<CardMove> draft{header()};
  game().for_each_entry(
      [&](int number) { draft.entries.push_back(entry_of(game(), number)); },
      [&](const TableMove& move) { draft.entries.push_back({kind_of_entry<CardMove>(move), move.player}); });
  return draft;
}

CardGame Match::played(Draft<CardMove> draft, std::vector<Message>& dropped) const {
  return CardReplay(game(), std::move(draft.header), dropped).play(draft.entries);
}

TurnWays Match::ways(const WaysRequest& request) const {
  Draft<CardMove> before = mended<CardMove>(draft(), request.mends);
  const auto is_asked = [&](const CardEntry& entry) {
    return request.entry && entry.number == request.entry;
  };
  const auto old = std::find_if(before.entries.begin(), before.entries.end(), is_asked);
  TurnWays answer{.box = old == before.entries.end() ? std::nullopt : box_of(*old)};

  // An entry with no moves marks the place of the turn, and the game is played up to there.
  const Mend<CardMove> mark{request.entry ? MendKind::correct : MendKind::insert, request.entry,
                            request.player};
  before = mended<CardMove>(std::move(before), {&mark, 1});
  const auto own = std::find_if(before.entries.begin(), before.entries.end(), [](const CardEntry& entry) {
    return entry.kind == CardEntry::Kind::turn && entry.content.moves.empty();
  });
  const std::vector<CardEntry> rest(own, before.entries.end());
  before.entries.erase(own, before.entries.end());
  std::vector<Message> dropped;
  const CardGame then = played(std::move(before), dropped);
  const int seat = rest[0].player.empty() ? then.player_to_move() : seat_of(then.names(), rest[0].player);
  answer.player = then.name(seat);

  const CardState state = then.card(seat).state();
  std::vector<bool> is_free(then.rules().box_count());
  for (int box = 0; box < std::ssize(is_free); ++box) is_free[box] = then.rules().is_open(state, box);
  for (const CardEntry& later : rest) {
    if (const auto box = box_of(later); box && later.player == answer.player) is_free[*box] = false;
  }
  // An entry that is there keeps its box until a mend moves it.
  for (int box = 0; box < then.rules().box_count(); ++box) {
    if (answer.box ? box != answer.box : !is_free[box]) continue;
    for (Way& way : ways_to_fill(then.rules(), state, box, request.roll, then.player_count() > 1))
      answer.ways.push_back(std::move(way));
  }
  return answer;
}

std::optional<int> Match::throws_in_doubt(std::span<const CardMove> moves) const {
  if (game().phase() != CardGame::Phase::first_throw || moves.empty() || moves.size() > 2)
    return std::nullopt;
  const auto* thrown = std::get_if<Throw>(&moves.front());
  const auto* entered = std::get_if<Entered>(&moves.back());
  if (entered == nullptr || entered->stopped_on > 0 || (thrown != nullptr && thrown->is_final_only))
    return std::nullopt;
  const CardState state = game().card(game().player_to_move()).state();
  std::vector<Way> ways =
      ways_to_fill(game().rules(), state, entered->box, thrown != nullptr ? thrown->roll : std::nullopt,
                   game().player_count() > 1);
  std::erase_if(ways, [&](const Way& way) {
    return thrown == nullptr && (way.fill.points != entered->points || way.fill.extra != entered->extra);
  });
  if (ways.size() < 2) return std::nullopt;
  return game().turn_throws() + game().rules().spare_throws(state.saved);
}

void Match::describe_difference(const CardGame& before, const CardGame& after,
                                std::vector<Message>& details) const {
  for (int seat = 0; seat < after.player_count(); ++seat) {
    const int old = former_seat(before.names(), after.names(), seat).value_or(-1);
    describe_card(old < 0 ? Card(after.rules()) : before.card(old), after.card(seat), after.name(seat),
                  details);
    if ((old >= 0 && before.has_left(old)) != after.has_left(seat))
      details.emplace_back(after.has_left(seat) ? "mend.left" : "mend.back", after.name(seat));
  }
  if (before.names() != after.names()) {
    for (int seat = 0; seat < after.player_to_move() && after.phase() != CardGame::Phase::over; ++seat) {
      if (after.plays_on(seat) &&
          after.card(seat).state().turns_left() >= after.card(after.player_to_move()).state().turns_left())
        details.emplace_back("mend.passed-over", after.name(seat));
    }
  }
  if (before.was_ended() != after.was_ended())
    details.emplace_back(after.was_ended() ? "mend.ended" : "mend.resumed");
}

}  // namespace rollwise::impl
