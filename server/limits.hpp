#pragma once

#include <cstddef>
#include <cstdint>

// The server's limits. docs/live.md states them.
namespace rollwise::impl::server {

inline constexpr std::size_t max_message_bytes = std::size_t{128} << 10;
inline constexpr std::size_t max_live_record_bytes = std::size_t{100} << 10;
// A party's page is sent every table at once. A client that has more than this waiting is dropped.
inline constexpr std::size_t max_unsent_bytes = std::size_t{4} << 20;

inline constexpr int max_connections = 10'000;
inline constexpr int max_connections_of_address = 1000;
inline constexpr std::size_t max_connections_of_room = 500;
inline constexpr std::int64_t max_rooms = 100'000;
inline constexpr int max_party_tables = 100;  // Their champions must fit one final.

// Each of the server's two engines keeps its bots' tables in this much memory.
inline constexpr std::uint64_t bot_memory = std::uint64_t{1} << 30;

// Says how much of something may be used at once, and how fast that comes back.
struct Rate {
  double burst;
  double each_second;
};

inline constexpr Rate messages_of_connection{400, 50};
// The rest are for one address, behind which a whole party may sit.
inline constexpr Rate wrong_codes{60, 0.1};
inline constexpr Rate new_rooms{200, 200.0 / 3600};
inline constexpr Rate seconds_of_work{20, 0.25};
inline constexpr Rate seconds_of_bots{300, 0.25};

}  // namespace rollwise::impl::server
