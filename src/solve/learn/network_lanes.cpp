#include "solve/learn/network_lanes.hpp"

#ifdef __EMSCRIPTEN__
#include <wasm_simd128.h>

namespace rollwise::impl {
namespace {

using Floats = v128_t;
constexpr std::size_t float_lanes = 4;
constexpr auto floats_of = wasm_f32x4_splat;
constexpr auto floats_load = wasm_v128_load;
constexpr auto floats_add = wasm_f32x4_add;
constexpr auto floats_mul = wasm_f32x4_mul;
constexpr auto floats_div = wasm_f32x4_div;
constexpr auto floats_max = wasm_f32x4_pmax;
constexpr auto floats_sqrt = wasm_f32x4_sqrt;
void floats_store(Floats floats, float* to) {
  wasm_v128_store(to, floats);
}

#include "solve/learn/network_lanes-inl.hpp"

}  // namespace
}  // namespace rollwise::impl

#define ROLLWISE_BEST_FOR_FLOATS(function) function

#else
#include "solve/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/learn/network_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rollwise::impl::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, narrow_units / 2>;
using Floats = hn::Vec<FloatTag>;
constexpr std::size_t float_lanes = hn::MaxLanes(FloatTag());

HWY_INLINE Floats floats_of(float value) {
  return hn::Set(FloatTag(), value);
}
HWY_INLINE Floats floats_load(const float* from) {
  return hn::Load(FloatTag(), from);
}
HWY_INLINE void floats_store(Floats floats, float* to) {
  hn::Store(floats, FloatTag(), to);
}
HWY_INLINE Floats floats_add(Floats a, Floats b) {
  return hn::Add(a, b);
}
HWY_INLINE Floats floats_mul(Floats a, Floats b) {
  return hn::Mul(a, b);
}
HWY_INLINE Floats floats_div(Floats a, Floats b) {
  return hn::Div(a, b);
}
HWY_INLINE Floats floats_max(Floats a, Floats b) {
  return hn::Max(a, b);
}
HWY_INLINE Floats floats_sqrt(Floats floats) {
  return hn::Sqrt(floats);
}

#include "solve/learn/network_lanes-inl.hpp"

}  // namespace
}  // namespace rollwise::impl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rollwise::impl {
namespace {

HWY_EXPORT(add_rows_lanes);
HWY_EXPORT(add_to_rows_lanes);
HWY_EXPORT(run_layers_lanes);
HWY_EXPORT(take_step_lanes);

}  // namespace
}  // namespace rollwise::impl

#define ROLLWISE_BEST_FOR_FLOATS(function) HWY_DYNAMIC_DISPATCH(function)
#endif
#endif

#if defined(__EMSCRIPTEN__) || HWY_ONCE
namespace rollwise::impl {

void add_rows(const Wide& start, const Wide* table, const std::uint32_t* rows, const float* amounts,
              int count, Wide& sum) {
  ROLLWISE_BEST_FOR_FLOATS(add_rows_lanes)(start, table, rows, amounts, count, sum);
}

void add_to_rows(const Wide& row, Wide* table, const std::uint32_t* rows, const float* amounts, int count) {
  ROLLWISE_BEST_FOR_FLOATS(add_to_rows_lanes)(row, table, rows, amounts, count);
}

void run_layers(std::span<const Wide> parts, const Narrow* links, const Narrow& start, Wide& first,
                Narrow& second) {
  ROLLWISE_BEST_FOR_FLOATS(run_layers_lanes)(parts, links, start, first, second);
}

void take_step(const AdamStep& step) {
  ROLLWISE_BEST_FOR_FLOATS(take_step_lanes)(step);
}

}  // namespace rollwise::impl
#endif
