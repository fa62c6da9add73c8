#include "solve/turn/turn_lanes.hpp"

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

#include "platform/with_constant.hpp"
#include "solve/turn/keep_values.hpp"
#include "solve/turn/move_lanes.hpp"

#ifdef __EMSCRIPTEN__
// Highway 1.0 has no vectors of double for WebAssembly.
#include <wasm_simd128.h>

namespace rollwise::impl {
namespace {

template <std::size_t>
using Vector = v128_t;
template <std::size_t>
constexpr std::size_t vector_lanes = 2;

template <std::size_t>
v128_t vector_of(double value) {
  return wasm_f64x2_splat(value);
}
template <std::size_t>
v128_t vector_load(const double* from) {
  return wasm_v128_load(from);
}
template <std::size_t>
void vector_store(v128_t vector, double* to) {
  wasm_v128_store(to, vector);
}
v128_t vector_add(v128_t a, v128_t b) {
  return wasm_f64x2_add(a, b);
}
v128_t vector_scaled(v128_t a, double factor) {
  return wasm_f64x2_mul(a, wasm_f64x2_splat(factor));
}
v128_t vector_div(v128_t a, v128_t b) {
  return wasm_f64x2_div(a, b);
}
v128_t vector_if_at_least(v128_t a, v128_t b, v128_t then, v128_t otherwise) {
  return wasm_v128_bitselect(then, otherwise, wasm_f64x2_ge(a, b));
}
v128_t vector_max(v128_t a, v128_t b) {
  return wasm_f64x2_pmax(a, b);
}

#include "solve/turn/turn_lanes-inl.hpp"
// It builds on those blocks.
#include "solve/turn/move_lanes-inl.hpp"

}  // namespace
}  // namespace rollwise::impl

#define ROLLWISE_BEST_OF(function) function

#else
#include "solve/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/turn/turn_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rollwise::impl::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <std::size_t Most>
using Tag = hn::CappedTag<double, Most>;
template <std::size_t Most>
using Vector = hn::Vec<Tag<Most> >;
template <std::size_t Most>
constexpr std::size_t vector_lanes = hn::MaxLanes(Tag<Most>());

template <std::size_t Most>
HWY_INLINE Vector<Most> vector_of(double value) {
  return hn::Set(Tag<Most>(), value);
}
template <std::size_t Most>
HWY_INLINE Vector<Most> vector_load(const double* from) {
  return hn::LoadU(Tag<Most>(), from);
}
template <std::size_t Most>
HWY_INLINE void vector_store(Vector<Most> vector, double* to) {
  hn::StoreU(vector, Tag<Most>(), to);
}
template <class V>
HWY_INLINE V vector_add(V a, V b) {
  return hn::Add(a, b);
}
template <class V>
HWY_INLINE V vector_scaled(V a, double factor) {
  return hn::Mul(a, hn::Set(hn::DFromV<V>(), factor));
}
template <class V>
HWY_INLINE V vector_div(V a, V b) {
  return hn::Div(a, b);
}
template <class V>
HWY_INLINE V vector_if_at_least(V a, V b, V then, V otherwise) {
  return hn::IfThenElse(hn::Le(b, a), then, otherwise);
}
template <class V>
HWY_INLINE V vector_max(V a, V b) {
  return hn::Max(a, b);
}

#include "solve/turn/turn_lanes-inl.hpp"
// It builds on those blocks.
#include "solve/turn/move_lanes-inl.hpp"

}  // namespace
}  // namespace rollwise::impl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rollwise::impl {
namespace {

HWY_EXPORT(solve_lanes);
HWY_EXPORT(choose_lanes);
HWY_EXPORT(lanes_in_plane);
HWY_EXPORT(sweep_planes);
HWY_EXPORT(throw_lanes);
HWY_EXPORT(add_scaled_lanes);

}  // namespace
}  // namespace rollwise::impl

#define ROLLWISE_BEST_OF(function) HWY_DYNAMIC_DISPATCH(function)
#endif
#endif

#if defined(__EMSCRIPTEN__) || HWY_ONCE
namespace rollwise::impl {

void choose_moves(MoveLanes& moves) {
  ROLLWISE_BEST_OF(choose_lanes)(moves);
}

std::size_t plane_lanes() {
  return ROLLWISE_BEST_OF(lanes_in_plane)();
}

void average_planes(const TurnGraph& graph, double* values, std::size_t planes) {
  ROLLWISE_BEST_OF(sweep_planes)(graph, values, planes, true);
}

void maximize_planes(const TurnGraph& graph, double* values, std::size_t planes) {
  ROLLWISE_BEST_OF(sweep_planes)(graph, values, planes, false);
}

void throw_dice(const TurnGraph& graph, LaneBlock* chances) {
  ROLLWISE_BEST_OF(throw_lanes)(graph, chances);
}

void add_scaled(std::span<const double> from, double factor, double* to) {
  ROLLWISE_BEST_OF(add_scaled_lanes)(from, factor, to);
}

TurnLanes::TurnLanes(const TurnModel& model, std::span<const RollId> winning_rolls, bool is_tallied)
    : model_(model),
      winning_rolls_(winning_rolls),
      is_tallied_(is_tallied),
      scratch_(std::size_t{model.has_calls() ? 3U : 1U} * model.hands().count()) {}

void TurnLanes::sweep(const CardState& state, int saved_counts, Grid<double> result,
                      std::span<const Lanes> wanted) {
  assert(result.stride % lane_step == 0);
  const std::pair shape(saved_counts, model_.rerolls(state));
  if (std::exchange(shape_of_stages_, shape) != shape) stages_ = model_.stages(shape.first, shape.second);
  ROLLWISE_BEST_OF(solve_lanes)({model_, stages_, outcomes_, result, wanted, scratch_.data(), winning_rolls_,
                                 is_tallied_, std::ssize(calls_), model_.must_announce(state)});
}

}  // namespace rollwise::impl
#endif
