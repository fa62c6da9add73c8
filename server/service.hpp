#pragma once

#include <functional>
#include <memory>
#include <string>

namespace rollwise::impl::server {

// Hears the messages of one WebSocket connection, and is destroyed when that has closed.
class Listener {
 public:
  virtual ~Listener() = default;
  // The next message is not read until `done` has been called, which any thread may do.
  virtual void receive(std::string message, std::function<void()> done) = 0;
};

// Sends a message on one connection. Any thread may call it, and it never waits.
using Sender = std::function<void(std::string)>;

// Takes a connection from an address to the room of a code.
using Service = std::function<std::unique_ptr<Listener>(const std::string& code, const std::string& address,
                                                        Sender send)>;

}  // namespace rollwise::impl::server
