#include "analysis/card/levels.hpp"

#include <array>

#include "analysis/card/autoplay.hpp"
#include "analysis/card/win_turn.hpp"
#include "solve/advice.hpp"

namespace rollwise::impl {
namespace {

struct Weakness {
  double foresight;  // the weight of the rest of the card, against the points in hand
  double whim;       // the most by which an open box is misjudged, in mean scores of a box
};

// By level. docs/playing.md has the means that these give.
constexpr std::array<Weakness, 3> weaknesses{{{0.1, 0.2}, {0.45, 0.25}, {0.8, 0.15}}};

class Misjudged final : public Valuation {
 public:
  Misjudged(std::shared_ptr<const Valuation> means, Weakness weakness, const CardGame& game)
      : means_(std::move(means)), foresight_(weakness.foresight) {
    const CardState state = game.card(game.player_to_move()).state();
    const double mean_box = means_->value({state}) / size_of(state.open);
    // The dice use the streams of the seed itself.
    Random random(~game.header().dice_seed(), game.finished_turns());
    constexpr int steps = 1000;
    for (double& fondness : fondness_)
      fondness = weakness.whim * mean_box * (random.below(steps + 1) + random.below(steps + 1)) / steps;
  }

  [[nodiscard]] double value(const Position& position) const override {
    double value = position.banked + foresight_ * means_->value({position.state});
    for (BoxSet left = position.state.open; left != 0; left &= left - 1)
      value += fondness_[std::countr_zero(left)];
    return value;
  }
  [[nodiscard]] bool is_additive() const override { return true; }

 private:
  std::shared_ptr<const Valuation> means_;
  double foresight_;
  std::array<double, max_boxes> fondness_{};  // for keeping each box open
};

}  // namespace

std::shared_ptr<const Valuation> misjudged(std::shared_ptr<const Valuation> means, Level level,
                                           const CardGame& game) {
  if (level >= Level::perfect) return means;
  return std::make_shared<Misjudged>(std::move(means), weaknesses[static_cast<std::size_t>(level)], game);
}

Move bot_move(Solver& solver, const CardGame& game, Level level) {
  const Position& position = game.card(game.player_to_move()).position();
  if (!solver.is_within_reach(position.state))
    return Bot(solver.model(), std::make_shared<PointsSoFar>()).choose(game);
  if (level == Level::champion) {
    if (const auto goal = goal_to_win(solver, game, Patience::of_bots(solver.model())))
      return advise(solver, {position, {game.roll(), game.rolls_left()}, *goal})[0].move;
  }
  return Bot(solver.model(), misjudged(solver.means(position.state), level, game)).choose(game);
}

}  // namespace rollwise::impl
