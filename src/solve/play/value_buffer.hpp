#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "platform/huge_pages.hpp"

namespace rollwise::impl {

// A large table of doubles. It starts unset, so that its pages are first touched by the threads that fill
// them.
class ValueBuffer {
 public:
  ValueBuffer() = default;
  explicit ValueBuffer(std::size_t size) : values_(new double[size]), size_(size) {
    prefer_huge_pages(std::as_writable_bytes(span()));
  }

  [[nodiscard]] std::span<double> span() const { return {values_.get(), size_}; }

 private:
  std::unique_ptr<double[]> values_;
  std::size_t size_ = 0;
};

}  // namespace rollwise::impl
