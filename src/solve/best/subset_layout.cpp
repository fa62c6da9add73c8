#include "solve/best/subset_layout.hpp"

#include <cassert>

namespace rollwise::impl {

SubsetLayout::SubsetLayout(int rounds, std::uint32_t row_bytes)
    : block_start_(std::size_t{1} << (rounds - low_rounds)), links_(rounds - low_rounds + 1) {
  assert(rounds >= low_rounds);
  std::uint32_t next = 0;
  for (int high = 0; high <= high_rounds(); ++high) {
    for (unsigned part = 0; part < block_start_.size(); ++part) {
      if (std::popcount(part) != high) continue;
      block_start_[part] = next;
      next += block_rows;
      for (unsigned left = part; left != 0; left &= left - 1) {
        const int bit = std::countr_zero(left);
        links_[high].push_back(
            {block_start_[part ^ (1U << bit)] * row_bytes, (low_rounds + bit) * row_bytes});
      }
    }
    first_row_.push_back(next);
  }
}

std::uint32_t SubsetLayout::row(std::uint32_t subset) const {
  static constexpr auto ranks = [] {
    std::array<std::uint8_t, 1U << low_rounds> by_part{no_low_row};
    for (unsigned part = 1; part < by_part.size(); ++part)
      by_part[part] = static_cast<std::uint8_t>(rank_among_equals(part));
    return by_part;
  }();
  return block_start_[subset >> low_rounds] + ranks[subset % ranks.size()];
}

}  // namespace rollwise::impl
