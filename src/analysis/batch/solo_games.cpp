#include "analysis/batch/solo_games.hpp"

#include <cmath>

#include "analysis/card/autoplay.hpp"

namespace rollwise::impl {

SoloGame::SoloGame(const ActionSpace& space, std::uint64_t seed)
    : space_(&space), seed_(seed), spot_{space.rules().empty_card(), {0, space.rules().throws()}} {
  throw_rest(space.rules().hands().empty());
}

void SoloGame::throw_rest(HandId kept) {
  const CardRules& rules = space_->rules();
  const int made = rules.throws() - spot_.in_hand.rolls_left--;
  spot_.in_hand.roll =
      seeded_throw(rules.hands(), seed_, rules.box_count() - spot_.state.turns_left(), made, kept);
}

int SoloGame::make(int action) {
  if (action < space_->masks()) {
    throw_rest(space_->kept(spot_.in_hand.roll, action));
    return 0;
  }
  const CardRules& rules = space_->rules();
  const Fill fill = space_->fill(spot_, action - space_->masks());
  const int gain = rules.gain(spot_.state, fill);
  spot_.state = rules.after(spot_.state, fill);
  spot_.in_hand.rolls_left = is_over() ? 0 : rules.throws();
  if (!is_over()) throw_rest(rules.hands().empty());
  return gain;
}

void label_play(const ActionSpace& space, const Valuation& valuation, std::uint64_t seed, double noise,
                const Labels& labels, const Job& job) {
  if (std::isnan(noise) || noise < 0 || noise > 1) fail("batch.noise");
  ActionValues values(space, valuation);
  for (std::size_t done = 0, number = 0; done < labels.count; ++number) {
    job.report("task.simulating", static_cast<double>(done) / static_cast<double>(labels.count));
    Random random(seed, number);
    for (SoloGame game(space, random.next()); !game.is_over() && done < labels.count; ++done) {
      space.write(game.spot(), labels.rows + done * space.columns().count);
      values.write(game.spot(), labels.values + done * space.actions());
      const bool strays = std::ldexp(static_cast<double>(random.next() >> 11), -53) < noise;
      int action = strays ? -1 : values.best(game.spot());
      while (!space.is_legal(game.spot(), action)) action = random.below(space.actions());
      labels.actions[done] = action;
      game.make(action);
    }
  }
}

}  // namespace rollwise::impl
