// Debian has libsodium for its own processors only, so the host hashes.
#include "platform/sha256.hpp"

// Defined in host.js.
extern "C" void host_sha256(const char* bytes, std::size_t size, std::uint8_t* digest);

rollwise::impl::Digest rollwise::impl::sha256(std::string_view bytes) {
  Digest digest;
  host_sha256(bytes.data(), bytes.size(), digest.data());
  return digest;
}
