// The engine's one entry point in WebAssembly, and what JavaScript lends it.

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstddef>
#include <cstdint>

#include "engine/protocol.hpp"
#include "platform/embedded.hpp"

// Defined in host.js.
extern "C" {
void host_progress(double done);
std::size_t host_load_catalogue(const char* tag, char* text, std::size_t size);
bool host_load_table(const char* key, void* bytes, std::size_t size);
int host_load_weights(const void* heading, std::size_t heading_size, void* bytes, std::size_t size);
void host_save_table(const char* key, const void* bytes, std::size_t size);
}

namespace rollwise::impl {
namespace {

// A phone ends a tab that takes much more, and gives no warning.
constexpr std::uint64_t browser_memory = std::uint64_t{400} << 20;

// A table's checksum is stored beside it under a key of its own. If either is lost, damaged or from another
// write, they disagree and the table is solved again.
class BrowserTables : public TableStore {
 public:
  bool load(const std::string& key, std::span<double> table) override {
    XXH64_hash_t saved = 0;
    return host_load_table(checksum_key(key).c_str(), &saved, sizeof saved) &&
           host_load_table(key.c_str(), table.data(), table.size_bytes()) && saved == checksum(table);
  }

  void save(const std::string& key, std::span<const double> table) override {
    const XXH64_hash_t sum = checksum(table);
    host_save_table(key.c_str(), table.data(), table.size_bytes());
    host_save_table(checksum_key(key).c_str(), &sum, sizeof sum);
  }

 private:
  static std::string checksum_key(const std::string& key) { return key + "/checksum"; }
  static XXH64_hash_t checksum(std::span<const double> table) {
    return XXH64(table.data(), table.size_bytes(), 0);
  }
};

// A busy worker hears no message, so the page cancels work by ending the worker.
bool report_progress(std::string_view /*task*/, double done) {
  host_progress(done);
  return true;
}

}  // namespace

std::string rest_of_catalogue(std::string_view tag) {
  const std::string name(tag);
  std::string text(host_load_catalogue(name.c_str(), nullptr, 0), ' ');
  host_load_catalogue(name.c_str(), text.data(), text.size());
  return text;
}

// Learning the game anew in place of weights that are out of reach would give other moves than everywhere
// else.
bool read_shipped_weights(std::string_view heading, std::span<char> file) {
  const int found = host_load_weights(heading.data(), heading.size(), file.data(), file.size());
  if (found < 0) fail("solve.weights-missing");
  return found > 0;
}

}  // namespace rollwise::impl

// The reply lasts until the next call.
extern "C" const char* rollwise_answer(const char* request, std::size_t size) {
  using namespace rollwise::impl;
  static const Engine engine({.max_memory = browser_memory,
                              .progress = report_progress,
                              .store = std::make_shared<BrowserTables>()});
  static std::string reply;
  reply = answer_request(engine, {request, size});
  return reply.c_str();
}
