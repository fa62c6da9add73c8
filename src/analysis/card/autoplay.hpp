#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "core/game/card_game.hpp"
#include "solve/solver.hpp"

namespace rollwise::impl {

// Gives the stream of a seed that a throw draws from.
int throw_stream(int finished_turns, int throws_made);
// Gives the coming throw. It depends only on the seed, the turn, the throw and the dice kept, so a game that
// is resumed or taken back meets the same dice.
RollId seeded_throw(const Hands& hands, std::uint64_t seed, int finished_turns, int throws_made, HandId kept);
RollId seeded_throw(const CardGame& game);

// Plays the game to its end by its seed. `choose(game)` gives the move after each throw that does not win.
void play_out(CardGame& game, const auto& choose) {
  while (game.phase() != CardGame::Phase::over) {
    game.throw_dice(seeded_throw(game));
    if (!game.won_at_once()) game.make(choose(std::as_const(game)));
  }
}

// Playing by it goes for the most points in this turn, on average.
class PointsSoFar final : public Valuation {
 public:
  [[nodiscard]] double value(const Position& position) const override { return position.banked; }
  [[nodiscard]] bool is_additive() const override { return true; }
};

// Puts the chance first. The mean has so little weight that it gives up under a billionth of a chance for
// each point.
class ChanceThenMean final : public Valuation {
 public:
  ChanceThenMean(std::shared_ptr<const Valuation> chances, std::shared_ptr<const Valuation> means)
      : chances_(std::move(chances)), means_(std::move(means)) {}

  [[nodiscard]] double value(const Position& position) const override {
    return chances_->value(position) / tie_tolerance + means_->value(position);
  }
  [[nodiscard]] double error() const override { return means_->error(); }

 private:
  std::shared_ptr<const Valuation> chances_;
  std::shared_ptr<const Valuation> means_;
};

// Plays the best move by a valuation. Use one for each thread.
class Bot {
 public:
  // A hasty bot throws again only if that gains more than this share of the points that it could score now.
  Bot(const TurnModel& model, std::shared_ptr<const Valuation> valuation, double haste = 0)
      : model_(&model),
        valuation_(std::move(valuation)),
        haste_(haste),
        first_turn_{TurnValues(model)},
        later_turn_{TurnValues(model)} {}

  // With `must_stop` it chooses only among the boxes.
  Move choose(const Position& position, InHand in_hand, bool must_stop = false);

 private:
  struct PreparedTurn {
    TurnValues values;
    std::optional<Position> position;
  };

  const TurnModel* model_;
  std::shared_ptr<const Valuation> valuation_;
  double haste_;
  PreparedTurn first_turn_;  // It is the same in every game, so it is worked out once.
  PreparedTurn later_turn_;
};

// Completes a person's move: the program throws for it, and points without dice get the extra that they
// prove.
CardMove as_meant(const CardGame& game, CardMove move);
// Says whether the next step is a person's: any decision of theirs, and their throws when the dice are real.
bool awaits_person(const CardGame& game);

}  // namespace rollwise::impl
