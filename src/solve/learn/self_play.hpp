#pragma once

#include <vector>

#include "core/dice/random.hpp"
#include "platform/job.hpp"
#include "solve/learn/network.hpp"

namespace rollwise::impl {

// What a network should say is still to come from a card.
struct Lesson {
  CardState state;
  float to_come;
  float surprise;  // The turn's exact expectation was so much more than the network had said.
};

// Plays a game by the network, now and then trying another box, and gives a lesson for each turn.
std::vector<Lesson> play_to_learn(const TurnModel& model, const Network& network, TurnValues& turn,
                                  Random random);

// The mean final score of a network's play, and half its 95% confidence interval.
struct Strength {
  double mean = 0;
  double margin = 0;
};

// Measures the play from a position, on dice that no training has. A turn's exact expectation is known before
// it is played, so the luck of its dice can be left out: the first value plus every turn's surprise has the
// mean of the total, and a small part of its spread.
Strength measure_strength(const TurnModel& model, const Network& network, const Position& start, int games,
                          const Job& job);

}  // namespace rollwise::impl
