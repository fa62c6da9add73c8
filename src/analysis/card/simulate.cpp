#include "analysis/card/simulate.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <optional>
#include <utility>

#include "analysis/card/adviser.hpp"
#include "analysis/card/autoplay.hpp"
#include "analysis/card/game_batch.hpp"
#include "analysis/card/levels.hpp"
#include "analysis/card/statistics.hpp"
#include "analysis/card/win_turn.hpp"
#include "core/dice/random.hpp"
#include "platform/parallel.hpp"
#include "solve/solver.hpp"

namespace rollwise::impl {
namespace {

constexpr std::string_view simulating_task = "task.simulating";

// Gives how many standard errors make half the 95% interval of a mean of two or more games: Student's t.
double errors_in_95(std::int64_t games) {
  constexpr double normal = 1.959963984540054;
  constexpr std::int64_t many = 1000;
  if (games > many) {
    // The tails take a term for every two games. This series, Abramowitz and Stegun's 26.7.5, is within 1e-8.
    const auto freedom = static_cast<double>(games - 1);
    const double square = normal * normal;
    return normal * (1 + ((square + 1) / 4 + ((5 * square + 16) * square + 3) / (96 * freedom)) / freedom);
  }
  double errors = normal;
  for (int bit = 3; bit > -40; --bit) {
    const double more = errors + std::ldexp(1.0, bit);
    if (student_tails(more, static_cast<int>(games - 1)) > 0.05) errors = more;
  }
  return errors;
}

constexpr std::array<std::string_view, 4> plain_strategy_names{"optimal", "target", "greedy", "random"};

// Adds up the games as they end.
struct Results {
  std::vector<std::int64_t> games_by_total;
  SimulationResult::Wins wins;
  double mean_square = 0;  // This is of a champion's score less its luck.

  void add(std::size_t total) {
    if (total >= games_by_total.size()) games_by_total.resize(total + 1);
    ++games_by_total[total];
  }
};

// A game that was played out.
struct Played {
  CardGame game;
  int seat = 0;  // The simulation is about this player.
  // This is what the dice did for a champion's chance. Its mean is 0, so the share of the win less this has
  // the same mean, and far less spread.
  double luck = 0;
};

// The tables or the network that a strategy plays by.
struct Tables {
  std::shared_ptr<const Valuation> chances;
  std::shared_ptr<const Valuation> points;
  std::shared_ptr<const MeanTable> means;  // These are the same points, unless they are learned.

  [[nodiscard]] std::shared_ptr<const Valuation> valuation() const {
    if (chances) return std::make_shared<ChanceThenMean>(chances, points);
    if (points) return points;
    return std::make_shared<PointsSoFar>();
  }
  // Says whether they serve only the opening, so that each game must solve its own ending.
  [[nodiscard]] bool stop_short() const { return points && !(means && means->is_whole()); }
  [[nodiscard]] bool stop_at(const TurnModel& model, const CardState& state) const {
    return stop_short() && (means ? !means->covers(state) : is_exact_ending(model, state));
  }
};

Tables tables_for(Solver& solver, const Simulation& simulation) {
  const CardState& empty = solver.rules().empty_card();
  Tables tables;
  if (simulation.strategy == Strategy::target)
    tables.chances = solver.chances({empty}, {.target = simulation.target});
  if (simulation.strategy == Strategy::greedy || simulation.strategy == Strategy::random) return tables;
  if (solver.is_exact(empty)) tables.means = solver.means(empty);
  tables.points = solver.points(empty);
  return tables;
}

// Gives the game's own generator, whose first output is the seed of its dice.
Random game_random(const Simulation& simulation, std::int64_t number) {
  return Random(simulation.seed, static_cast<std::uint64_t>(number));
}

// Plays a game for one. `bot` serves every game, until this one needs a bot of its own.
Played play_alone(const Solver& solver, const Simulation& simulation, Tables tables, std::int64_t number,
                  Bot& bot) {
  const TurnModel& model = solver.model();
  Random random = game_random(simulation, number);
  Played played{CardGame({.rules = solver.rule_set(), .seed = random.next()})};
  std::optional<Bot> own;
  play_out(played.game, [&](const CardGame& game) {
    const CardState& state = game.card(0).state();
    const InHand in_hand = game.in_hand();
    if (simulation.strategy == Strategy::random) {
      const std::vector<Move> moves = model.legal_moves(state, in_hand);
      return moves[random.below(static_cast<int>(moves.size()))];
    }
    if (game.throws_made() == 1 && tables.stop_at(model, state)) {
      tables.points = tables.means = solve_ending(model, state);
      own.emplace(model, tables.valuation());
    }
    if (simulation.level != Level::perfect && game.throws_made() == 1)
      own = bot_at(simulation.level, solver, tables.points, state, whims_in(game));
    return (own ? *own : bot).choose(game.card(0).position(), in_hand);
  });
  return played;
}

// Plays the champion against the perfect bot. It takes each seat in turn.
Played play_challenge(Solver& solver, const Simulation& simulation, std::int64_t number) {
  const auto seat = static_cast<int>(number % 2);
  const auto level_at = [&](int player) { return player == seat ? Level::champion : Level::perfect; };
  const std::vector players{std::string(name_of(level_at(0))), std::string(name_of(level_at(1)))};
  Played played{
      CardGame(
          {.rules = solver.rule_set(), .players = players, .seed = game_random(simulation, number).next()}),
      seat};
  std::optional<WinTurn> turn;
  double expected = 0;
  const auto count_luck = [&](const CardGame& game) {
    const bool is_first = game.throws_made() == 1;
    if (is_first) {
      turn.reset();
      if (const auto goal = goal_to_win(solver, game, Budget::of_bots(solver.model())))
        expected = turn.emplace(solver, game, *goal).before_throwing();
    }
    const double change = turn ? turn->holding(game.in_hand(), is_first) - expected : 0;
    played.luck += game.player_to_move() == seat ? change : -change;
  };
  play_out(played.game, [&](const CardGame& game) {
    count_luck(game);
    const Move move = bot_move(solver, AdviceRequest(game, true), level_at(game.player_to_move()));
    if (turn) expected = turn->after(move, game.in_hand());
    return move;
  });
  if (played.game.won_at_once()) count_luck(played.game);
  return played;
}

SimulationResult summarize(const Results& results, const Simulation& simulation) {
  const auto count = static_cast<double>(simulation.games);
  std::vector<double> shares;
  shares.reserve(results.games_by_total.size());
  for (const std::int64_t games : results.games_by_total)
    shares.push_back(static_cast<double>(games) / count);
  SimulationResult result{Distribution(0, shares)};
  result.mean = result.scores.mean();
  if (simulation.level == Level::champion) result.wins = results.wins;
  if (simulation.games == 1) return result;
  const double errors = errors_in_95(simulation.games);
  result.standard_deviation = result.scores.standard_deviation() * std::sqrt(count / (count - 1));
  result.margin = errors * result.standard_deviation / std::sqrt(count);
  if (auto& wins = result.wins)
    wins->margin = errors * std::sqrt(std::max(results.mean_square - wins->estimate * wins->estimate, 0.0) /
                                      (count - 1));
  return result;
}

// Plays each game out, so that it can be recorded. A champion asks the solver, and so has one thread.
Results play_one_by_one(Solver& solver, const Simulation& simulation, const Tables& tables) {
  struct alignas(64) Worker {
    Bot bot;
    std::int64_t first = 0;
    std::vector<Played> games;
  };
  const Job& job = solver.job();
  const auto count = static_cast<double>(simulation.games);
  const bool is_champion = simulation.level == Level::champion;
  // Quick games are handed out in batches, or the threads would mostly wait for one another.
  const std::int64_t batch_games = is_champion || tables.stop_short() ? 1 : 64;
  if (is_champion) {
    const Budget budget = Budget::of_bots(solver.model());
    const Position start{solver.model().start()};
    const bool is_one_duel =
        solver.winning().goal_within(start, {start}, budget).value_or(Goal()).basis == Basis::exact;
    // A game's duel and the tables of its turns take about four times the budget of a duel.
    job.announce(simulating_task,
                 {is_one_duel ? 0 : 4 * budget.duel * count, tables.means ? tables.means->bytes() : 0});
  } else if (tables.stop_short() && tables.means) {
    const Cost ending = tables.means->ending_cost();
    job.announce(simulating_task,
                 {ending.seconds * count, tables.means->bytes() + ending.bytes * job.threads});
  }
  std::vector<Worker> workers(is_champion ? 1 : job.threads, {Bot(solver.model(), tables.valuation())});
  Results results;
  std::int64_t taken = 0;
  const auto take = [&](int id) {
    if (id == 0) job.report(simulating_task, std::min(1.0, static_cast<double>(taken) / count));
    workers[id].first = std::exchange(taken, taken + batch_games);
    return workers[id].first < simulation.games;
  };
  const auto work = [&](int id) {
    auto& [bot, first, games] = workers[id];
    games.clear();
    for (std::int64_t number = first; number < std::min(first + batch_games, simulation.games); ++number)
      games.push_back(is_champion ? play_challenge(solver, simulation, number)
                                  : play_alone(solver, simulation, tables, number, bot));
  };
  const auto deliver = [&](int id) {
    for (std::int64_t number = workers[id].first; const auto& [game, seat, luck] : workers[id].games) {
      results.add(game.card(seat).total());
      const double score = is_champion ? shares_of_win(game)[seat] : 0;
      results.wins.counted += score / count;
      results.wins.estimate += (score - luck) / count;
      results.mean_square += (score - luck) * (score - luck) / count;
      if (simulation.record) simulation.record(++number, game);
    }
  };
  run_in_order({take, work, deliver}, static_cast<int>(workers.size()));
  return results;
}

// Plays the same games far sooner. The larger a batch, the more turns its games share.
Results play_in_batches(Solver& solver, const Simulation& simulation, const Valuation& valuation) {
  constexpr std::uint64_t most_game_bytes = 200;  // A game takes so much when it is alone in its position.
  constexpr std::uint64_t most_bytes = 400'000'000;
  constexpr std::int64_t smallest_batch = 1024;
  const Job& job = solver.job();
  const auto games_held =
      static_cast<std::int64_t>(std::min(most_bytes, job.max_memory / 4) / most_game_bytes);
  const std::int64_t waves = (simulation.games - 1) / std::max(games_held, smallest_batch) + 1;
  const std::int64_t batch_games =
      std::max(smallest_batch, (simulation.games - 1) / (waves * job.threads) + 1);
  const std::int64_t batches = (simulation.games - 1) / batch_games + 1;
  Results results;
  std::mutex counting;
  parallel_for(batches, job.threads, [&](std::size_t batch, int worker) {
    std::int64_t number = static_cast<std::int64_t>(batch) * batch_games;
    std::vector<std::uint64_t> seeds(std::min(batch_games, simulation.games - number));
    for (std::uint64_t& seed : seeds) seed = game_random(simulation, number++).next();
    const std::size_t wave = batch / job.threads;
    const std::vector<int> totals = play_together(solver.model(), valuation, seeds, [&](double done) {
      if (worker == 0)
        job.report(simulating_task, (static_cast<double>(wave) + done) / static_cast<double>(waves));
    });
    const std::scoped_lock lock(counting);
    for (const int total : totals) results.add(total);
  });
  return results;
}

}  // namespace

std::vector<std::string> strategy_names() {
  std::vector<std::string> names(plain_strategy_names.begin(), plain_strategy_names.end());
  names.insert(names.end(), level_names.begin(), level_names.end());
  return names;
}

std::string Simulation::strategy_name() const {
  return std::string(strategy == Strategy::bot ? name_of(level)
                                               : plain_strategy_names[static_cast<std::size_t>(strategy)]);
}

void Simulation::play_as(std::string_view name) {
  strategy = static_cast<Strategy>(std::find(plain_strategy_names.begin(), plain_strategy_names.end(), name) -
                                   plain_strategy_names.begin());
  if (strategy == Strategy::bot) level = level_named(name);
}

SimulationResult simulate(Solver& solver, const Simulation& simulation) {
  if (simulation.games < 1) fail("simulate.no-games");
  const Tables tables = tables_for(solver, simulation);
  const bool has_one_valuation = simulation.strategy != Strategy::random &&
                                 simulation.level == Level::perfect && !tables.stop_short() &&
                                 solver.rules().is_plain();
  SimulationResult result = summarize(has_one_valuation && !simulation.record
                                          ? play_in_batches(solver, simulation, *tables.valuation())
                                          : play_one_by_one(solver, simulation, tables),
                                      simulation);
  result.is_exact = !tables.points || tables.means;
  return result;
}

}  // namespace rollwise::impl
