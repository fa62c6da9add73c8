#include "analysis/card/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace rollwise::impl {

namespace {

// Below this, a few equal differences would pass for certainty.
constexpr int fewest_games_to_judge = 5;

struct Differences {
  int games = 0;
  int wins = 0;
  int losses = 0;
  int leads = 0;  // the games with points
  double sum = 0;
  double squares = 0;
};

// A paired test: the two played the same games, so whatever made an evening good for both cancels.
std::optional<double> p_value_of(const Differences& differences) {
  const double games = differences.leads;
  if (games < fewest_games_to_judge) return std::nullopt;
  if (differences.sum == 0) return 1;
  const double variance = (differences.squares - differences.sum * differences.sum / games) / (games - 1);
  return variance <= 0 ? 0
                       : student_tails(differences.sum / std::sqrt(variance * games), differences.leads - 1);
}

// Holm, Scandinavian Journal of Statistics 6 (1979): the smallest of n p-values is multiplied by n, the next
// by n - 1, and none ends below the one before.
void correct_p_values(std::vector<HeadToHead>& pairs) {
  std::vector<std::pair<double, HeadToHead*>> tested;
  for (HeadToHead& pair : pairs) {
    if (pair.p_value) tested.emplace_back(*pair.p_value, &pair);
  }
  std::sort(tested.begin(), tested.end());
  double highest = 0;
  for (auto left = static_cast<double>(tested.size()); const auto& [p_value, pair] : tested) {
    highest = std::max(highest, std::min(1.0, p_value * left--));
    pair->corrected_p_value = highest;
  }
}

}  // namespace

// The finite series for whole degrees of freedom: Abramowitz and Stegun, 26.7.3 and 26.7.4.
double student_tails(double t, int freedom) {
  const double angle = std::atan(std::abs(t) / std::sqrt(freedom));
  const bool is_odd = freedom % 2 == 1;
  double series = 0;
  double term = is_odd ? std::cos(angle) : 1;
  for (int power = is_odd ? 1 : 0; power <= freedom - 2 && term > 1e-300; power += 2) {
    series += term;
    term *= std::cos(angle) * std::cos(angle) * (power + 1) / (power + 2);
  }
  series *= std::sin(angle);
  return std::max(0.0, 1 - (is_odd ? (angle + series) * 2 / std::numbers::pi : series));
}

std::optional<int> all_alike_box(const CardRules& rules) {
  const Hands& hands = rules.hands();
  for (int box = 0; !rules.has_columns() && box < rules.box_count(); ++box) {
    int roll = 0;
    while (roll < hands.roll_count() &&
           (rules.points(roll, box) > 0) == (hands.dice(roll).common_face() != 0))
      ++roll;
    if (roll == hands.roll_count() && hands.kind().count > 1) return box;
  }
  return std::nullopt;
}

PlayerFigures figures_of(const CardRules& rules, const CardOutlook& outlook) {
  PlayerFigures figures{.mean = outlook.mean_extras + outlook.mean_spreads,
                        .bonus_rate = outlook.bonus_chance()};
  for (int box = 0; box < rules.box_count(); ++box)
    figures.mean += rules.weight(box) * figures.boxes.emplace_back(outlook.boxes[box].mean);
  figures.mean += outlook.mean_bonus(rules);
  if (const auto box = all_alike_box(rules)) figures.all_alike_rate = 1 - outlook.boxes[*box].zeroed;
  return figures;
}

Tally::Tally(RuleSet rules) : rules_(std::move(rules)), all_alike_(all_alike_box(rules_.card())) {}

int Tally::player_named(const std::string& name) {
  const auto [known, is_new] = by_name_.try_emplace(comparable_name(name), static_cast<int>(players_.size()));
  if (is_new) players_.push_back({.name = name, .worst = most_points_in_a_game});
  return known->second;
}

void Tally::add(const PlayedGame& played) {
  if (played.cards.empty() && !played.won_at_once) return;
  if (!played.steps.empty()) records_.push_back(played.place.file);
  // A house rule that was renamed goes by its latest name.
  if (rules_.shipped_name().empty()) rules_ = played.rules;
  const bool has_winner =
      played.won_at_once || (played.problems.empty() && !played.was_ended && played.cards.size() > 1);
  Game& game = games_.emplace_back(Game{played.place, played.date, {}, has_winner, !played.won_at_once});
  for (int seat = 0; played.won_at_once && seat < std::ssize(played.players); ++seat) {
    game.results.push_back({player_named(played.players[seat]), seat == played.won_at_once ? 1 : 0});
    ++players_[game.results.back().player].games;
  }
  for (const PlayedCard& card : played.cards) {
    game.results.push_back({player_named(card.player), card.total});
    PlayerFigures& player = players_[game.results.back().player];
    ++player.games;
    ++player.cards;
    player.mean += card.total;
    player.best = std::max(player.best, card.total);
    player.worst = std::min(player.worst, card.total);
    if (card.boxes.empty()) continue;
    ++player.boxed_cards;
    player.bonus_rate += card.bonus_share;
    player.all_alike_rate += all_alike_ && card.boxes[*all_alike_] > 0 ? 1 : 0;
    player.boxes.resize(card.boxes.size());
    for (std::size_t box = 0; box < card.boxes.size(); ++box) player.boxes[box] += card.boxes[box];
  }
}

std::vector<HeadToHead> Tally::pairs() const {
  std::map<std::pair<int, int>, Differences> met;
  for (const Game& game : games_) {
    // More cards than a table seats are a tournament's day, and its players have not all met.
    if (std::ssize(game.results) > max_card_players) continue;
    for (const Result a : game.results) {
      for (const Result b : game.results) {
        if (a.player >= b.player) continue;
        Differences& pair = met[{a.player, b.player}];
        const double lead = a.total - b.total;
        ++pair.games;
        if (lead != 0) ++(lead > 0 ? pair.wins : pair.losses);
        if (!game.has_points) continue;
        ++pair.leads;
        pair.sum += lead;
        pair.squares += lead * lead;
      }
    }
  }
  std::vector<HeadToHead> pairs;
  for (const auto& [players, differences] : met) {
    HeadToHead& pair = pairs.emplace_back(
        HeadToHead{players_[players.first].name, players_[players.second].name, differences.games,
                   differences.wins, differences.losses,
                   std::abs(differences.sum) / std::max(differences.leads, 1), p_value_of(differences)});
    if (differences.sum >= 0) continue;
    std::swap(pair.first, pair.second);
    std::swap(pair.wins, pair.losses);
  }
  correct_p_values(pairs);
  std::stable_sort(pairs.begin(), pairs.end(),
                   [](const HeadToHead& a, const HeadToHead& b) { return a.games > b.games; });
  return pairs;
}

Statistics Tally::sum_up(const Notes& note) {
  if (const Game* odd =
          sort_by_date(games_, [](const Game& game) -> const std::string& { return game.date; }))
    note(odd->place, why_unordered(odd->date));
  Statistics all{.rules = rules_,
                 .games = std::ssize(games_),
                 .players = players_,
                 .pairs = pairs(),
                 .records = records_};
  if (!games_.empty()) all.began = date_order(games_[0].date).value_or(DateOrder{});
  for (const Game& game : games_) {
    all.cards += std::ssize(game.results);
    if (!game.has_winner) continue;
    const int top = std::max_element(game.results.begin(), game.results.end(), [](Result a, Result b) {
                      return a.total < b.total;
                    })->total;
    const bool is_shared = std::count_if(game.results.begin(), game.results.end(),
                                         [&](Result result) { return result.total == top; }) > 1;
    for (const Result result : game.results) {
      PlayerFigures& player = all.players[result.player];
      if (result.total == top) ++(is_shared ? player.ties : player.wins);
      player.streak = result.total == top && !is_shared ? player.streak + 1 : 0;
      player.longest_streak = std::max(player.longest_streak, player.streak);
    }
  }
  for (PlayerFigures& player : all.players) {
    player.mean /= std::max(player.cards, 1);
    for (double* sum : {&player.bonus_rate, &player.all_alike_rate}) *sum /= std::max(player.boxed_cards, 1);
    for (double& sum : player.boxes) sum /= player.boxed_cards;
  }
  std::stable_sort(all.players.begin(), all.players.end(),
                   [](const PlayerFigures& a, const PlayerFigures& b) {
                     return std::pair(a.wins, a.mean) > std::pair(b.wins, b.mean);
                   });
  return all;
}

}  // namespace rollwise::impl
