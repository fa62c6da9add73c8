#include "platform/record_file.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <utility>

#include "platform/error.hpp"

namespace rollwise::impl {

namespace {

namespace fs = std::filesystem;

// It follows a link to a file that is not there yet too.
std::string target_of(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path);
  return path.string();
}

// No record is longer, so a file that is has been changed or will be refused.
std::string start_of(const std::string& path) {
  constexpr std::uintmax_t longest = std::uintmax_t{64} << 20;
  std::string bytes(static_cast<std::size_t>(std::min(fs::file_size(path), longest)), '\0');
  std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
  return bytes;
}

}  // namespace

RecordFile::RecordFile(std::string path) : path_(std::move(path)), target_(target_of(path_)) {
  file_ = FileDescriptor(::open(path_.c_str(), O_RDWR | O_CLOEXEC));
  if (!exists() && errno != ENOENT) fail_system(path_, "file.cannot-open");
  if (exists()) {
    if (!fs::is_regular_file(target_)) fail(Place{path_}, "file.not-ordinary");
    const bool locked_elsewhere = ::flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (locked_elsewhere) fail(Place{path_}, "file.in-use");
    as_left_ = start_of(target_);
  }
  remove_abandoned_drafts(target_);
}

void RecordFile::save(std::string_view text) {
  if (exists() && !is_untouched()) fail(Place{path_}, "file.changed");
  file_ = write_atomically(target_, {text}, exists() ? Existing::replace : Existing::refuse);
  as_left_ = text;
}

// By its content, since an edit may leave the size and the time as they were. Saving brings a deleted game
// back.
bool RecordFile::is_untouched() const {
  std::error_code ignored;
  return !fs::exists(target_, ignored) ||
         (fs::is_regular_file(target_, ignored) && start_of(target_) == as_left_);
}

}  // namespace rollwise::impl
