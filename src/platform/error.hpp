#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "platform/message.hpp"
#include "rollwise/error.hpp"

namespace rollwise::impl {

// Where a piece of input came from.
struct Place {
  std::string file;
  std::int64_t line = 0;
};

// "file:line: cause", less the parts that do not apply.
Message placed(const Place& place, const Message& cause);

// Is told of something in the input that is worth a remark, and is no error.
using Notes = std::function<void(const Place&, const Message&)>;

// Every Error that the library throws. It keeps its message, for a front end to word in the reader's
// language.
class Failure : public Error {
 public:
  explicit Failure(Message message, const Place& place = {});

  [[nodiscard]] const Message& message() const { return message_; }
  [[nodiscard]] Place place() const { return {file(), line()}; }
  [[nodiscard]] Message placed() const { return impl::placed(place(), message_); }

 private:
  Message message_;
};

[[noreturn]] void fail(const Place& place, const Message& cause);
[[noreturn]] void fail(const Message& cause);

template <class... Terms>
[[noreturn]] void fail(std::string_view code, const Terms&... terms) {
  fail(Message(code, terms...));
}

template <class... Terms>
[[noreturn]] void fail(const Place& place, std::string_view code, const Terms&... terms) {
  fail(place, Message(code, terms...));
}

// Runs `step` and blames `place` for any error that has no place of its own.
template <class Step>
decltype(auto) at_place(const Place& place, Step&& step) {
  try {
    return std::forward<Step>(step)();
  } catch (const Failure& error) {
    if (!error.file().empty()) throw;
    fail(place, error.message());
  }
}

}  // namespace rollwise::impl
