#include "engine/stress/stress.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/card/generate.hpp"

namespace rollwise::impl {
namespace {

using Games = std::vector<TypedGame>;

// The roll that scores in the fewest boxes, and the least there: what is left of a case is what matters.
std::vector<int> dullest_roll(const CardRules& rules) {
  const auto interest = [&](int roll) {
    std::pair<int, int> boxes_and_points;
    for (int box = 0; box < rules.box_count(); ++box) {
      boxes_and_points.first += !has_box(rules.upper_boxes(), box) && rules.points(roll, box) > 0 ? 1 : 0;
      boxes_and_points.second += rules.points(roll, box);
    }
    return boxes_and_points;
  };
  int dullest = 0;
  for (int roll = 1; roll < rules.hands().roll_count(); ++roll) {
    if (interest(roll) < interest(dullest)) dullest = roll;
  }
  return rules.hands().dice(dullest).faces();
}

class Stresser {
 public:
  explicit Stresser(const StressTest& test)
      : test_(test),
        rules_(test.rules.card()),
        generators_{GameGenerator(rules_, GameKind::edge), GameGenerator(rules_, GameKind::bonus),
                    GameGenerator(rules_, GameKind::uniform)} {}

  StressResult run() {
    result_.reads_count = wants_count();
    Trial trial = attempt(next_games(1), test_.seconds);
    while (trial.verdict == Trial::Verdict::right) {
      result_.games_right += std::ssize(trial.games);
      if (result_.games_right >= test_.games) return result_;
      seconds_a_game_ = trial.run.seconds / static_cast<double>(trial.games.size());
      slowest_ = std::max(slowest_, trial.run.seconds);
      const std::int64_t count =
          std::min(affordable(4 * std::ssize(trial.games)), test_.games - result_.games_right);
      trial = attempt(next_games(count), test_.seconds);
    }
    if (trial.verdict == Trial::Verdict::wrong)
      result_.games_right += static_cast<std::int64_t>(trial.first_wrong);
    result_.finding = shrunk(trial);
    if (trial.verdict == Trial::Verdict::wrong) result_.reading = reading_of(*result_.finding);
    return result_;
  }

 private:
  // Half of the games are edge cases.
  Games next_games(std::int64_t count) {
    constexpr std::array kinds{0, 1, 0, 2};
    Games games(static_cast<std::size_t>(count));
    for (TypedGame& game : games) {
      Random random(test_.seed, made_);
      const GameGenerator& generator = generators_[kinds[made_++ % kinds.size()]];
      for (const Dice roll : generator.game(Random(random.next())))
        game.push_back(shuffled_faces(roll, random));
    }
    return games;
  }

  // Few enough games that a solution which is merely slow is not taken for one that hangs.
  [[nodiscard]] std::int64_t affordable(std::int64_t wanted) const {
    constexpr double most_games = 250;
    constexpr double share_of_limit = 0.2;
    const double games = std::min(share_of_limit * test_.seconds / seconds_a_game_, most_games);
    return std::clamp<std::int64_t>(static_cast<std::int64_t>(games), 1, wanted);
  }

  [[nodiscard]] Trial attempt(Games games, double seconds) const {
    Trial trial{.games = std::move(games)};
    trial.input = judge_input(trial.games, result_.reads_count);
    trial.run = test_.run(trial.input, seconds);
    judge_trial(rules_, trial);
    return trial;
  }

  // A solution that wants the count of games first takes the first die for it. With a 1 there, it answers one
  // game of two, or fails, whether or not it solves them well.
  bool wants_count() {
    Games games(2, TypedGame(rules_.boxes().size(), dullest_roll(rules_)));
    games[0][0][0] = 1;
    const auto answers_both = [&](bool with_count) {
      result_.reads_count = with_count;
      return attempt(games, 2 * test_.seconds).answers.size() == games.size();
    };
    return !answers_both(false) && answers_both(true);
  }

  // Takes the smaller case if the solution fails on it in the same way.
  bool takes(Games smaller, Trial& trial) {
    constexpr int most_waits = 40;
    constexpr double shortest_wait = 0.3;
    if (smaller == trial.games || waits_ == most_waits) return false;
    const double seconds =
        trial.verdict == Trial::Verdict::hang ? std::max(shortest_wait, 5 * slowest_) : test_.seconds;
    Trial next = attempt(std::move(smaller), std::min(seconds, test_.seconds));
    waits_ += next.verdict == Trial::Verdict::hang ? 1 : 0;
    if (next.verdict != trial.verdict) return false;
    trial = std::move(next);
    return true;
  }

  // Drops ever shorter runs of games. More than one stays if the fault is in what a game leaves behind.
  void drop_games(Trial& trial) {
    if (trial.verdict == Trial::Verdict::wrong && takes({trial.games[trial.first_wrong]}, trial)) return;
    for (std::ptrdiff_t run = std::ssize(trial.games) / 2; run > 0; run /= 2) {
      for (std::ptrdiff_t from = 0; from + run <= std::ssize(trial.games) && run < std::ssize(trial.games);) {
        Games rest = trial.games;
        rest.erase(rest.begin() + from, rest.begin() + from + run);
        if (!takes(std::move(rest), trial)) from += run;
      }
    }
  }

  void simplify_rolls(Trial& trial) {
    constexpr std::size_t most_games = 3;
    const std::vector<int> dull = dullest_roll(rules_);
    for (std::size_t game = 0; game < std::min(trial.games.size(), most_games); ++game) {
      for (std::size_t round = 0; round < trial.games[game].size(); ++round) {
        Games simpler = trial.games;
        std::vector<int>& roll = simpler[game][round];
        const std::vector<int> thrown = std::exchange(roll, dull);
        if (takes(simpler, trial)) continue;
        roll = thrown;
        std::sort(roll.begin(), roll.end());
        takes(simpler, trial);
      }
    }
  }

  Trial shrunk(const Trial& found) {
    Trial trial = found;
    drop_games(trial);
    simplify_rolls(trial);
    if (trial.verdict != Trial::Verdict::hang || trial.games == found.games) return trial;
    // Hangs were shrunk under a shorter limit.
    trial = attempt(trial.games, test_.seconds);
    return trial.verdict == Trial::Verdict::hang ? trial : found;
  }

  std::optional<Reading> reading_of(const Trial& finding) {
    constexpr std::int64_t evidence = 100;
    seconds_a_game_ = finding.run.seconds / static_cast<double>(finding.games.size());
    const Trial more = attempt(next_games(affordable(evidence)), test_.seconds);
    for (Reading& reading : other_readings(test_.rules)) {
      const auto fits = [&](Trial trial) {
        judge_trial(reading.rules.card(), trial);
        return trial.verdict == Trial::Verdict::right;
      };
      if (fits(finding) && fits(more)) return std::move(reading);
    }
    return std::nullopt;
  }

  const StressTest& test_;
  const CardRules& rules_;
  std::array<GameGenerator, 3> generators_;
  StressResult result_;
  std::uint64_t made_ = 0;
  double seconds_a_game_ = 0;
  double slowest_ = 0;  // of the runs that were right
  int waits_ = 0;
};

}  // namespace

StressResult stress(const StressTest& test) {
  return Stresser(test).run();
}

}  // namespace rollwise::impl
