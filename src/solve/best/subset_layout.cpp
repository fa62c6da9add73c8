#include "solve/best/subset_layout.hpp"

#include <algorithm>
#include <cassert>

namespace rollwise::impl {

SubsetLayout::SubsetLayout(int rounds)
    : index_(std::size_t{1} << rounds),
      group_start_(rounds - low_rounds + 1),
      block_count_(group_start_.size()),
      links_(group_start_.size()) {
  assert(rounds >= low_rounds);
  std::vector<std::uint16_t> block_of(std::size_t{1} << high_rounds());
  for (unsigned part = 0; part < block_of.size(); ++part) {
    const int high = std::popcount(part);
    block_of[part] = static_cast<std::uint16_t>(block_count_[high]++);
    for (unsigned left = part; left != 0; left &= left - 1) {
      const int bit = std::countr_zero(left);
      links_[high].push_back({block_of[part ^ (1U << bit)], static_cast<std::uint16_t>(low_rounds + bit)});
    }
  }

  std::uint32_t next = 0;
  for (int size = 0; size <= rounds; ++size) {
    for (int low = std::max(0, size - high_rounds()); low <= std::min(size, low_rounds); ++low) {
      group_start_[size - low][low] = next;
      next += block_count_[size - low] * block_size(low);
    }
    size_end_.push_back(next);
  }

  for (unsigned low_part = 0; low_part < 1U << low_rounds; ++low_part) {
    const int low = std::popcount(low_part);
    const int rank = rank_among_equals(low_part);
    for (unsigned part = 0; part < block_of.size(); ++part) {
      index_[part << low_rounds | low_part] =
          group_start(std::popcount(part), low) + block_of[part] * block_size(low) + rank;
    }
  }
}

}  // namespace rollwise::impl
