#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "platform/job.hpp"

namespace rollwise::impl {

// Tables as files in a folder. Each is named by a hash of its key, ends in a checksum of the key and the
// values, and is written atomically. Any trouble with the folder only means solving again.
class TableCache : public TableStore {
 public:
  // Past `most_bytes`, the files that were used longest ago are removed.
  explicit TableCache(std::string folder, std::uint64_t most_bytes = std::uint64_t{2} << 30)
      : folder_(std::move(folder)), most_bytes_(most_bytes) {}

  // $XDG_CACHE_HOME/rollwise if that is absolute, or ~/.cache/rollwise; nothing if neither is known.
  static std::optional<std::string> user_folder();

  [[nodiscard]] std::string path_of(const std::string& key) const;
  bool load(const std::string& key, std::span<double> table) override;
  void save(const std::string& key, std::span<const double> table) override;
  // Virtual, so that a program that makes no cache links none of it, as in a browser.
  [[nodiscard]] virtual bool has(const std::string& key) const;
  // Whether it was there.
  virtual bool remove(const std::string& key);
  // These are the two halves of `save`, and each says whether it worked. Making room lists the whole folder,
  // so a caller with many tables does that once for all of them.
  [[nodiscard]] virtual bool make_room(std::uint64_t bytes);
  virtual bool write(const std::string& key, std::span<const double> table);

 private:
  std::string folder_;
  std::uint64_t most_bytes_;
};

// Lets the job keep its tables in the user's folder, if that is known.
void use_user_cache(Job& job);

}  // namespace rollwise::impl
