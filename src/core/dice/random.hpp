#pragma once

#include <cstdint>

#include "core/dice/dice.hpp"

namespace rollwise::impl {

// SplitMix64. docs/architecture.md fixes this generator and its mapping to faces, so that a seed means the
// same dice on every platform and in every release.
class Random {
 public:
  // Each stream of a seed is its own sequence: one per game or turn makes results independent of threads.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15); }

  // Uniform below `bound`. Draws under 2^64 mod bound are rejected, which leaves no bias.
  int below(int bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    std::uint64_t draw = next();
    while (draw < range && draw < (0 - range) % range) draw = next();
    return static_cast<int>(draw % range);
  }

  int face(int sides) { return 1 + below(sides); }

  // Throws the dice that `kept` lacks of a whole roll.
  Dice roll(DiceKind kind, Dice kept = {}) {
    for (int die = kept.size(); die < kind.count; ++die) kept = kept.with(face(kind.sides));
    return kept;
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  std::uint64_t state_;
};

}  // namespace rollwise::impl
