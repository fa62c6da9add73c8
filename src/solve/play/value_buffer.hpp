#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include "platform/job.hpp"
#include "solve/turn/turn_model.hpp"

namespace rollwise::impl {

// A large table of doubles. It starts unset, so that its pages are first touched by the threads that fill
// them.
class ValueBuffer {
 public:
  ValueBuffer() = default;
  explicit ValueBuffer(std::size_t size) : values_(new double[size]), size_(size) {}

  [[nodiscard]] std::span<double> span() const { return {values_.get(), size_}; }

 private:
  std::unique_ptr<double[]> values_;
  std::size_t size_ = 0;
};

// Whether solving so many lanes takes a few seconds, which is when a table is worth storing. It is judged
// from the size and not from a clock, so that a table is looked for exactly when one would have been saved.
bool is_slow_to_solve(const TurnModel& model, std::uint64_t lanes);
// Names a table by the compiled rules, its start and `purpose`.
std::string table_key(const CardRules& rules, CardState start, const std::string& purpose);

}  // namespace rollwise::impl
