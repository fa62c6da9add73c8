#pragma once

#include <algorithm>
#include <cstring>
#include <limits>
#include <memory>
#include <vector>

#include "solve/best/lanes.hpp"
#include "solve/best/subset_layout.hpp"
#include "solve/best/tie_rule.hpp"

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
    std::unique_ptr<Row[]> least;          // by subset of rounds
    Row most;                              // the score with no loss
    std::array<RoundSet, Lanes> rounds{};  // in the best split
    [[nodiscard]] int size() const { return static_cast<int>(boxes.size()); }
  };

  // One way to share the rounds between the sections, as places in their tables.
  struct Split {
    std::uint32_t upper;
    std::uint32_t lower;
  };

  // A section once more, with only the rounds that the best split gives it. Those differ from lane to lane,
  // so they are known by their places, from the earliest.
  struct OwnRounds {
    std::array<Row, max_boxes> rounds{};                         // by place
    std::array<std::array<Row, max_boxes>, max_boxes> losses{};  // by the section's box, then by place
    std::unique_ptr<Row[]> subsets;  // Each has the least loss of those places in the section's last boxes.
    // By subset, this place takes the first of those boxes. A section that has every box does without them,
    // since noting them all would take longer than searching for the few that a card needs.
    std::unique_ptr<Row[]> first_places;
  };

  explicit LaneTables(const CardRules& rules)
      : layout(rules.box_count(), sizeof(Row)),
        rules_(rules),
        rounds_(rules.boxes().size()),
        losses_(tile_count() * tile * rounds_),
        tiles_(tile_count() * rules.hands().roll_count()) {
    for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
      for (int box = 0; box < rules.box_count(); ++box) {
        tiles_[box / tile * rules.hands().roll_count() + roll][box % tile] = staged(rules.points(roll, box));
      }
    }
    for (int box = 0; box < rules.box_count(); ++box)
      (has_box(rules.upper_boxes(), box) ? upper : lower).boxes.push_back(box);
    for (Section* section : {&upper, &lower}) {
      section->least = std::make_unique_for_overwrite<Row[]>(
          layout.first_row(std::min(section->size(), layout.high_rounds()) + 1));
    }
    const std::size_t own_subsets = std::size_t{1} << std::max(upper.size(), lower.size());
    own.subsets = std::make_unique_for_overwrite<Row[]>(own_subsets);
    own.subsets[0] = {};
    if (!is_whole(upper) && !is_whole(lower))
      own.first_places = std::make_unique_for_overwrite<Row[]>(own_subsets);
    // In ascending order, so that the first best split is the one that the tie rule wants.
    for (std::uint32_t rounds = 0; rounds <= rules.all_boxes(); ++rounds) {
      if (std::popcount(rounds) != upper.size()) continue;
      splits.push_back({layout.row(rounds), layout.row(rules.all_boxes() ^ rounds)});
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
  [[nodiscard]] bool is_whole(const Section& section) const { return section.boxes.size() == rounds_; }
  [[nodiscard]] std::size_t tile_count() const { return (rounds_ + tile - 1) / tile; }

  // Lays out one tile of boxes for one round, so that transposing each square gives a row for each box.
  void stage(std::span<const RollId> rolls, std::size_t round, std::size_t tile_index,
             std::array<Row, tile>& rows) const {
    const auto* by_roll = &tiles_[tile_index * rules_.hands().roll_count()];
    const std::size_t rounds = rounds_;
    for (std::size_t lane = 0, at = round; at < rolls.size(); ++lane, at += rounds)
      std::memcpy(&rows[lane % tile].lane[lane / tile * tile], &by_roll[rolls[at]], sizeof *by_roll);
  }

  // Gives each card its total and its bonus, and each section its rounds.
  void read_totals(std::span<FilledCard> cards) {
    for (std::size_t lane = 0; lane < cards.size(); ++lane) {
      const int upper_most = upper.most.lane[lane];
      const int upper_loss = upper.least[splits[best_split[lane]].upper].lane[lane];
      const int loss = least_loss.lane[lane];
      FilledCard& card = cards[lane];
      card.total = upper_most + rules_.bonus_for(upper_most) + lower.most.lane[lane] - loss;
      card.total += loss == lost ? 1 : 0;
      card.bonus = loss == lost ? LaneSolver::unsolved : rules_.bonus_for(upper_most - upper_loss);
      upper.rounds[lane] = upper_rounds_[best_split[lane]];
      lower.rounds[lane] = rules_.all_boxes() ^ upper.rounds[lane];
    }
  }

  void place_rounds(const Section& section) {
    std::array left = section.rounds;
    for (Row& row : std::span(own.rounds).first(section.boxes.size())) {
      for (std::size_t lane = 0; lane < Lanes; ++lane) {
        row.lane[lane] = static_cast<Score>(std::countr_zero(left[lane]));
        left[lane] &= left[lane] - 1;
      }
    }
  }

  void read_boxes(const Section& section, std::span<FilledCard> cards) const {
    const Row* const first_places = own.first_places.get();
    std::array<std::uint32_t, Lanes> places{};
    places.fill((1U << section.size()) - 1);
    for (std::size_t i = 0; i < section.boxes.size(); ++i) {
      const int box = section.boxes[i];
      for (std::size_t lane = 0; lane < cards.size(); ++lane) {
        const std::size_t place = first_places != nullptr ? first_places[places[lane]].lane[lane]
                                                          : find_place(i, places[lane], lane);
        places[lane] ^= 1U << place;
        cards[lane].points[box] =
            static_cast<std::uint16_t>(most_by_box[box].lane[lane] - own.losses[i][place].lane[lane]);
        cards[lane].round[box] = static_cast<std::uint8_t>(own.rounds[place].lane[lane]);
      }
    }
  }

  SubsetLayout layout;
  Section upper;
  Section lower;
  OwnRounds own;
  std::vector<Split> splits;
  std::vector<Milestone> milestones;  // that can be reached, and so fit a lane
  std::array<Row, max_boxes> most_by_box{};
  Row least_loss{};
  std::array<std::uint32_t, Lanes> best_split{};

 private:
  // The tie rule wants the least loss of the subset, then of its first box, then the earliest place.
  [[nodiscard]] std::size_t find_place(std::size_t box, std::uint32_t places, std::size_t lane) const {
    constexpr int field_bits = 20;
    std::uint64_t best = UINT64_MAX;
    for (std::uint32_t left = places; left != 0; left &= left - 1) {
      const int place = std::countr_zero(left);
      const std::uint64_t loss = own.losses[box][place].lane[lane];
      const std::uint64_t sum = loss + own.subsets[places ^ (1U << place)].lane[lane];
      best = std::min(best, (sum << field_bits | loss) << field_bits | place);
    }
    return best % (1U << field_bits);
  }

  const CardRules& rules_;
  std::size_t rounds_;
  std::vector<Row> losses_;
  std::vector<std::array<Score, tile>> tiles_;  // each roll's points

  std::vector<std::uint32_t> upper_rounds_;  // of each split
};

}  // namespace rollwise::impl
