#pragma once

#include "core/game/move.hpp"
#include "support/plain_solver.hpp"

namespace rollwise::impl::testing {

// A plain game on several columns, with a spread and announcements. It too shares no code with the engine.
struct PlainColumns {
  struct Column {
    std::string order = "free";
    int times = 1;
    bool announce = false;
    bool by_hand = false;
  };

  struct State {
    std::vector<PlainCard> columns;
    int saved = 0;

    friend auto operator<=>(const State&, const State&) = default;
    [[nodiscard]] State after(Fill fill) const;
    [[nodiscard]] int turns_left() const;
  };

  struct Turn {
    Faces roll;
    int made = 1;
    int announced = -1;
    bool threw_all = true;

    friend auto operator<=>(const Turn&, const Turn&) = default;
  };

  PlainGame rows;
  std::vector<Column> columns;
  int high = -1;
  int low = -1;
  int factor = -1;
  int last_turn_throws = 0;

  static PlainColumns random(Random& random);

  [[nodiscard]] std::string toml() const;
  [[nodiscard]] State start() const;
  [[nodiscard]] int total(const State& state) const;
  // The rules for one column in the turn that begins in the state.
  [[nodiscard]] PlainGame column_game(const State& state, std::size_t column) const;
  [[nodiscard]] std::vector<Fill> fills(const State& state, const Turn& turn) const;
  [[nodiscard]] bool is_announced_column(int box) const { return columns[box / rows.boxes.size()].announce; }
};

// Maximizes the mean of `payoff(final score)` by recursion over whole cards.
class PlainColumnSolver {
 public:
  using State = PlainColumns::State;
  using Turn = PlainColumns::Turn;

  PlainColumnSolver(PlainColumns game, std::function<double(int)> payoff)
      : game_(std::move(game)), payoff_(std::move(payoff)), dice_(game_.rows, {}) {}

  double value(const State& state);
  std::vector<std::pair<Move, double>> choices(const State& state, const Turn& turn);

 private:
  // The turn's roll is what is kept.
  double keep_value(const State& state, const Turn& turn);

  PlainColumns game_;
  std::function<double(int)> payoff_;
  PlainSolver dice_;
  std::map<State, std::map<Turn, double>> values_;
};

}  // namespace rollwise::impl::testing
