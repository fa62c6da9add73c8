#include "analysis/card/trend.hpp"

#include <algorithm>
#include <span>

#include "analysis/identity/game_register.hpp"
#include "core/game/date_order.hpp"
#include "core/game/player_names.hpp"

namespace rollwise::impl {
namespace {

std::optional<double> mean_of(std::span<const Trend::Game> games, const auto& part) {
  double sum = 0;
  int count = 0;
  for (const Trend::Game& game : games) {
    const std::optional<double> value = game.*part;
    sum += value.value_or(0);
    count += value ? 1 : 0;
  }
  return count == 0 ? std::nullopt : std::optional(sum / count);
}

std::vector<Trend::Game> games_that_count(const std::vector<Trend::Game>& games) {
  std::vector<Trend::Game> finished = games;
  std::erase_if(finished, [](const Trend::Game& game) { return !game.is_full; });
  return finished.empty() ? games : finished;
}

}  // namespace

Account Trend::mean() const {
  const std::vector<Game> counting = games_that_count(games);
  Account mean{.luck = mean_of(counting, &Account::luck), .errors = mean_of(counting, &Account::errors)};
  for (const auto part : {&Account::total, &Account::expected, &Account::par, &Account::other})
    mean.*part = mean_of(counting, part).value_or(0);
  return mean;
}

std::optional<std::array<double, 2>> Trend::errors_by_half() const {
  std::vector<Game> counting = games_that_count(games);
  std::erase_if(counting, [](const Game& game) { return !game.errors; });
  const std::size_t half = counting.size() / 2;
  if (half == 0) return std::nullopt;
  return std::array{mean_of(std::span(counting).first(half), &Account::errors).value_or(0),
                    mean_of(std::span(counting).last(half), &Account::errors).value_or(0)};
}

void Trends::add(const std::string& source, const CardGame& game, const GameReview& review) {
  const GameHeader& header = game.header();
  for (int seat = 0; const PlayerReview& player : review.players) {
    const std::string key = comparable_name(player.name);
    auto [known, end] = by_name_.equal_range(key);
    while (known != end && !score_alike(trends_[known->second].rules, header.rules)) ++known;
    if (known == end) {
      known = by_name_.emplace(key, trends_.size());
      trends_.push_back({player.name, header.rules});
    }
    Trend& trend = trends_[known->second];
    trend.games.push_back({static_cast<const Account&>(player), source, header.date,
                           game.card(seat).is_full(), game.phase() == CardGame::Phase::over, player.grade});
    for (const std::size_t step : mistakes_of(review, seat))
      trend.games.back().mistakes.push_back(review.steps[step].decision.value_or(Decision()));
    trend.is_bot = game.is_bot(seat++) && trend.is_bot;
    trend.is_exact = review.error == 0;
    trend.grade += player.grade;
  }
}

std::vector<Trend> Trends::players() const {
  std::vector<Trend> trends = trends_;
  for (Trend& trend : trends) {
    if (const auto* odd = sort_by_date(
            trend.games, [](const Trend::Game& game) -> const std::string& { return game.date; }))
      trend.note = placed({odd->source}, why_unordered(odd->date));
    std::vector<PastMistake> mistakes;
    std::size_t judged = 0;
    for (std::size_t game = 0; game < trend.games.size(); ++game) {
      judged += trend.games[game].grade.choices > 0 ? 1 : 0;
      for (const Decision& decision : trend.games[game].mistakes) mistakes.push_back({game, decision});
    }
    trend.habits = habits_in(mistakes, trend.rules.card().box_count(), judged);
  }
  return trends;
}

}  // namespace rollwise::impl
