#pragma once

#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace rollwise::impl {

// The file of a game in play. While this lives, no other Rollwise can play on it.
class RecordFile {
 public:
  // Claims the file if it exists; otherwise the first `save` creates it.
  explicit RecordFile(std::string path);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] bool exists() const { return file_.is_open(); }

  // When this returns the text is on disk. When it fails the file is as it was, and it fails rather than
  // replace anything that someone else has written there.
  void save(std::string_view text);

 private:
  [[nodiscard]] bool is_untouched() const;

  std::string path_;
  std::string target_;  // the path with links followed, so that saving keeps a link a link
  FileDescriptor file_;
  std::string as_left_;
};

}  // namespace rollwise::impl
