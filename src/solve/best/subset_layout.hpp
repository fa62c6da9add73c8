#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace rollwise::impl {

// Where each subset of a game's rounds sits in a table, chosen so that the table is small and fills from
// cache and registers.
//
//   subset of 13 rounds:   h h h h h h h h | l l l l l
//                             high part       low part
//
// Each high part has a block of 10 rows, which fits in vector registers. At any time it holds the subsets
// with one number of low rounds, and those with one more are written over them. Blocks stand in order of
// their number of high rounds.
class SubsetLayout {
 public:
  static constexpr int low_rounds = 5;
  static constexpr std::uint32_t block_rows = 10;

  // The subset with no low round shares its block with the five that have one, since they are filled
  // together.
  static constexpr std::uint32_t no_low_row = 5;

  // The block with one high round fewer, and the round that it lacks. Both are offsets in bytes to a row,
  // which spares the innermost loop two multiplications.
  struct Link {
    std::uint32_t block;
    std::uint32_t round;
  };

  SubsetLayout(int rounds, std::uint32_t row_bytes);

  [[nodiscard]] int high_rounds() const { return static_cast<int>(links_.size()) - 1; }
  [[nodiscard]] std::uint32_t row(std::uint32_t subset) const;
  // Of the blocks with so many high rounds, which may be one more than there are.
  [[nodiscard]] std::uint32_t first_row(int high) const { return first_row_[high]; }
  // `high` links for each block in turn.
  [[nodiscard]] const Link* links(int high) const { return links_[high].data(); }

 private:
  std::vector<std::uint32_t> block_start_;  // by high part
  std::vector<std::uint32_t> first_row_{0};
  std::vector<std::vector<Link>> links_;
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
