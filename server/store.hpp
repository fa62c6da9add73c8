#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "platform/files.hpp"

namespace rollwise::impl::server {

// Holds the parts of one room by name, each as JSON.
using Parts = std::map<std::string, std::string>;
// Every room has a part of this name.
inline constexpr const char* room_part = "room";

class Database;

// Keeps the rooms in the SQLite file of a data folder. Any thread may use it.
class Store {
 public:
  // Fails, and changes nothing, if the file is of a newer release or another server has the folder.
  explicit Store(const std::string& folder);
  ~Store();
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  [[nodiscard]] std::int64_t room_count() const { return room_count_; }
  Parts load(const std::string& room);
  // Returns once all the parts are on disk. If it fails, none of them is.
  void save(const std::string& room, const Parts& parts);
  // Moves the log into the database's own file. Every later call waits for ever, so the process must then
  // end.
  void close();

 private:
  struct Write {
    const std::string& room;
    const Parts& parts;
    bool is_done = false;
    std::optional<std::string> fault;
  };

  std::optional<std::string> commit(const std::vector<Write*>& writes);

  FileDescriptor lock_;
  std::unique_ptr<Database> writer_;
  std::unique_ptr<Database> reader_;
  std::atomic<std::int64_t> room_count_ = 0;
  std::mutex reading_;
  std::mutex writing_;
  std::condition_variable committed_;
  std::vector<Write*> waiting_;
  bool is_committing_ = false;
};

}  // namespace rollwise::impl::server
