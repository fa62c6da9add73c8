#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/protocol.hpp"
#include "engine/shared_play.hpp"

namespace rollwise::impl::server {

// Bots of one game take turns at its solver. A champion thinks for long, so champions have solvers of their
// own.
struct Engines {
  Engine common;
  Engine champions;

  // Opens the schema's `OfGame`.
  [[nodiscard]] Game open(const JsonValue& object) const;
};

// Says who is asking.
struct Phone {
  std::string hash;  // This is of its token. A watcher may have none.
  bool is_host = false;
};

// It stands before the hash of a key, in a seat that waits for the phone that brings it.
inline constexpr const char* moving_mark = "key ";

// One game of a room, with all that the server knows beside its record. An edit is made on a copy, which
// takes the original's place once it is on disk.
struct LiveGame {
  Game game;
  int revision = 1;  // It counts the changes to the record.
  int mended = 0;    // This is the last revision that did more than add moves.
  std::string secret;
  std::vector<std::string> holders;  // Each seat has the hash of its phone, or nothing while it is free.
  std::vector<std::string> for_hints;
  bool host_keeps_score = false;
  std::vector<std::string> requests;  // These stand for the latest requests, so that none is made twice.
  std::vector<std::int64_t> times;    // At a party's table: when each move arrived, in seconds since 1970.

  // Takes a game over from a phone. If the program throws its dice, they are sealed.
  static LiveGame of(Game game);
  static LiveGame from_json(const Engines& engines, const JsonValue& object);
  [[nodiscard]] std::string to_json() const;

  // Takes the game as an edit has left it. The seats' holders follow their players.
  void go_on(Game next, bool is_mend);
  void remember(const std::string& request);

  [[nodiscard]] bool holds(const Phone& phone, std::size_t seat) const {
    return !phone.hash.empty() && holders[seat] == phone.hash;
  }
  [[nodiscard]] bool is_seated(const Phone& phone) const {
    return !phone.hash.empty() && std::count(holders.begin(), holders.end(), phone.hash) > 0;
  }
  // Says whether the phone may enter that seat's turns.
  [[nodiscard]] bool plays(const Phone& phone, std::size_t seat) const {
    return holds(phone, seat) || (phone.is_host && (holders[seat].empty() || host_keeps_score));
  }
  // Fails unless the phone may change all that, by playing on or else by mending.
  void require_right(const Phone& phone, const Touched& touched, bool is_move) const;
  // Gives the names of the phone's seats.
  [[nodiscard]] std::vector<std::string> names_of(const Phone& phone) const;

  // A `game` message has a part that is the same for all, and then one for each phone.
  void write_shared(JsonWriter& json) const;
  void write_own(JsonWriter& json, const Phone& phone) const;
};

}  // namespace rollwise::impl::server
