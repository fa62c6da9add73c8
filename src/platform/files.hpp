#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace rollwise::impl {

class FileDescriptor {
 public:
  explicit FileDescriptor(int descriptor = -1) : descriptor_(descriptor) {}
  FileDescriptor(const FileDescriptor&) = delete;
  FileDescriptor& operator=(const FileDescriptor&) = delete;
  FileDescriptor(FileDescriptor&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  FileDescriptor& operator=(FileDescriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~FileDescriptor();

  [[nodiscard]] int get() const { return descriptor_; }
  [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }

 private:
  int descriptor_;
};

// Fails with the phrase `code`, which is given the reason in errno.
[[noreturn]] void fail_system(const std::string& name, std::string_view code);

void write_all(int descriptor, std::string_view bytes, const std::string& name);

enum class Existing : std::uint8_t { replace, refuse };

// Writes the parts beside `path`, syncs them and moves them into place: after a kill or a full disk the
// path holds the old content or the new, never a mixture. Returns the new file, open and locked with flock.
FileDescriptor write_atomically(const std::string& path, std::initializer_list<std::string_view> parts,
                                Existing existing);
// For what can be made again: it overwrites nothing, skips the sync, and leaves no part of a file on failure.
void write_new_file(const std::string& path, std::string_view text);

// Removes what killed runs of `write_atomically` left beside `path`.
void remove_abandoned_drafts(const std::string& path);

}  // namespace rollwise::impl
