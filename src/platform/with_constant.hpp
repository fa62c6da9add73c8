#pragma once

namespace rollwise::impl {

// Calls `body<N>()` with N equal to `count`, from 1 to `Most`, so that a hot loop of that length can be
// unrolled.
template <int Most, class Body>
decltype(auto) with_constant(int count, const Body& body) {
  if constexpr (Most > 1) {
    if (count < Most) return with_constant<Most - 1>(count, body);
  }
  return body.template operator()<Most>();
}

}  // namespace rollwise::impl
