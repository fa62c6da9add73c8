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
Edit<GameMove> difference(Action action, const std::vector<GameMove>& before,
                          const std::vector<GameMove>& after) {
  const auto [old_start, new_start] = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
  const auto [old_end, new_end] = std::mismatch(before.rbegin(), std::reverse_iterator(old_start),
                                                after.rbegin(), std::reverse_iterator(new_start));
  return {action,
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
Game Session<Game, GameMove>::draft() {
  identify();
  return game_;
}

template <class Game, class GameMove>
Change Session<Game, GameMove>::commit(Action action, Game draft) {
  Edit<GameMove> edit = difference(action, game_.moves(), draft.moves());
  if (edit.before.empty() && edit.after.empty()) return {action, 0, Message("game.no-change")};
  Change change = describe(draft, edit);
  if (history_.done.size() >= most_edits) history_.done.erase(history_.done.begin());
  history_.done.push_back(std::move(edit));
  history_.undone.clear();
  return replace_game(std::move(draft), std::move(change));
}

template <class Game, class GameMove>
void Session<Game, GameMove>::extend(Game draft) {
  if (draft.moves().size() == game_.moves().size()) return;
  if (!history_.done.empty()) {
    Edit<GameMove>& last = history_.done.back();
    if (const auto base = spliced(game_.moves(), last.at, last.after, last.before))
      last = difference(last.action, *base, draft.moves());
  }
  history_.undone.clear();
  game_ = std::move(draft);
}

template <class Game, class GameMove>
std::optional<Edit<GameMove>> Session<Game, GameMove>::last_edit() const {
  const std::vector<GameMove>& moves = game_.moves();
  if (!history_.done.empty()) {
    const Edit<GameMove>& last = history_.done.back();
    if (spliced(moves, last.at, last.after, last.before)) return last;
  }
  const auto at = last_move_by_person();
  if (!at) return std::nullopt;
  return Edit<GameMove>{
      Action::move, *at, {}, {moves.begin() + static_cast<std::ptrdiff_t>(*at), moves.end()}};
}

template <class Game, class GameMove>
std::optional<Change> Session<Game, GameMove>::next_undo() const {
  const auto edit = last_edit();
  return edit ? std::optional(describe(game_, *edit)) : std::nullopt;
}

template <class Game, class GameMove>
Change Session<Game, GameMove>::undo() {
  const auto edit = last_edit();
  if (!edit) fail("game.nothing-to-undo");
  Game earlier = replayed<Game>(header(), *spliced(game_.moves(), edit->at, edit->after, edit->before));
  Change change = describe(game_, *edit);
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
    return moves && follows ? std::optional(replayed<Game>(header(), *moves)) : std::nullopt;
  } catch (const Failure&) {
    return std::nullopt;
  }
}

template <class Game, class GameMove>
std::optional<Change> Session<Game, GameMove>::next_redo() const {
  const auto later = redone();
  return later ? std::optional(describe(*later, history_.undone.back())) : std::nullopt;
}

template <class Game, class GameMove>
Change Session<Game, GameMove>::redo() {
  auto later = redone();
  if (!later) fail("game.nothing-to-redo");
  Change change = describe(*later, history_.undone.back());
  history_.done.push_back(std::move(history_.undone.back()));
  history_.undone.pop_back();
  return replace_game(std::move(*later), std::move(change));
}

// When entries go or shift, the remarks on them get lines of their own, so that none passes to another move.
template <class Game, class GameMove>
Change Session<Game, GameMove>::replace_game(Game game, Change change) {
  change.prizes = prizes_moved(game_, game);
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
  return change;
}

template class Session<CardGame, CardMove>;
template class Session<LadderGame, TableMove>;

}  // namespace rollwise::impl
