#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace rollwise::impl {

// Where each subset of a game's rounds sits in a table, chosen so that the table fills from cache and
// registers.
//
//   subset of 13 rounds:   h h h h h h h h | l l l l l
//                             high part       low part
//
// Subsets with equally many high rounds and equally many low rounds form a group. Within it, those that share
// a high part form a block of at most 10, which fits in vector registers. Groups stand in order of size, so
// the subsets of up to some size are a prefix of the table.
class SubsetLayout {
 public:
  static constexpr int low_rounds = 5;

  // A block of the group with one high round fewer, and the round that it lacks.
  struct Link {
    std::uint16_t block;
    std::uint16_t round;
  };

  explicit SubsetLayout(int rounds);

  [[nodiscard]] int high_rounds() const { return static_cast<int>(links_.size()) - 1; }
  [[nodiscard]] std::uint32_t index(std::uint32_t subset) const { return index_[subset]; }
  [[nodiscard]] std::uint32_t group_start(int high, int low) const { return group_start_[high][low]; }
  [[nodiscard]] std::uint32_t block_count(int high) const { return block_count_[high]; }
  // `high` links for each block in turn.
  [[nodiscard]] const Link* links(int high) const { return links_[high].data(); }
  [[nodiscard]] std::uint32_t subsets_up_to(int size) const { return size_end_[size]; }

 private:
  std::vector<std::uint32_t> index_;
  std::vector<std::array<std::uint32_t, low_rounds + 1>> group_start_;
  std::vector<std::uint32_t> block_count_;
  std::vector<std::vector<Link>> links_;
  std::vector<std::uint32_t> size_end_;
};

// The place of `part` among the smaller numbers with as many bits set.
constexpr int rank_among_equals(unsigned part) {
  int rank = 0;
  for (unsigned other = 0; other < part; ++other) rank += std::popcount(other) == std::popcount(part) ? 1 : 0;
  return rank;
}

// How many low parts have `low` rounds.
constexpr int block_size(int low) {
  return std::array{1, 5, 10, 10, 5, 1}[low];
}

}  // namespace rollwise::impl
