#include "platform/table_cache.hpp"

#define XXH_INLINE_ALL
#include <fmt/format.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <vector>

#include "platform/files.hpp"

namespace rollwise::impl {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view suffix = ".table";

std::string hex(XXH128_hash_t hash) {
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string checksum(const std::string& key, std::span<const double> table) {
  // The seed is hashed from a double too, so a file from a machine of the other byte order never passes.
  constexpr double byte_order = 1;
  const XXH64_hash_t seed =
      XXH3_64bits_withSeed(key.data(), key.size(), XXH3_64bits(&byte_order, sizeof byte_order));
  return hex(XXH3_128bits_withSeed(table.data(), table.size_bytes(), seed));
}

// The XDG specification asks for 0700 on each folder that is made, and that one which exists is left alone.
void make_private_folders(const fs::path& folder) {
  fs::path path;
  for (const fs::path& part : folder) ::mkdir((path /= part).c_str(), S_IRWXU);
}

}  // namespace

std::optional<std::string> TableCache::user_folder() {
  if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache == '/')
    return fs::path(cache) / "rollwise";
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0')
    return fs::path(home) / ".cache/rollwise";
  return std::nullopt;
}

std::string TableCache::path_of(const std::string& key) const {
  return fmt::format("{}/{}{}", folder_, hex(XXH3_128bits(key.data(), key.size())), suffix);
}

bool TableCache::load(const std::string& key, std::span<double> table) {
  const std::string path = path_of(key);
  std::string stored(2 * sizeof(XXH128_hash_t), '\0');
  std::error_code error;
  if (fs::file_size(path, error) != table.size_bytes() + stored.size()) return false;
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(table.data()), static_cast<std::streamsize>(table.size_bytes()));
  file.read(stored.data(), std::ssize(stored));
  if (!file || stored != checksum(key, table)) return false;
  fs::last_write_time(path, fs::file_time_type::clock::now(), error);
  return true;
}

void TableCache::save(const std::string& key, std::span<const double> table) {
  if (make_room(table.size_bytes())) write(key, table);
}

bool TableCache::write(const std::string& key, std::span<const double> table) try {
  const std::string_view bytes(reinterpret_cast<const char*>(table.data()), table.size_bytes());
  write_atomically(path_of(key), {bytes, checksum(key, table)}, Existing::replace);
  return true;
} catch (const std::runtime_error&) {
  return false;  // An unwritable cache costs time, and nothing else.
}

bool TableCache::has(const std::string& key) const {
  std::error_code error;
  return fs::exists(path_of(key), error);
}

bool TableCache::remove(const std::string& key) {  // NOLINT(readability-make-member-function-const)
  std::error_code error;
  return fs::remove(path_of(key), error);
}

bool TableCache::make_room(std::uint64_t bytes) try {
  if (bytes > most_bytes_) return false;
  make_private_folders(folder_);
  remove_abandoned_drafts(folder_ + '/');
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    if (!entry.is_regular_file() || entry.path().extension() != suffix) continue;
    files.emplace_back(entry.last_write_time(), entry.path());
  }
  std::sort(files.rbegin(), files.rend());
  for (const auto& [used, path] : files) {
    const std::uint64_t size = fs::file_size(path);
    if (bytes + size > most_bytes_) {
      fs::remove(path);
    } else {
      bytes += size;
    }
  }
  return true;
} catch (const std::runtime_error&) {
  return false;
}

void use_user_cache(Job& job) {
  constexpr std::uint64_t room_for_checkpoints = std::uint64_t{32} << 30;
  const auto folder = TableCache::user_folder();
  if (!folder) return;
  job.store = std::make_shared<TableCache>(*folder);
  job.duels = std::make_shared<TableCache>(*folder + "/duels", room_for_checkpoints);
}

}  // namespace rollwise::impl
