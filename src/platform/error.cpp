#include "platform/error.hpp"

#include "platform/text.hpp"

namespace rollwise {

using namespace impl;
namespace {

std::string message(const std::string& cause, const std::string& file, std::int64_t line) {
  if (file.empty()) return printable(cause);
  return printable(line > 0 ? fmt::format("{}:{}: {}", file, line, cause)
                            : fmt::format("{}: {}", file, cause));
}

}  // namespace

Error::Error(const std::string& cause, std::string file, std::int64_t line)
    : std::runtime_error(message(cause, file, line)),
      cause_(printable(cause)),
      file_(std::move(file)),
      line_(line) {}

}  // namespace rollwise
