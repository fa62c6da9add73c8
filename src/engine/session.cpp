#include "engine/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/records/card_record.hpp"
#include "formats/records/ladder_record.hpp"
#include "platform/entropy.hpp"

namespace rollwise::impl {

namespace {

// Older edits are forgotten, which loses only the means to take back their corrections.
constexpr std::size_t most_edits = 500;

template <class Game, class GameMove>
Game replayed(GameHeader header, const std::vector<GameMove>& moves) {
  Game game(std::move(header));
  for (const GameMove& move : moves) game.play(move);
  return game;
}

template <class GameMove>
Edit<GameMove> difference(const std::vector<GameMove>& before, const std::vector<GameMove>& after) {
  const auto [old_start, new_start] = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
  const auto [old_end, new_end] = std::mismatch(before.rbegin(), std::reverse_iterator(old_start),
                                                after.rbegin(), std::reverse_iterator(new_start));
  return {Action::correction,
          static_cast<std::size_t>(old_start - before.begin()),
          {old_start, old_end.base()},
          {new_start, new_end.base()}};
}

// Nothing if the moves do not hold `from` there: the history is then that of another game.
template <class GameMove>
std::optional<std::vector<GameMove>> spliced(std::vector<GameMove> moves, std::size_t at,
                                             const std::vector<GameMove>& from,
                                             const std::vector<GameMove>& to) {
  if (at > moves.size() || from.size() > moves.size() - at) return std::nullopt;
  const auto start = moves.begin() + static_cast<std::ptrdiff_t>(at);
  if (!std::equal(from.begin(), from.end(), start)) return std::nullopt;
  moves.insert(moves.erase(start, start + std::ssize(from)), to.begin(), to.end());
  return moves;
}

Seating seating_of(const GameHeader& header) {
  return {header.players, header.bots};
}

// Gives the header with the players of the edit's `side`: 0 for before it, and 1 for after.
template <class GameMove>
GameHeader seated_as(GameHeader header, const Edit<GameMove>& edit, int side) {
  if (!edit.seating) return header;
  header.players = (*edit.seating)[side].players;
  header.bots = (*edit.seating)[side].bots;
  check_names(header.players);
  return header;
}

template <class GameMove>
bool has_seating(const GameHeader& header, const Edit<GameMove>& edit, int side) {
  return !edit.seating || (*edit.seating)[side] == seating_of(header);
}

std::vector<Message> describe_players(const std::vector<std::string>& before,
                                      const std::vector<std::string>& after) {
  std::vector<Message> details;
  std::vector<int> seats;
  for (int seat = 0; seat < std::ssize(after); ++seat) {
    const auto old = former_seat(before, after, seat);
    if (old) seats.push_back(*old);
    if (!old) details.emplace_back("mend.added", after[seat]);
    if (old && before[*old] != after[seat]) details.emplace_back("mend.renamed", before[*old], after[seat]);
  }
  for (int seat = 0; seat < std::ssize(before); ++seat) {
    if (!former_seat(after, before, seat)) details.emplace_back("mend.gone", before[seat]);
  }
  if (!std::is_sorted(seats.begin(), seats.end())) details.emplace_back("mend.order", after);
  return details;
}

std::vector<Change::Prizes> prizes_moved(const std::vector<Change::Prizes>& from,
                                         std::vector<Change::Prizes> to) {
  for (const Change::Prizes& old : from) {
    if (old.count == 0) continue;
    auto held = std::find_if(to.begin(), to.end(), [&](const Change::Prizes& now) {
      return now.prize == old.prize && now.player == old.player;
    });
    if (held == to.end()) held = to.insert(held, {old.player, old.prize, 0});
    held->count -= old.count;
  }
  std::erase_if(to, [](const Change::Prizes& moved) { return moved.count == 0; });
  return to;
}

}  // namespace

template <class Game, class GameMove>
std::string Session<Game, GameMove>::record() const {
  std::string text = write_record(game_);
  check_record_size(text);
  return text;
}

template <class Game, class GameMove>
void Session<Game, GameMove>::identify(std::string id) {
  if (!header().id.empty()) return;
  if (!id.empty()) check_name(id);
  GameHeader named = header();
  named.id = id.empty() ? fmt::format("{:014x}", system_seed()) : std::move(id);
  game_ = replayed<Game>(std::move(named), game_.moves());
}

template <class Game, class GameMove>
void Session<Game, GameMove>::throw_by(FairDice dice) {
  GameHeader sealed = header();
  sealed.fair_dice = std::move(dice);
  game_ = replayed<Game>(std::move(sealed), game_.moves());
}

template <class Game, class GameMove>
void Session<Game, GameMove>::require_fair(const Game& next) const {
  if (!keeps_dice_fair(game_, next)) fail(is_over() ? "fair.stays-over" : "fair.throws-stand");
}

template <class Game, class GameMove>
Edit<GameMove> Session<Game, GameMove>::play_on(const std::function<void(Game&)>& play) {
  identify();
  const auto count = std::ssize(game_.moves());
  try {
    play(game_);
  } catch (...) {
    if (const std::vector<GameMove>& moves = game_.moves(); std::ssize(moves) > count)
      game_ = replayed<Game>(header(), std::vector(moves.begin(), moves.begin() + count));
    throw;
  }
  const std::vector<GameMove>& moves = game_.moves();
  return {Action::move, static_cast<std::size_t>(count), {}, {moves.begin() + count, moves.end()}};
}

template <class Game, class GameMove>
void Session<Game, GameMove>::remember(Edit<GameMove> edit) {
  if (history_.done.size() >= most_edits) history_.done.erase(history_.done.begin());
  history_.done.push_back(std::move(edit));
  history_.undone.clear();
}

template <class Game, class GameMove>
Change Session<Game, GameMove>::append(const std::function<void(Game&)>& play) {
  const std::vector<Change::Prizes> held = prizes_held();
  Edit<GameMove> edit = play_on(play);
  if (edit.after.empty()) return {Action::move, 0, Message("game.no-change")};
  Change change = describe(game_, edit);
  change.prizes = prizes_moved(held, prizes_held());
  remember(std::move(edit));
  return change;
}

template <class Game, class GameMove>
Edit<GameMove> Session<Game, GameMove>::extend(const std::function<void(Game&)>& play) {
  Edit<GameMove> added = play_on(play);
  if (added.after.empty()) return added;
  history_.undone.clear();
  if (history_.done.empty()) return added;
  // The last edit grows to the end of the game, over any moves that came after it.
  Edit<GameMove>& last = history_.done.back();
  if (last.at > added.at || last.after.size() > added.at - last.at) return added;
  const std::vector<GameMove>& moves = game_.moves();
  const auto start = moves.begin() + static_cast<std::ptrdiff_t>(last.at);
  if (!std::equal(last.after.begin(), last.after.end(), start)) return added;
  const auto end = start + std::ssize(last.after);
  last.before.insert(last.before.end(), end, moves.end() - std::ssize(added.after));
  last.after.insert(last.after.end(), end, moves.end());
  return added;
}

template <class Game, class GameMove>
Change Session<Game, GameMove>::mend(std::span<const Mend<GameMove>> mends) {
  identify();
  std::vector<Message> dropped;
  Game next = played(mended(draft(), mends), dropped);
  require_fair(next);
  Edit<GameMove> edit = difference(game_.moves(), next.moves());
  if (seating_of(header()) != seating_of(next.header()))
    edit.seating = {seating_of(header()), seating_of(next.header())};
  if (edit.before.empty() && edit.after.empty() && !edit.seating)
    return {Action::correction, 0, Message("game.no-change")};
  Change change = title_of(next, edit);
  change.dropped = std::move(dropped);
  remember(std::move(edit));
  return replace_game(std::move(next), std::move(change));
}

template <class Game, class GameMove>
Change Session<Game, GameMove>::correct(int entry, std::span<const GameMove> moves) {
  const Mend<GameMove> one{.entry = entry, .content = {{moves.begin(), moves.end()}}};
  return mend({&one, 1});
}

template <class Game, class GameMove>
Change Session<Game, GameMove>::title_of(const Game& game, const Edit<GameMove>& edit) const {
  return edit.seating ? Change{edit.action, 0, Message("change.players")} : describe(game, edit);
}

template <class Game, class GameMove>
std::optional<Edit<GameMove>> Session<Game, GameMove>::last_edit() const {
  const std::vector<GameMove>& moves = game_.moves();
  if (!history_.done.empty()) {
    const Edit<GameMove>& last = history_.done.back();
    if (spliced(moves, last.at, last.after, last.before) && has_seating(header(), last, 1)) return last;
  }
  const auto at = last_move_by_person();
  if (!at) return std::nullopt;
  return Edit<GameMove>{
      Action::move, *at, {}, {moves.begin() + static_cast<std::ptrdiff_t>(*at), moves.end()}};
}

template <class Game, class GameMove>
Game Session<Game, GameMove>::undone(const Edit<GameMove>& edit) const {
  return replayed<Game>(seated_as(header(), edit, 0),
                        *spliced(game_.moves(), edit.at, edit.after, edit.before));
}

template <class Game, class GameMove>
std::optional<Change> Session<Game, GameMove>::next_undo() const {
  const auto edit = last_edit();
  if (!edit || (header().fair_dice && !keeps_dice_fair(game_, undone(*edit)))) return std::nullopt;
  return title_of(game_, *edit);
}

template <class Game, class GameMove>
Change Session<Game, GameMove>::undo() {
  const auto edit = last_edit();
  if (!edit) fail("game.nothing-to-undo");
  Game earlier = undone(*edit);
  require_fair(earlier);
  Change change = title_of(game_, *edit);
  const bool is_from_history = !history_.done.empty() && history_.done.back().at == edit->at &&
                               history_.done.back().after == edit->after;
  history_.done.resize(is_from_history ? history_.done.size() - 1 : 0);
  history_.undone.push_back(*edit);
  return replace_game(std::move(earlier), std::move(change));
}

template <class Game, class GameMove>
std::optional<Game> Session<Game, GameMove>::redone() const {
  if (history_.undone.empty()) return std::nullopt;
  const Edit<GameMove>& edit = history_.undone.back();
  const auto moves = spliced(game_.moves(), edit.at, edit.before, edit.after);
  const bool follows = edit.action == Action::correction || edit.at == game_.moves().size();
  try {
    if (!moves || !follows || !has_seating(header(), edit, 0)) return std::nullopt;
    Game later = replayed<Game>(seated_as(header(), edit, 1), *moves);
    require_fair(later);
    return later;
  } catch (const Failure&) {
    return std::nullopt;
  }
}

template <class Game, class GameMove>
std::optional<Change> Session<Game, GameMove>::next_redo() const {
  const auto later = redone();
  return later ? std::optional(title_of(*later, history_.undone.back())) : std::nullopt;
}

template <class Game, class GameMove>
Change Session<Game, GameMove>::redo() {
  auto later = redone();
  if (!later) fail("game.nothing-to-redo");
  Change change = title_of(*later, history_.undone.back());
  history_.done.push_back(std::move(history_.undone.back()));
  history_.undone.pop_back();
  return replace_game(std::move(*later), std::move(change));
}

// When entries go or shift, the remarks on them get lines of their own, so that none passes to another move.
template <class Game, class GameMove>
Change Session<Game, GameMove>::replace_game(Game game, Change change) {
  std::vector<Change::Prizes> held = prizes_held();
  // Prizes stay with a player who was only renamed.
  for (Change::Prizes& prizes : held) {
    if (const auto seat = former_seat(game.names(), game_.names(), seat_of(game_.names(), prizes.player)))
      prizes.player = game.names()[*seat];
  }
  if (change.action == Action::correction) {
    change.details = describe_players(game_.names(), game.names());
    describe_difference(game_, game, change.details);
  }
  const std::size_t entries = entry_count(game);
  const bool shifts =
      change.action == Action::correction ? entries != entry_count(game_) : entries < entry_count(game_);
  if (shifts && !header().comments.empty()) {
    GameHeader loosened = game.header();
    for (Comment& comment : loosened.comments) {
      if (std::cmp_greater(comment.moves_before, change.entry))
        comment = {std::min(comment.moves_before, entries), false, comment.text};
    }
    game = replayed<Game>(std::move(loosened), game.moves());
  }
  game_ = std::move(game);
  change.prizes = prizes_moved(held, prizes_held());
  return change;
}

template class Session<CardGame, CardMove>;
template class Session<LadderGame, TableMove>;

}  // namespace rollwise::impl
