#pragma once

#include <memory>
#include <string>

#include "server/service.hpp"

namespace rollwise::impl::server {

// Runs the rooms of a data folder. Each room does one thing at a time, on any of many threads, so a room that
// waits for the disk or has much to do holds up no other. Bots think on threads of their own, at a low
// priority.
class Hub {
 public:
  explicit Hub(const std::string& folder);
  ~Hub();
  Hub(const Hub&) = delete;
  Hub& operator=(const Hub&) = delete;

  // `lan_link` is the server's address for other phones, if it has one.
  Service service(std::string lan_link);
  // Leaves all that is saved in the one file of the database, for a process that is about to end.
  void close();

 private:
  class Workers;
  std::unique_ptr<Workers> workers_;
};

}  // namespace rollwise::impl::server
