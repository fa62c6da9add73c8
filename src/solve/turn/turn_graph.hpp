#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/dice/hands.hpp"

namespace rollwise::impl {

// How hands lead to one another within a turn, flattened for the sweeps.
class TurnGraph {
 public:
  // A hand's id times `link_scale`. Processors scale an index by at most 8 for free, and a block of lanes is
  // 64 bytes.
  using Link = std::uint32_t;
  static constexpr Link link_scale = 8;

  // Neighbouring hands with equally many distinct faces, so that a loop over them has a fixed inner length.
  struct Run {
    int first;
    int count;
    int faces;
    std::size_t links;  // where its part of `smaller()` starts: `faces` hands for each hand in turn
  };

  explicit TurnGraph(const Hands& hands);

  [[nodiscard]] const Hands& hands() const { return hands_; }
  // For each hand that is not a whole roll, in order: the hands with one more die.
  [[nodiscard]] const Link* larger() const { return larger_.data(); }
  // From the smallest hands up. Each hand links to those with one die fewer.
  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  [[nodiscard]] const Link* smaller() const { return smaller_.data(); }
  [[nodiscard]] const double* chances() const { return chances_.data(); }
  // In the order that breaks ties.
  [[nodiscard]] std::span<const HandId> keeps(int roll) const { return keeps_[roll]; }

 private:
  const Hands& hands_;
  std::vector<Link> larger_;
  std::vector<Run> runs_;
  std::vector<Link> smaller_;
  std::vector<double> chances_;
  std::vector<std::vector<HandId>> keeps_;
};

}  // namespace rollwise::impl
