#include "support/room_check.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "platform/text.hpp"
#include "server/room.hpp"
#include "server/secrets.hpp"
#include "support/scratch_folder.hpp"

namespace rollwise::impl::testing {
namespace {

struct Caller {
  explicit Caller(std::string own_token) : token(std::move(own_token)) {}

  // Gives all that a phone is told on coming in.
  std::string enter(server::Room& room) {
    heard.clear();
    room.receive(guest, R"({"op": "open", "token": ")" + token + R"("})");
    return heard;
  }

  std::string token;
  std::string heard;
  server::Guest guest{.send = [this](const std::string& text) {
    JsonValue::parse(text);
    heard += text;
  }};
};

void promise(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

}  // namespace

void check_messages(const std::string& bytes) {
  constexpr std::array creations{R"("record": "rules: crag\nplayers: Red, Blue")",
                                 R"("record": "rules: crag\nplayers: Red, Blue\nseed: 1")",
                                 R"("record": "rules: bobing\nplayers: Red, Blue\nseed: 1")",
                                 R"("rules": "bobing", "tables": ["A", "B"])"};
  if (bytes.empty()) return;
  const std::size_t kind = static_cast<unsigned char>(bytes[0]) % creations.size();
  const ScratchFolder folder;
  server::Store store(folder.path());
  static const Engine engine({.max_memory = 1 << 16});
  server::House house{store, {engine, engine}};
  server::Room room(house, "BCDFGHJK");
  const std::string hosts_token(32, 'a');
  std::array<Caller, 3> callers{Caller(hosts_token), Caller(server::captains_token(hosts_token, 1)),
                                Caller(std::string(32, 'b'))};
  room.receive(callers[0].guest,
               fmt::format(R"({{"op": "create", "token": "{}", {}}})", hosts_token, creations[kind]));
  Caller watcher(std::string(32, 'c'));
  watcher.enter(room);
  for (Caller& caller : callers) caller.enter(room);
  try {
    for (const std::string_view line : split(std::string_view(bytes).substr(1), "\n"))
      room.receive(callers[static_cast<unsigned char>(line[0]) % callers.size()].guest, line.substr(1));
  } catch (const Error& error) {
    promise(false, error.what());
  }
  promise(
      bytes.find(hosts_token) != std::string::npos || watcher.heard.find(hosts_token) == std::string::npos,
      "no token reaches a watcher");
  server::Room again(house, "BCDFGHJK");
  const std::string in_memory = watcher.enter(room);
  promise(watcher.enter(again) == in_memory, "a room is the same after a restart");
}

}  // namespace rollwise::impl::testing
