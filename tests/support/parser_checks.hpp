#pragma once

#include <span>
#include <string>
#include <string_view>

namespace rollwise::impl::testing {

// Feeds any bytes to one parser. Refusing them with an Error is fine; a broken promise about what was
// accepted throws std::logic_error. The fuzzer and the replay of its findings share these.
struct ParserCheck {
  std::string_view name;
  void (*run)(const std::string& bytes);

  void operator()(const std::string& bytes) const;
};

std::span<const ParserCheck> parser_checks();

}  // namespace rollwise::impl::testing
