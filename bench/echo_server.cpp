// The load benchmark's yardstick: the server's own network layer, which here only passes each message on to
// every connection of the same code.
#include <cstdio>
#include <list>
#include <map>

#include "server/network.hpp"

namespace {

using rollwise::impl::server::Listener;
using rollwise::impl::server::Sender;

class Echo final : public Listener {
 public:
  Echo(std::list<Sender>& table, Sender send)
      : table_(table), own_(table.insert(table.end(), std::move(send))) {}
  Echo(const Echo&) = delete;
  Echo& operator=(const Echo&) = delete;
  ~Echo() override { table_.erase(own_); }

  void receive(std::string message, std::function<void()> done) override {
    for (const Sender& send : table_) send(message);
    done();
  }

 private:
  std::list<Sender>& table_;
  std::list<Sender>::iterator own_;
};

}  // namespace

int main() {
  std::map<std::string, std::list<Sender>> tables;
  const auto start = [&](int port) {
    static_cast<void>(std::printf("http://localhost:%d/\n", port));
    static_cast<void>(std::fflush(stdout));
    return [&](const std::string& code, const std::string& /*address*/, Sender send) {
      return std::make_unique<Echo>(tables[code], std::move(send));
    };
  };
  rollwise::impl::server::run_site({}, start, [] {});
}
