#include "views/match_view.hpp"

#include <algorithm>
#include <cmath>

#include "terminal/layout.hpp"

namespace rollwise::impl::cli {
namespace {

// A column or two for each turn, filled from the line of an even chance.
std::string graph_text(const CardGame& game, const GameReview& review, int player) {
  constexpr int steps = 10;
  constexpr std::size_t widest = 72;
  std::vector<std::optional<double>> by_turn(game.turns().size());
  for (const ReviewStep& step : review.steps) {
    if (step.win) by_turn[step.turn] = step.win->chances[player];
  }
  const auto players = static_cast<std::size_t>(game.player_count());
  const std::size_t rounds = (by_turn.size() + players - 1) / players;
  const std::size_t per_round = std::clamp<std::size_t>(widest / rounds / 2 * 2, 3, 4);
  const long even = std::lround(static_cast<double>(steps) / static_cast<double>(players));
  std::string text;
  for (long row = steps; row >= 0; --row) {
    std::string line = row % (steps / 2) == 0 ? fmt::format("{:>4}% |", 100 * row / steps) : "      |";
    for (std::size_t column = 0; column < rounds * per_round; ++column) {
      const std::size_t turn = ((column + 1) * players - 1) / per_round;
      const auto chance = by_turn[std::min(turn, by_turn.size() - 1)];
      const long level = chance ? std::lround(*chance * steps) : -1;
      const char otherwise = row == even ? '-' : ' ';
      line += chance && std::min(level, even) <= row && row <= std::max(level, even) ? '#' : otherwise;
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  text += "      ";
  for (std::size_t round = 1; round <= rounds; ++round) text += fmt::format("{:>{}}", round, per_round);
  return text + '\n';
}

std::string swings_table(const CardGame& game, const MatchReview& match) {
  const auto in_percent = [](std::optional<double> swing, double sign) {
    return swing ? change_text(100 * sign * *swing, 1) + "%" : "?";
  };
  Grid table("lr",
             {"", worded("cli.heading.at-first"), worded("cli.heading.luck"), worded("cli.heading.errors")});
  for (int player = 0; player < game.player_count(); ++player) {
    table.add({game.name(player), figures("{:.1f}%", 100 * match.start[player]),
               in_percent(match.players[player].luck, 1), in_percent(match.players[player].errors, -1)});
  }
  return table.text();
}

}  // namespace

std::string standing_text(const CardGame& game, const std::optional<Standing>& standing) {
  if (!standing) return wrapped(worded("cli.match.no-chances-yet"));
  constexpr int width = 30;
  Grid table("lrl");
  for (int player = 0; player < game.player_count(); ++player) {
    const double chance = standing->chances[player];
    const auto filled = static_cast<std::size_t>(std::lround(chance * width));
    table.add({game.name(player), figures("{:.0f}%", 100 * chance),
               fmt::format("{:.<{}}", std::string(filled, '#'), width)});
  }
  return wrapped(worded("cli.match.chances", describe(game.rules(), standing->basis, game.player_count()))) +
         table.text();
}

std::string match_text(const CardGame& game, const GameReview& review, const MatchReview& match) {
  std::string text;
  if (const Message result = describe_result(game))
    text += styled(Style::bold, worded("cli.match.hint", result)) + "\n\n";
  if (match.start.empty())
    return review.steps.empty() ? text : text + wrapped(worded("cli.review.no-chances")) + '\n';
  if (const auto& now = review.steps.back().win; now && match.winners.empty())
    text += standing_text(game, Standing{now->basis, now->chances}) + '\n';
  const int shown = match.winners.empty() ? 0 : match.winners[0];
  text += wrapped(worded("cli.review.graph", game.name(shown))) + graph_text(game, review, shown) + '\n';
  if (match.deciding) text += wrapped(worded(describe(game, review, *match.deciding))) + '\n';
  if (!match.deciding && match.winners.size() == 1)
    text += wrapped(worded("cli.review.no-turning-point")) + '\n';
  text += wrapped(worded("cli.review.swings")) + swings_table(game, match) + '\n';
  for (const auto& [round, basis] : stretches_of(review.steps))
    text += wrapped(worded("cli.review.basis", round, describe(game.rules(), basis, game.player_count())));
  return text + '\n';
}

}  // namespace rollwise::impl::cli
