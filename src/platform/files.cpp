#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "platform/error.hpp"

namespace rollwise::impl {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_suffix = ".rollwise-draft";

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

void sync_folder_of(const std::string& path) {
  const FileDescriptor handle(::open(folder_of(path).c_str(), O_RDONLY | O_CLOEXEC));
  if (handle.is_open()) ::fsync(handle.get());
}

// A hard link claims a free name in one step. File systems without links (FAT) get a check and a rename.
bool claim_name(const std::string& draft, const std::string& path) {
  if (::link(draft.c_str(), path.c_str()) == 0) {
    ::unlink(draft.c_str());
    return true;
  }
  if (errno == EEXIST) return false;
  return std::rename(draft.c_str(), path.c_str()) == 0;
}

}  // namespace

FileDescriptor::~FileDescriptor() {
  if (is_open()) ::close(descriptor_);
}

void fail_system(const std::string& name, std::string_view code) {
  const std::string reason = std::generic_category().message(errno);
  fail(Place{name}, code, reason);
}

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EINTR) {
      fail_system(name, "file.cannot-write");
    }
  }
}

FileDescriptor write_atomically(const std::string& path, std::initializer_list<std::string_view> parts,
                                Existing existing) {
  const std::string draft = fmt::format("{}.{}{}", path, ::getpid(), draft_suffix);
  FileDescriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666));
  if (!file.is_open()) fail_system(path, "file.cannot-write");
  try {
    ::flock(file.get(), LOCK_EX | LOCK_NB);
    if (struct stat old{}; ::stat(path.c_str(), &old) == 0) {
      // Only root may give a file away, and only root needs to.
      [[maybe_unused]] const int given = ::fchown(file.get(), old.st_uid, old.st_gid);
      ::fchmod(file.get(), old.st_mode & 0777);
    }
    for (const std::string_view part : parts) write_all(file.get(), part, path);
    if (::fsync(file.get()) != 0) fail_system(path, "file.cannot-write");
    const bool placed = existing == Existing::replace ? std::rename(draft.c_str(), path.c_str()) == 0
                                                      : claim_name(draft, path);
    if (!placed) fail_system(path, "file.cannot-write");
  } catch (...) {
    ::unlink(draft.c_str());
    throw;
  }
  sync_folder_of(path);
  return file;
}

void write_new_file(const std::string& path, std::string_view text) {
  const FileDescriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file.is_open()) fail_system(path, "file.cannot-create");
  try {
    write_all(file.get(), text, path);
  } catch (const Failure&) {
    ::unlink(path.c_str());
    throw;
  }
}

void remove_abandoned_drafts(const std::string& path) {
  const std::string start = fs::path(path).filename().string();
  std::error_code error;
  for (fs::directory_iterator entry(folder_of(path), error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (!name.starts_with(start) || !name.ends_with(draft_suffix)) continue;
    const FileDescriptor draft(::open(entry->path().c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (draft.is_open() && ::flock(draft.get(), LOCK_EX | LOCK_NB) == 0) ::unlink(entry->path().c_str());
  }
}

}  // namespace rollwise::impl
