#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "platform/embedded.hpp"
#include "server/service.hpp"

namespace rollwise::impl::server {

struct Site {
  int port = 0;  // With 0 the system picks one.
  bool is_on_lan = false;
  std::vector<std::string> names;       // A proxy passes on requests for these.
  std::span<const EmbeddedFile> files;  // Beside a file there may be its compressed form, as NAME.gz.
};

// Serves the files over HTTP, and WebSockets at /live/CODE, on the calling thread. Once it is listening it
// calls `start` with the port. On SIGINT or SIGTERM it calls `finish` and ends the process.
[[noreturn]] void run_site(const Site& site, const std::function<Service(int port)>& start,
                           const std::function<void()>& finish);

// Gives this machine's IPv4 addresses on its networks.
std::vector<std::string> lan_addresses();

}  // namespace rollwise::impl::server
