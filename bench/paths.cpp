// Where the engine has two ways to do a thing, this shows what each gains on the work that it is used for. It
// prints a line for each: how many times as fast it is, and then its name.
#include <chrono>
#include <iostream>

#include "analysis/card/simulate.hpp"
#include "formats/rules/rule_file.hpp"
#include "solve/solver.hpp"
#include "solve/turn/turn_block.hpp"

namespace rollwise::impl {
namespace {

double seconds_of(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void compare_paths() {
  Solver solver(shipped_rules("yahtzee"), {});
  const TurnModel& model = solver.model();
  const double solving = seconds_of([&] { solver.means(model.start()); });
  const auto means = solver.means(model.start());
  std::vector<Position> all;
  for (const auto& layer : std::span(means->space()->layers()).subspan(1)) {
    for (const BoxSet open : layer)
      means->space()->for_each_state(open, [&](CardState state) { all.push_back({state}); });
  }

  const int rerolls = model.rerolls(model.start());
  TurnValues one(model);
  TurnBlock block(model);
  // Slow ways take every sixteenth position, and their time is scaled up.
  const auto one_by_one = [&](const std::function<void(const Position&)>& work) {
    constexpr std::size_t step = 16;
    return step * seconds_of([&] {
             for (std::size_t i = 0; i < all.size(); i += step) work(all[i]);
           });
  };
  const auto moves_of = [&](int rolls) {
    return one_by_one([&](const Position& position) {
      one.compute(*means, position, rerolls);
      for (int move = 0; move < rolls * (rerolls + 1); ++move)
        std::ignore = one.best_move({static_cast<RollId>(move % rolls), move / rolls});
    });
  };
  const double alone_in_blocks =
      one_by_one([&](const Position& position) { block.compute(*means, {&position, 1}, rerolls); });
  const double in_blocks = seconds_of([&] {
    for (std::span<const Position> left = all; !left.empty();) {
      const auto first = TurnBlock::first_block(left);
      block.compute(*means, first, rerolls);
      left = left.subspan(first.size());
    }
  });
  Simulation games{.games = 200'000};
  const double together = seconds_of([&] { simulate(solver, games); });
  games.record = [](std::int64_t, const CardGame&) {};

  std::cout << alone_in_blocks / moves_of(1) << " one turn: TurnValues against TurnBlock\n"
            << moves_of(model.hands().roll_count()) / in_blocks
            << " all moves: TurnBlock against TurnValues\n"
            << in_blocks / solving << " values alone: TurnLanes against TurnBlock\n"
            << seconds_of([&] { simulate(solver, games); }) / together
            << " games together against one by one\n";
}

}  // namespace
}  // namespace rollwise::impl

int main() try { rollwise::impl::compare_paths(); } catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
