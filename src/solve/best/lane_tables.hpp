#pragma once

#include <algorithm>
#include <cstring>
#include <limits>
#include <memory>
#include <vector>

#include "solve/best/lanes.hpp"
#include "solve/best/subset_layout.hpp"

namespace rollwise::impl {

inline int most_points(const CardRules& rules, BoxSet boxes) {
  int most = 0;
  for (int box = 0; box < rules.box_count(); ++box)
    most += has_box(boxes, box) ? rules.possible_points(box).back() : 0;
  return most;
}

// Whether each section's score fits a byte, with one value to spare, and the number of a split two bytes.
inline bool fits_byte_lanes(const CardRules& rules) {
  constexpr int most_in_byte = std::numeric_limits<std::uint8_t>::max() - 1;
  constexpr int most_boxes = 18;
  return most_points(rules, rules.upper_boxes()) + rules.bonus_for(rules.upper_cap()) <= most_in_byte &&
         most_points(rules, ~rules.upper_boxes()) <= most_in_byte && rules.box_count() <= most_boxes;
}

// The tables of the lane solver, with the scalar work on either side of it: games in, cards out.
//
// They hold losses: how far a score is below the most that any round of that game scores in those boxes. Sums
// stop at `lost`, so that a barred box costs nothing to avoid, and a whole card's loss fits one lane.
template <class Score, std::size_t Lanes>
class LaneTables {
 public:
  struct alignas(Lanes * sizeof(Score)) Row {
    std::array<Score, Lanes> lane;
  };

  static constexpr Score lost = std::numeric_limits<Score>::max();

  // Vector shuffles work within 16 bytes, so points are transposed in squares of this side.
  static constexpr std::size_t tile = 16 / sizeof(Score);

  struct Section {
    std::vector<int> boxes;
    std::unique_ptr<Row[]> least;  // by subset of rounds
    Row most;                      // the score with no loss
    [[nodiscard]] int size() const { return static_cast<int>(boxes.size()); }
  };

  // One way to share the rounds between the sections, as places in their tables.
  struct Split {
    std::uint32_t upper;
    std::uint32_t lower;
  };

  explicit LaneTables(const CardRules& rules)
      : layout(rules.box_count()),
        rules_(rules),
        rounds_(rules.boxes().size()),
        losses_(tile_count() * tile * rounds_),
        tiles_(tile_count() * rules.hands().roll_count()) {
    for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
      for (int box = 0; box < rules.box_count(); ++box) {
        tiles_[box / tile * rules.hands().roll_count() + roll][box % tile] =
            staged(rules.points(roll, box));
      }
    }
    for (int box = 0; box < rules.box_count(); ++box)
      (has_box(rules.upper_boxes(), box) ? upper : lower).boxes.push_back(box);
    for (Section* section : {&upper, &lower}) {
      section->least = std::make_unique_for_overwrite<Row[]>(layout.subsets_up_to(section->size()));
      section->least[0] = {};
    }
    // In ascending order, so that the first best split is the one that the tie rule wants.
    for (std::uint32_t rounds = 0; rounds <= rules.all_boxes(); ++rounds) {
      if (std::popcount(rounds) != upper.size()) continue;
      splits.push_back({layout.index(rounds), layout.index(rules.all_boxes() ^ rounds)});
      upper_rounds_.push_back(rounds);
    }
    for (const Milestone& milestone : rules.milestones()) {
      if (milestone.threshold <= most_points(rules, rules.upper_boxes())) milestones.push_back(milestone);
    }
  }

  // By round. Until they are turned into losses these hold points plus one, or 0 where a box is barred.
  [[nodiscard]] const Row* losses(int box) const { return &losses_[box * rounds_]; }
  [[nodiscard]] Row* losses(int box) { return &losses_[box * rounds_]; }
  [[nodiscard]] static Score staged(int points) { return static_cast<Score>(points + 1); }
  [[nodiscard]] std::size_t rounds() const { return rounds_; }
  [[nodiscard]] std::size_t tile_count() const { return (rounds_ + tile - 1) / tile; }

  // Lays out one tile of boxes for one round, so that transposing each square gives a row for each box.
  void stage(std::span<const RollId> rolls, std::size_t round, std::size_t tile_index,
             std::array<Row, tile>& rows) const {
    const auto* by_roll = &tiles_[tile_index * rules_.hands().roll_count()];
    const std::size_t rounds = rounds_;
    for (std::size_t lane = 0, at = round; at < rolls.size(); ++lane, at += rounds)
      std::memcpy(&rows[lane % tile].lane[lane / tile * tile], &by_roll[rolls[at]], sizeof *by_roll);
  }

  void read_cards(std::span<FilledCard> cards, Detail detail) const {
    std::array<std::uint32_t, Lanes> upper_rounds{};
    std::array<std::uint32_t, Lanes> lower_rounds{};
    for (std::size_t lane = 0; lane < cards.size(); ++lane) {
      const int upper_most = upper.most.lane[lane];
      const int loss = least_loss.lane[lane];
      FilledCard& card = cards[lane];
      card.total = upper_most + rules_.bonus_for(upper_most) + lower.most.lane[lane] - loss;
      if (loss == lost) {
        card.bonus = LaneSolver::unsolved;
        ++card.total;
      } else {
        card.bonus = rules_.bonus_for(upper_most - upper.least[splits[best_split[lane]].upper].lane[lane]);
      }
      upper_rounds[lane] = upper_rounds_[best_split[lane]];
      lower_rounds[lane] = rules_.all_boxes() ^ upper_rounds[lane];
    }
    if (detail == Detail::total_only) return;
    read_section(upper, upper_rounds, cards);
    read_section(lower, lower_rounds, cards);
  }

  SubsetLayout layout;
  Section upper;
  Section lower;
  std::vector<Split> splits;
  std::vector<Milestone> milestones;  // that can be reached, and so fit a lane
  std::array<Row, max_boxes> most_by_box{};
  Row least_loss{};
  std::array<std::uint32_t, Lanes> best_split{};

 private:
  // One key orders a box's choices by the section's loss, then its own, then the round, with no branch.
  // Games are the inner loop because their loads can overlap, where one game's boxes wait for each other.
  void read_section(const Section& section, std::array<std::uint32_t, Lanes> rounds,
                    std::span<FilledCard> cards) const {
    const Row* least = section.least.get();
    for (const int box : section.boxes) {
      const Row* by_round = losses(box);
      for (std::size_t lane = 0; lane < cards.size(); ++lane) {
        std::uint64_t first = UINT64_MAX;
        for (std::uint32_t left = rounds[lane]; left != 0; left &= left - 1) {
          const auto round = static_cast<std::uint32_t>(std::countr_zero(left));
          const std::uint64_t own = by_round[round].lane[lane];
          const std::uint64_t rest = least[layout.index(rounds[lane] ^ (1U << round))].lane[lane];
          first = std::min(first, (own + rest) << 32 | own << 8 | round);
        }
        const auto round = static_cast<std::uint8_t>(first);
        rounds[lane] ^= 1U << round;
        cards[lane].points[box] = static_cast<std::uint16_t>(most_by_box[box].lane[lane] - (first >> 8));
        cards[lane].round[box] = round;
      }
    }
  }

  const CardRules& rules_;
  std::size_t rounds_;
  std::vector<Row> losses_;
  std::vector<std::array<Score, tile>> tiles_;  // each roll's points

  std::vector<std::uint32_t> upper_rounds_;  // of each split
};

}  // namespace rollwise::impl
