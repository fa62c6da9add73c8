#pragma once

#include <string>
#include <string_view>

#include "engine/protocol.hpp"

namespace rollwise::impl::server {

// Says whether the text can name a room. Codes have no vowels, and nothing that is mistaken for another sign.
bool is_room_code(std::string_view text);

// Reads a token, which its phone has made up. It fails for one that is too short to be unguessable.
std::string read_token(const JsonValue& value);
// Only this is kept of a token.
std::string hash_of(std::string_view token);
// A captain's token follows from the host's, so the host can print it again though the server keeps neither.
std::string captains_token(const std::string& hosts_token, int table);

std::string new_secret();

}  // namespace rollwise::impl::server
