#include "server/secrets.hpp"

#include <sodium/randombytes.h>

#include "platform/sha256.hpp"

namespace rollwise::impl::server {
namespace {

constexpr std::size_t token_length = 32;

}  // namespace

bool is_room_code(std::string_view text) {
  constexpr std::size_t length = 8;
  return text.size() == length && text.find_first_not_of("BCDFGHJKMNPQRSTVWXZ23456789") == std::string::npos;
}

std::string read_token(const JsonValue& value) {
  std::string token = value.is_text() ? value.text() : "";
  if (token.size() != token_length || token.find_first_not_of("0123456789abcdef") != std::string::npos)
    fail("live.bad-token", value.key(), token_length);
  return token;
}

std::string hash_of(std::string_view token) {
  return hex_of(sha256(token));
}

std::string captains_token(const std::string& hosts_token, int table) {
  return hash_of(hosts_token + " table " + std::to_string(table)).substr(0, token_length);
}

std::string new_secret() {
  Digest bytes;
  randombytes_buf(bytes.data(), bytes.size());
  return hex_of(bytes);
}

}  // namespace rollwise::impl::server
