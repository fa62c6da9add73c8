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

// Whether each section's score fits a byte, and the number of a split two bytes.
inline bool fits_byte_lanes(const CardRules& rules) {
  constexpr int most_in_byte = std::numeric_limits<std::uint8_t>::max();
  constexpr int most_boxes = 18;
  return most_points(rules, rules.upper_boxes()) + rules.bonus_for(rules.upper_cap()) <= most_in_byte &&
         most_points(rules, ~rules.upper_boxes()) <= most_in_byte && rules.box_count() <= most_boxes;
}

// The tables of the lane solver, with the scalar work on either side of it: games in, cards out.
template <class Score, std::size_t Lanes>
class LaneTables {
 public:
  struct alignas(Lanes * sizeof(Score)) Row {
    std::array<Score, Lanes> lane;
  };

  // Vector shuffles work within 16 bytes, so points are transposed in squares of this side.
  static constexpr std::size_t tile = 16 / sizeof(Score);

  struct Section {
    std::vector<int> boxes;
    std::unique_ptr<Row[]> best;  // by subset of rounds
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
        points_(tile_count() * tile * rounds_),
        tiles_(tile_count() * rules.hands().roll_count()) {
    for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
      for (int box = 0; box < rules.box_count(); ++box) {
        tiles_[box / tile * rules.hands().roll_count() + roll][box % tile] =
            static_cast<Score>(rules.points(roll, box));
      }
    }
    for (int box = 0; box < rules.box_count(); ++box)
      (has_box(rules.upper_boxes(), box) ? upper : lower).boxes.push_back(box);
    for (Section* section : {&upper, &lower}) {
      section->best = std::make_unique_for_overwrite<Row[]>(layout.subsets_up_to(section->size()));
      section->best[0] = {};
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

  // By round.
  [[nodiscard]] const Row* points(int box) const { return &points_[box * rounds_]; }
  [[nodiscard]] Row* points(int box) { return &points_[box * rounds_]; }
  [[nodiscard]] std::size_t rounds() const { return rounds_; }
  [[nodiscard]] std::size_t tile_count() const { return (rounds_ + tile - 1) / tile; }

  // Lays out one tile of boxes for one round, so that transposing each square gives a row for each box.
  void stage(std::span<const RollId> rolls, std::span<const std::uint32_t> games, std::size_t round,
             std::size_t tile_index, std::array<Row, tile>& rows) const {
    const auto* by_roll = &tiles_[tile_index * rules_.hands().roll_count()];
    const RollId* in_round = &rolls[round];
    const std::size_t rounds = rounds_;
    for (std::size_t lane = 0; lane < games.size(); ++lane) {
      std::memcpy(&rows[lane % tile].lane[lane / tile * tile], &by_roll[in_round[games[lane] * rounds]],
                  sizeof *by_roll);
    }
  }

  void read_cards(std::span<const std::uint32_t> games, std::span<FilledCard> cards, Detail detail) const {
    std::array<std::uint32_t, Lanes> upper_rounds{};
    std::array<std::uint32_t, Lanes> lower_rounds{};
    for (std::size_t lane = 0; lane < games.size(); ++lane) {
      const Split split = splits[best_split[lane]];
      const int upper_sum = upper.best[split.upper].lane[lane];
      FilledCard& card = cards[games[lane]];
      card.bonus = rules_.bonus_for(upper_sum);
      card.total = upper_sum + card.bonus + lower.best[split.lower].lane[lane];
      upper_rounds[lane] = upper_rounds_[best_split[lane]];
      lower_rounds[lane] = rules_.all_boxes() ^ upper_rounds[lane];
    }
    if (detail == Detail::total_only) return;
    read_section(upper, upper_rounds, games, cards);
    read_section(lower, lower_rounds, games, cards);
  }

  SubsetLayout layout;
  Section upper;
  Section lower;
  std::vector<Split> splits;
  std::vector<Milestone> milestones;  // that can be reached, and so fit a lane
  std::array<std::uint32_t, Lanes> best_split{};

 private:
  // One key orders a box's choices by section score, then own points, then earlier round, with no branch.
  // Games are the inner loop because their loads can overlap, where one game's boxes wait for each other.
  void read_section(const Section& section, std::array<std::uint32_t, Lanes> rounds,
                    std::span<const std::uint32_t> games, std::span<FilledCard> cards) const {
    const Row* best = section.best.get();
    for (const int box : section.boxes) {
      const Row* by_round = points(box);
      for (std::size_t lane = 0; lane < games.size(); ++lane) {
        std::uint32_t top = 0;
        for (std::uint32_t left = rounds[lane]; left != 0; left &= left - 1) {
          const auto round = static_cast<std::uint32_t>(std::countr_zero(left));
          const std::uint32_t own = by_round[round].lane[lane];
          const std::uint32_t rest = best[layout.index(rounds[lane] ^ (1U << round))].lane[lane];
          top = std::max(top, (own + rest) << 16 | own << 5 | (31 ^ round));
        }
        const std::uint32_t round = 31 ^ (top & 31);
        rounds[lane] ^= 1U << round;
        cards[games[lane]].points[box] = static_cast<std::uint16_t>(top >> 5 & 0x7FF);
        cards[games[lane]].round[box] = static_cast<std::uint8_t>(round);
      }
    }
  }

  const CardRules& rules_;
  std::size_t rounds_;
  std::vector<Row> points_;
  std::vector<std::array<Score, tile>> tiles_;  // each roll's points

  std::vector<std::uint32_t> upper_rounds_;  // of each split
};

}  // namespace rollwise::impl
