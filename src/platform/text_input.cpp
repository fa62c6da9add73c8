#include "platform/text_input.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>
#include <utility>

#include "platform/files.hpp"
#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl {
namespace {

constexpr std::size_t piece_bytes = std::size_t{256} << 10;

TextInput::ReadBytes reader_of(std::shared_ptr<FileDescriptor> file, const std::string& name) {
  return [file = std::move(file), name](std::span<char> buffer) {
    while (true) {
      const ssize_t count = ::read(file ? file->get() : STDIN_FILENO, buffer.data(), buffer.size());
      if (count >= 0) return static_cast<std::size_t>(count);
      if (errno != EINTR) fail_system(name, "file.cannot-read");
    }
  };
}

}  // namespace

TextInput::TextInput(std::string name, ReadBytes read)
    : name_(std::move(name)), read_(std::move(read)), bytes_(piece_bytes, '\0') {}

TextInput TextInput::open(const std::string& path) {
  if (path == "-") return {"<stdin>", reader_of(nullptr, "<stdin>")};
  auto file = std::make_shared<FileDescriptor>(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file->is_open()) fail_system(path, "file.cannot-open");
  return {path, reader_of(std::move(file), path)};
}

TextInput TextInput::from_text(std::string name, std::string bytes) {
  return {std::move(name), [bytes = std::move(bytes), done = std::size_t{0}](std::span<char> buffer) mutable {
            const std::size_t count = bytes.copy(buffer.data(), buffer.size(), done);
            done += count;
            return count;
          }};
}

std::string_view TextInput::peek(std::size_t bytes) {
  if (!std::exchange(has_peeked_, true)) peeked_.clear();
  while (peeked_.size() < bytes && !ended_) peeked_ += read_piece();
  return std::string_view(peeked_).substr(0, bytes);
}

std::string_view TextInput::next_piece() {
  return std::exchange(has_peeked_, false) ? peeked_ : read_piece();
}

std::string_view TextInput::read_piece() {
  while (!ended_) {
    std::memmove(bytes_.data(), bytes_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
    const std::size_t count = read_(std::span(bytes_).subspan(end_));
    end_ += count;
    ended_ = count == 0;
    if (encoding_ == Encoding::unknown) detect_encoding();
    if (encoding_ == Encoding::unknown) continue;
    const std::string_view piece = encoding_ == Encoding::utf8 ? take_utf8() : take_utf16();
    if (!piece.empty()) return piece;
  }
  return {};
}

void TextInput::detect_encoding() {
  constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
  const std::string_view start(bytes_.data(), end_);
  if (!ended_ && (end_ < 2 || start == utf8_mark.substr(0, 2))) return;
  encoding_ = Encoding::utf8;
  if (start.starts_with(utf8_mark)) {
    begin_ = utf8_mark.size();
  } else if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    encoding_ = start[0] == '\xFF' ? Encoding::utf16_little : Encoding::utf16_big;
    begin_ = 2;
  } else if (end_ >= 2 && (start[0] == '\0') != (start[1] == '\0')) {
    encoding_ = start[1] == '\0' ? Encoding::utf16_little : Encoding::utf16_big;
  }
}

std::string_view TextInput::take_utf8() {
  std::size_t stop = end_;
  for (std::size_t back = 1; !ended_ && back <= 3 && back <= end_ - begin_; ++back) {
    const auto byte = static_cast<unsigned char>(bytes_[end_ - back]);
    if ((byte & 0xC0) == 0x80) continue;
    const bool needs_more = byte >= (0xFF00U >> (back + 1) & 0xFF);
    if (needs_more) stop = end_ - back;
    break;
  }
  const std::size_t start = std::exchange(begin_, stop);
  return {bytes_.data() + start, stop - start};
}

std::string_view TextInput::take_utf16() {
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  std::u16string units;
  for (; begin_ + 2 <= end_; begin_ += 2) {
    const auto first = static_cast<unsigned char>(bytes_[begin_ + high]);
    const bool awaits_pair = (first & 0xFC) == 0xD8 && begin_ + 4 > end_ && !ended_;
    if (awaits_pair) break;
    units += static_cast<char16_t>(first << 8 | static_cast<unsigned char>(bytes_[begin_ + 1 - high]));
  }
  converted_.clear();
  append_utf16(converted_, units);
  if (ended_ && begin_ < end_) append_character(converted_, bad_byte);
  return converted_;
}

LineReader::LineReader(TextInput input, std::size_t longest_line)
    : input_(std::move(input)), longest_line_(longest_line), place_{input_.name(), 0} {}

std::optional<std::string_view> LineReader::next() {
  line_.clear();
  while (true) {
    if (rest_.empty()) rest_ = input_.next_piece();
    if (rest_.empty()) {
      if (line_.empty()) return std::nullopt;
      break;
    }
    if (std::exchange(after_return_, false) && rest_[0] == '\n') {
      rest_.remove_prefix(1);
      continue;
    }
    const auto* end = std::find_if(rest_.begin(), rest_.end(), [](char c) { return c == '\n' || c == '\r'; });
    if (!skipping_) line_.append(rest_.begin(), end);
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.begin()));
    if (line_.size() > longest_line_) {
      skipping_ = true;
      ++place_.line;
      fail(place_, "file.long-line", longest_line_);
    }
    if (rest_.empty()) continue;
    after_return_ = rest_[0] == '\r';
    rest_.remove_prefix(1);
    if (!std::exchange(skipping_, false)) break;
  }
  ++place_.line;
  return line_;
}

std::string read_whole(TextInput input, std::size_t most_bytes) {
  LineReader lines(std::move(input), most_bytes);
  std::string text;
  while (const auto line = lines.next()) {
    text.append(*line).push_back('\n');
    if (text.size() > most_bytes) {
      fail(lines.place(), "file.too-large", most_bytes);
    }
  }
  return text;
}

}  // namespace rollwise::impl
