// The work of network_lanes.hpp. It is included once for each instruction set, after `Floats`, `float_lanes`
// and the `floats_` operations are declared.

// So many vectors are summed side by side, which keeps them in registers and their additions from waiting.
inline constexpr std::size_t sums_at_once = 8;

inline void add_rows_lanes(const Wide& start, const Wide* table, const std::uint32_t* rows,
                           const float* amounts, int count, Wide& sum) {
  for (std::size_t first = 0; first < wide_units; first += sums_at_once * float_lanes) {
    std::array<Floats, sums_at_once> sums;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sums_at_once; ++i) sums[i] = floats_load(&start[first + i * float_lanes]);
    for (int row = 0; row < count; ++row) {
      const Floats amount = floats_of(amounts[row]);
      const float* const from = &table[rows[row]][first];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < sums_at_once; ++i)
        sums[i] = floats_add(sums[i], floats_mul(amount, floats_load(from + i * float_lanes)));
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sums_at_once; ++i) floats_store(sums[i], &sum[first + i * float_lanes]);
  }
}

inline void add_to_rows_lanes(const Wide& row, Wide* table, const std::uint32_t* rows, const float* amounts,
                              int count) {
  for (int i = 0; i < count; ++i) {
    const Floats amount = floats_of(amounts[i]);
    float* const to = table[rows[i]].data();
#pragma GCC unroll 8
    for (std::size_t unit = 0; unit < wide_units; unit += float_lanes)
      floats_store(floats_add(floats_load(to + unit), floats_mul(amount, floats_load(&row[unit]))),
                   to + unit);
  }
}

inline void run_layers_lanes(std::span<const Wide> parts, const Narrow* links, const Narrow& start,
                             Wide& first, Narrow& second) {
#pragma GCC unroll 8
  for (std::size_t unit = 0; unit < wide_units; unit += float_lanes) {
    Floats sum = floats_load(&parts[0][unit]);
    for (const Wide& part : parts.subspan(1)) sum = floats_add(sum, floats_load(&part[unit]));
    floats_store(floats_max(sum, floats_of(0)), &first[unit]);
  }
  // Every fourth unit goes to the same partial sum, whatever the width of a vector.
  constexpr std::size_t partial_sums = 4;
  constexpr std::size_t across = sums_at_once / partial_sums;
  for (std::size_t out = 0; out < narrow_units; out += across * float_lanes) {
    std::array<Floats, sums_at_once> sums;
    sums.fill(floats_of(0));
    for (std::size_t unit = 0; unit < wide_units; unit += partial_sums) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < sums_at_once; ++i) {
        const Floats link = floats_load(&links[unit + i / across][out + i % across * float_lanes]);
        sums[i] = floats_add(sums[i], floats_mul(floats_of(first[unit + i / across]), link));
      }
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < across; ++i) {
      const std::size_t at = out + i * float_lanes;
      const Floats sum = floats_add(floats_add(sums[i], sums[across + i]),
                                    floats_add(sums[2 * across + i], sums[3 * across + i]));
      floats_store(floats_max(floats_add(sum, floats_load(&start[at])), floats_of(0)), &second[at]);
    }
  }
}

inline void take_step_lanes(const AdamStep& step) {
  constexpr float kept_of_mean = 0.9F;
  // These keep the means of an unused weight from fading into the tiny numbers that processors are slow with.
  const Floats least_slope = floats_of(1e-20F);
  const Floats least_square = floats_of(1e-9F);
  const auto mixed = [](Floats mean, Floats latest, float kept) {
    return floats_add(floats_mul(mean, floats_of(kept)), floats_mul(latest, floats_of(1 - kept)));
  };
  for (std::size_t row = 0; row < step.weights.size(); ++row) {
    for (std::size_t unit = 0; unit < wide_units; unit += float_lanes) {
      const Floats slope = floats_load(&step.slopes[row][unit]);
      const Floats mean =
          mixed(floats_load(&step.mean_slopes[row][unit]), floats_add(slope, least_slope), kept_of_mean);
      const Floats square = mixed(floats_load(&step.mean_squares[row][unit]),
                                  floats_add(floats_mul(slope, slope), least_square), square_memory);
      const Floats change = floats_div(floats_mul(mean, floats_of(-step.rate)), floats_sqrt(square));
      float* const weight = &step.weights[row][unit];
      floats_store(floats_add(floats_mul(floats_load(weight), floats_of(step.shrink)), change), weight);
      floats_store(mean, &step.mean_slopes[row][unit]);
      floats_store(square, &step.mean_squares[row][unit]);
      floats_store(floats_of(0), &step.slopes[row][unit]);
    }
  }
}
