#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

// The network's vector code. Lanes always hold different results, and each adds up in one fixed order with no
// fused operations. So every processor and the browser give the same bits.
namespace rollwise::impl {

inline constexpr std::size_t wide_units = 128;
inline constexpr std::size_t narrow_units = 32;

struct alignas(64) Wide : std::array<float, wide_units> {};
struct alignas(64) Narrow : std::array<float, narrow_units> {};

// Sets `sum` to `start` and some rows of a table, each times its amount.
void add_rows(const Wide& start, const Wide* table, const std::uint32_t* rows, const float* amounts,
              int count, Wide& sum);
// Adds `row` to those rows of the table, times the same amounts.
void add_to_rows(const Wide& row, Wide* table, const std::uint32_t* rows, const float* amounts, int count);

// Sets `first` to what the parts add up to, or 0 where that is negative. `second` is then `start` and a row
// of `links` for each of those units, times the unit.
void run_layers(std::span<const Wide> parts, const Narrow* links, const Narrow& start, Wide& first,
                Narrow& second);

// Each step keeps this share of the mean squares.
inline constexpr float square_memory = 0.999F;

// One step of Adam, for a row of numbers in each of its parts. It clears the slopes.
struct AdamStep {
  std::span<Wide> weights;
  Wide* slopes;
  Wide* mean_slopes;
  Wide* mean_squares;
  float rate;
  float shrink;  // Every weight is multiplied by it.
};
void take_step(const AdamStep& step);

}  // namespace rollwise::impl
