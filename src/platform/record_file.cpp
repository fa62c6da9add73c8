#include "platform/record_file.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <filesystem>
#include <utility>

#include "platform/error.hpp"

namespace rollwise::impl {

RecordFile::RecordFile(std::string path) : path_(std::move(path)), target_(path_) {
  file_ = FileDescriptor(::open(path_.c_str(), O_RDWR | O_CLOEXEC));
  if (!exists() && errno != ENOENT) fail_system(path_, "file.cannot-open");
  if (exists()) {
    ::fstat(file_.get(), &as_left_);
    if (!S_ISREG(as_left_.st_mode)) fail(Place{path_}, "file.not-ordinary");
    const bool locked_elsewhere = ::flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (locked_elsewhere) fail(Place{path_}, "file.in-use");
    if (std::filesystem::is_symlink(path_)) target_ = std::filesystem::canonical(path_).string();
  }
  remove_abandoned_drafts(target_);
}

void RecordFile::save(std::string_view text) {
  if (exists() && !is_untouched()) fail(Place{path_}, "file.changed");
  file_ = write_atomically(target_, {text}, exists() ? Existing::replace : Existing::refuse);
  ::fstat(file_.get(), &as_left_);
}

bool RecordFile::is_untouched() const {
  struct stat now{};
  if (::stat(target_.c_str(), &now) != 0) return true;  // deleted: saving brings the game back
  return now.st_ino == as_left_.st_ino && now.st_size == as_left_.st_size &&
         now.st_mtime == as_left_.st_mtime;
}

}  // namespace rollwise::impl
