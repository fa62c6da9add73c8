// libFuzzer's entry. ROLLWISE_FUZZ names the parser; scripts/fuzz runs each in turn.
#include <cstdint>
#include <cstdlib>

#include "support/parser_checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const rollwise::impl::testing::ParserCheck check = [] {
    const char* name = std::getenv("ROLLWISE_FUZZ");
    for (const auto& candidate : rollwise::impl::testing::parser_checks()) {
      if (name != nullptr && candidate.name == name) return candidate;
    }
    std::abort();
  }();
  check(std::string(data, data + size));
  return 0;
}
