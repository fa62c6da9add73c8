#include "analysis/card/simulate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/card/autoplay.hpp"
#include "core/dice/random.hpp"
#include "platform/parallel.hpp"

namespace rollwise::impl {
namespace {

using Phase = CardGame::Phase;

constexpr std::int64_t batch_games = 64;

class PointsSoFar final : public Valuation {
 public:
  [[nodiscard]] double value(const Position& position) const override { return position.banked; }
};

// The chance first. The mean has so little weight that it gives up under a billionth of a chance for each
// point.
class ChanceThenMean final : public Valuation {
 public:
  ChanceThenMean(std::shared_ptr<const Valuation> chances, std::shared_ptr<const Valuation> means)
      : chances_(std::move(chances)), means_(std::move(means)) {}

  [[nodiscard]] double value(const Position& position) const override {
    return chances_->value(position) / tie_tolerance + means_->value(position);
  }

 private:
  std::shared_ptr<const Valuation> chances_;
  std::shared_ptr<const Valuation> means_;
};

std::shared_ptr<const Valuation> valuation_for(Solver& solver, const Simulation& simulation) {
  const CardState empty = solver.rules().empty_card();
  if (simulation.strategy == Strategy::optimal) return solver.means(empty);
  if (simulation.strategy != Strategy::target) return std::make_shared<PointsSoFar>();
  auto chances = solver.chances({empty}, {.target = simulation.target});
  return std::make_shared<ChanceThenMean>(std::move(chances), solver.means(empty));
}

Move random_move(const TurnModel& model, const CardGame& game, Random& random) {
  const std::vector<Move> moves = legal_moves(model, game.card(0).state(), game.roll(), game.rolls_left());
  return moves[random.below(static_cast<int>(moves.size()))];
}

CardGame play_game(const Solver& solver, const Simulation& simulation, std::int64_t number, Bot& bot) {
  Random random(simulation.seed, static_cast<std::uint64_t>(number));
  const std::uint64_t seed = random.next();
  CardGame game({.rules = solver.rule_set(), .seed = seed});
  while (game.phase() != Phase::over) {
    game.throw_dice(seeded_throw(game));
    game.make(simulation.strategy == Strategy::random ? random_move(solver.model(), game, random)
                                                      : bot.choose(game));
  }
  return game;
}

SimulationResult summarize(const std::vector<std::int64_t>& games_by_total, std::int64_t games) {
  const auto count = static_cast<double>(games);
  std::vector<double> shares(games_by_total.size());
  std::transform(games_by_total.begin(), games_by_total.end(), shares.begin(),
                 [&](std::int64_t n) { return static_cast<double>(n) / count; });
  SimulationResult result{Distribution(0, shares)};
  result.mean = result.scores.mean();
  if (games > 1)
    result.standard_deviation = result.scores.standard_deviation() * std::sqrt(count / (count - 1));
  constexpr double normal_95 = 1.959963984540054;
  result.margin = normal_95 * result.standard_deviation / std::sqrt(count);
  return result;
}

}  // namespace

SimulationResult simulate(Solver& solver, const Simulation& simulation) {
  if (simulation.games < 1) fail("simulate.no-games");
  struct alignas(64) Worker {
    Bot bot;
    std::int64_t first = 0;
    std::vector<CardGame> games;
  };
  const Job& job = solver.job();
  std::vector<Worker> workers(job.threads, {Bot(solver.model(), valuation_for(solver, simulation))});
  std::vector<std::int64_t> games_by_total;
  std::int64_t taken = 0;
  const Pipeline pipeline{
      .take =
          [&](int id) {
            if (id == 0)
              job.report("task.simulating",
                         std::min(1.0, static_cast<double>(taken) / static_cast<double>(simulation.games)));
            workers[id].first = std::exchange(taken, taken + batch_games);
            return workers[id].first < simulation.games;
          },
      .work =
          [&](int id) {
            auto& [bot, first, games] = workers[id];
            games.clear();
            for (std::int64_t number = first; number < std::min(first + batch_games, simulation.games);
                 ++number) {
              games.push_back(play_game(solver, simulation, number, bot));
            }
          },
      .deliver =
          [&](int id) {
            for (std::int64_t number = workers[id].first; const CardGame& game : workers[id].games) {
              const auto total = static_cast<std::size_t>(game.card(0).total());
              games_by_total.resize(std::max(games_by_total.size(), total + 1));
              ++games_by_total[total];
              if (simulation.record) simulation.record(++number, game);
            }
          }};
  run_in_order(pipeline, job.threads);
  return summarize(games_by_total, simulation.games);
}

}  // namespace rollwise::impl
