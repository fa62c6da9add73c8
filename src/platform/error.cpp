#include "platform/error.hpp"

#include "platform/language.hpp"
#include "platform/text.hpp"

namespace rollwise {

Error::Error(const std::string& cause, std::string file, std::int64_t line, std::string code)
    : std::runtime_error(impl::printable(
          impl::Language::english()(impl::placed({file, line}, impl::Message("list.as-is", cause))))),
      cause_(impl::printable(cause)),
      file_(std::move(file)),
      line_(line),
      code_(std::move(code)) {}

namespace impl {

Message placed(const Place& place, const Message& cause) {
  if (place.file.empty()) return cause;
  return place.line > 0 ? Message("file.at-line", place.file, place.line, cause)
                        : Message("file.at", place.file, cause);
}

Failure::Failure(Message message, const Place& place)
    : Error(Language::english()(message), place.file, place.line, message.code),
      message_(std::move(message)) {}

void fail(const Place& place, const Message& cause) {
  throw Failure(cause, place);
}

void fail(const Message& cause) {
  throw Failure(cause);
}

}  // namespace impl
}  // namespace rollwise
