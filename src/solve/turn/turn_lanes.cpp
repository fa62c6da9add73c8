#include "solve/turn/turn_lanes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "platform/with_constant.hpp"
#include "solve/turn/flow_lanes.hpp"
#include "solve/turn/keep_values.hpp"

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
v128_t vector_mul(v128_t a, v128_t b) {
  return wasm_f64x2_mul(a, b);
}
v128_t vector_sub(v128_t a, v128_t b) {
  return wasm_f64x2_sub(a, b);
}
v128_t vector_div(v128_t a, v128_t b) {
  return wasm_f64x2_div(a, b);
}
v128_t vector_if_at_least(v128_t a, v128_t b, v128_t then) {
  return wasm_v128_and(wasm_f64x2_ge(a, b), then);
}
v128_t vector_max(v128_t a, v128_t b) {
  return wasm_f64x2_pmax(a, b);
}

#include "solve/turn/turn_lanes-inl.hpp"
// It builds on those blocks.
#include "solve/turn/flow_lanes-inl.hpp"

void dispatch(const TurnLanes::Work& work) {
  solve_lanes(work);
}
void dispatch(const FlowWork& work) {
  flow_lanes(work);
}

}  // namespace
}  // namespace rollwise::impl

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
HWY_INLINE V vector_mul(V a, V b) {
  return hn::Mul(a, b);
}
template <class V>
HWY_INLINE V vector_sub(V a, V b) {
  return hn::Sub(a, b);
}
template <class V>
HWY_INLINE V vector_div(V a, V b) {
  return hn::Div(a, b);
}
template <class V>
HWY_INLINE V vector_if_at_least(V a, V b, V then) {
  return hn::IfThenElseZero(hn::Ge(a, b), then);
}
template <class V>
HWY_INLINE V vector_max(V a, V b) {
  return hn::Max(a, b);
}

#include "solve/turn/turn_lanes-inl.hpp"
// It builds on those blocks.
#include "solve/turn/flow_lanes-inl.hpp"

}  // namespace
}  // namespace rollwise::impl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rollwise::impl {
namespace {

HWY_EXPORT(solve_lanes);
HWY_EXPORT(flow_lanes);

void dispatch(const TurnLanes::Work& work) {
  HWY_DYNAMIC_DISPATCH(solve_lanes)(work);
}
void dispatch(const FlowWork& work) {
  HWY_DYNAMIC_DISPATCH(flow_lanes)(work);
}

}  // namespace
}  // namespace rollwise::impl
#endif
#endif

#if defined(__EMSCRIPTEN__) || HWY_ONCE
namespace rollwise::impl {

void follow_turn(const FlowWork& work) {
  dispatch(work);
}

TurnLanes::TurnLanes(const TurnModel& model, std::span<const RollId> winning_rolls)
    : model_(model),
      winning_rolls_(winning_rolls),
      outcomes_(model.scorings().size()),
      scratch_(model.rules().hands().count()) {}

void TurnLanes::sweep(int saved_counts, Grid<double> result) {
  assert(result.stride % lane_step == 0);
  if (stages_.empty() || stages_.back().opens != saved_counts - 1) stages_ = model_.stages(saved_counts);
  dispatch({model_, stages_, outcomes_, result, scratch_.data(), winning_rolls_});
}

}  // namespace rollwise::impl
#endif
