#include "analysis/coach/puzzles.hpp"

#include <algorithm>

#include "analysis/card/levels.hpp"
#include "analysis/coach/bot_panel.hpp"
#include "solve/advice.hpp"

namespace rollwise::impl {
namespace {

constexpr int bots_of_each_level = 8;

// Gives the move that tempts the level here, if the position makes a puzzle for it.
std::optional<Move> temptation(Solver& solver, const Position& position, InHand in_hand, Level level,
                               BotPanel& panel) {
  const double clear_lead = 1 + solver.points(position.state)->error();
  const std::vector<Option> options = advise(solver, {position, in_hand});
  if (options.size() < 2 || options[1].loss < clear_lead) return std::nullopt;
  const auto errors_among = [&](std::vector<Move> moves) {
    std::erase_if(moves, [&](const Move& move) { return move.decides_as(options[0].move); });
    return moves;
  };
  const std::vector<Move> errors = errors_among(panel.moves(level, in_hand));
  if (2 * std::ssize(errors) < bots_of_each_level) return std::nullopt;
  // A position that also fools the next level is a puzzle for that one.
  const auto next = static_cast<Level>(static_cast<int>(level) + 1);
  if (next != Level::perfect && 4 * errors_among(panel.moves(next, in_hand)).size() > bots_of_each_level)
    return std::nullopt;
  return *std::max_element(errors.begin(), errors.end(), [&](const Move& a, const Move& b) {
    return std::count(errors.begin(), errors.end(), a) < std::count(errors.begin(), errors.end(), b);
  });
}

// Lets the strong bot play one game, and looks for a puzzle from a random round on.
std::optional<Puzzle> search_game(Solver& solver, Level level, Random& random) {
  CardGame game({.rules = solver.rule_set(), .seed = random.next()});
  const int first_round = 1 + random.below(solver.rules().box_count());
  while (game.phase() != CardGame::Phase::over) {
    const Position position = game.card(0).position();
    const auto means = solver.points(position.state);
    Bot player = bot_at(Level::strong, solver, means, position.state, whims_in(game));
    std::optional<BotPanel> panel;
    if (game.round() >= first_round) panel.emplace(solver, means, position, bots_of_each_level);
    do {
      game.throw_dice(seeded_throw(game));
      const InHand in_hand = game.in_hand();
      if (const auto tempting = panel ? temptation(solver, position, in_hand, level, *panel) : std::nullopt)
        return Puzzle{game, level, *tempting};
      game.make(player.choose(position, in_hand));
    } while (game.phase() == CardGame::Phase::reroll);
  }
  return std::nullopt;
}

}  // namespace

std::vector<Puzzle> make_puzzles(Solver& solver, std::uint64_t seed, const std::vector<Level>& levels) {
  constexpr int games_for_a_level = 40;
  std::vector<Puzzle> puzzles;
  for (std::size_t number = 0; number < levels.size(); ++number) {
    Random random(seed, number);
    std::optional<Puzzle> puzzle;
    for (int level = static_cast<int>(levels[number]); level >= 0; --level) {
      for (int game = 0; !puzzle && game < games_for_a_level; ++game)
        puzzle = search_game(solver, static_cast<Level>(level), random);
    }
    if (puzzle) puzzles.push_back(*puzzle);
  }
  return puzzles;
}

}  // namespace rollwise::impl
