#include "analysis/card/trend.hpp"

#include <algorithm>
#include <span>

#include "core/game/player_names.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

Account mean_of(std::span<const Trend::Game> games) {
  Account mean;
  for (const auto part : {&Account::total, &Account::expected, &Account::par, &Account::luck,
                          &Account::errors, &Account::other}) {
    for (const Trend::Game& game : games) mean.*part += game.*part;
    mean.*part /= static_cast<double>(games.size());
  }
  return mean;
}

std::vector<Trend::Game> games_that_count(const std::vector<Trend::Game>& games) {
  std::vector<Trend::Game> finished = games;
  std::erase_if(finished, [](const Trend::Game& game) { return !game.finished; });
  return finished.empty() ? games : finished;
}

// The numbers of "2026-9-25 20:15". Empty unless the year comes first, since 01/02/2026 could be either day.
std::vector<std::int64_t> date_order(const std::string& date) {
  const std::string plain = folded(date);
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : split(plain, "-/.: t"))
    numbers.push_back(whole_number(word).value_or(0));
  constexpr int first_year = 1000;
  return numbers.size() >= 3 && numbers[0] >= first_year ? numbers : std::vector<std::int64_t>();
}

}  // namespace

Account Trend::mean() const {
  return mean_of(games_that_count(games));
}

std::optional<std::array<double, 2>> Trend::errors_by_half() const {
  const std::vector<Game> counting = games_that_count(games);
  const std::size_t half = counting.size() / 2;
  if (half == 0) return std::nullopt;
  return std::array{mean_of(std::span(counting).first(half)).errors,
                    mean_of(std::span(counting).last(half)).errors};
}

void Trends::add(const std::string& source, const CardGame& game, const GameReview& review) {
  for (int seat = 0; const PlayerReview& player : review.players) {
    const auto known = find_name(names_, player.name);
    if (!known) {
      names_.push_back(player.name);
      trends_.push_back({player.name});
    }
    (known ? trends_[*known] : trends_.back())
        .games.push_back(
            {static_cast<const Account&>(player), source, game.header().date, game.card(seat++).is_full()});
  }
}

std::vector<Trend> Trends::players() const {
  std::vector<Trend> trends = trends_;
  for (auto& [name, games] : trends) {
    if (std::any_of(games.begin(), games.end(),
                    [](const Trend::Game& game) { return date_order(game.date).empty(); }))
      continue;
    std::stable_sort(games.begin(), games.end(), [](const Trend::Game& a, const Trend::Game& b) {
      return date_order(a.date) < date_order(b.date);
    });
  }
  return trends;
}

}  // namespace rollwise::impl
