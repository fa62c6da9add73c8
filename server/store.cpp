#include "server/store.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <filesystem>
#include <string_view>
#include <utility>

#include "platform/error.hpp"

namespace rollwise::impl::server {

// One connection to SQLite, for one thread at a time.
class Database {
 public:
  using Rows = std::vector<std::vector<std::string>>;

  Database(std::string path, int mode) : path_(std::move(path)) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(path_.c_str(), &opened, mode | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(opened);
    require(status == SQLITE_OK);
    // A backup or an administrator's query may hold the file for a moment.
    constexpr int milliseconds = 5000;
    sqlite3_busy_timeout(opened, milliseconds);
  }

  // Runs one statement, with the texts in the places of its question marks.
  Rows run(const char* sql, std::initializer_list<std::string_view> texts = {}) {
    auto& kept = statements_[sql];
    if (!kept) {
      sqlite3_stmt* prepared = nullptr;
      require(sqlite3_prepare_v2(connection_.get(), sql, -1, &prepared, nullptr) == SQLITE_OK);
      kept.reset(prepared);
    }
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> use(kept.get(), sqlite3_reset);
    for (int place = 1; const std::string_view text : texts)
      sqlite3_bind_text(use.get(), place++, text.data(), static_cast<int>(text.size()), nullptr);
    Rows rows;
    for (int status = 0; (status = sqlite3_step(use.get())) != SQLITE_DONE;) {
      require(status == SQLITE_ROW);
      auto& row = rows.emplace_back(sqlite3_column_count(use.get()));
      for (int column = 0; std::string & cell : row) {
        if (const unsigned char* text = sqlite3_column_text(use.get(), column++))
          cell = reinterpret_cast<const char*>(text);
      }
    }
    return rows;
  }

  std::int64_t number(const char* sql) { return std::stoll(run(sql).at(0).at(0)); }
  [[nodiscard]] bool is_in_transaction() const { return sqlite3_get_autocommit(connection_.get()) == 0; }

 private:
  struct Closer {
    void operator()(sqlite3* connection) const { sqlite3_close(connection); }
    void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
  };

  void require(bool has_worked) const {
    if (!has_worked) fail(Place{path_}, "list.as-is", sqlite3_errmsg(connection_.get()));
  }

  std::string path_;
  std::unique_ptr<sqlite3, Closer> connection_;
  std::map<std::string_view, std::unique_ptr<sqlite3_stmt, Closer>> statements_;
};

namespace {

constexpr int schema_version = 1;

// Says whether the file has our table yet. It only reads, so that a file that is refused stays as it was.
bool has_schema(const std::string& path) {
  Database file(path, SQLITE_OPEN_READONLY);
  const std::int64_t version = file.number("PRAGMA user_version");
  if (version > schema_version) fail(Place{path}, "live.newer-database", version, schema_version);
  if (version < schema_version && file.number("SELECT count(*) FROM sqlite_schema") > 0)
    fail(Place{path}, "live.other-database");
  return version == schema_version;
}

}  // namespace

Store::Store(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) fail(Place{folder}, "live.no-folder", error.message());
  lock_ = FileDescriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock_.is_open()) fail_system(folder, "live.no-folder");
  // Open rooms are kept in memory, so two servers would overwrite each other's moves.
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0) fail(Place{folder}, "live.folder-in-use");

  const std::string path = std::filesystem::path(folder) / "live.db";
  // The file holds the secrets of the dice, so only its owner may read it.
  if (!FileDescriptor(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)).is_open())
    fail_system(folder, "live.no-folder");
  const bool is_set_up = has_schema(path);
  writer_ = std::make_unique<Database>(path, SQLITE_OPEN_READWRITE);
  writer_->run("PRAGMA journal_mode = WAL");
  writer_->run("PRAGMA synchronous = FULL");
  if (!is_set_up) {
    writer_->run("BEGIN");
    writer_->run(
        "CREATE TABLE parts (room TEXT NOT NULL, part TEXT NOT NULL, json TEXT NOT NULL, "
        "saved TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (room, part))");
    writer_->run("PRAGMA user_version = 1");
    writer_->run("COMMIT");
  }
  reader_ = std::make_unique<Database>(path, SQLITE_OPEN_READONLY);
  room_count_ = reader_->number("SELECT count(DISTINCT room) FROM parts");
}

Store::~Store() = default;

Parts Store::load(const std::string& room) {
  const std::scoped_lock lock(reading_);
  Parts parts;
  try {
    for (auto& row : reader_->run("SELECT part, json FROM parts WHERE room = ?", {room}))
      parts.emplace(std::move(row[0]), std::move(row[1]));
  } catch (const Failure& error) {
    fail("live.not-read", error.message());  // A client is not told where the file lies.
  }
  return parts;
}

// One thread commits all the writes that are waiting, so that many moves share the wait for the disk.
void Store::save(const std::string& room, const Parts& parts) {
  Write own{room, parts};
  std::unique_lock lock(writing_);
  waiting_.push_back(&own);
  committed_.wait(lock, [&] { return own.is_done || !is_committing_; });
  if (!own.is_done) {
    is_committing_ = true;
    const std::vector<Write*> writes = std::exchange(waiting_, {});
    lock.unlock();
    const std::optional<std::string> fault = commit(writes);
    lock.lock();
    for (Write* write : writes) {
      write->is_done = true;
      write->fault = fault;
    }
    is_committing_ = false;
    committed_.notify_all();
  }
  if (own.fault) fail("live.not-saved", *own.fault);
  room_count_ += static_cast<std::int64_t>(parts.count(room_part));
}

void Store::close() {
  std::unique_lock lock(writing_);
  committed_.wait(lock, [&] { return !is_committing_; });
  is_committing_ = true;
  reading_.lock();
  reader_.reset();
  writer_.reset();
}

std::optional<std::string> Store::commit(const std::vector<Write*>& writes) {
  try {
    // SQLite ends most transactions that fail by itself, but not all.
    if (writer_->is_in_transaction()) writer_->run("ROLLBACK");
    writer_->run("BEGIN IMMEDIATE");
    for (const Write* write : writes) {
      for (const auto& [part, json] : write->parts) {
        writer_->run(
            "INSERT INTO parts (room, part, json) VALUES (?, ?, ?) "
            "ON CONFLICT DO UPDATE SET json = excluded.json, saved = CURRENT_TIMESTAMP",
            {write->room, part, json});
      }
    }
    writer_->run("COMMIT");
    return std::nullopt;
  } catch (const Failure& error) {
    return error.cause();
  } catch (const std::bad_alloc& error) {
    return error.what();
  }
}

}  // namespace rollwise::impl::server
