#include "server/network.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <deque>
#include <map>
#include <optional>
#include <utility>

// Boost 1.74 uses <utility> without including it, so it comes after that.
#include <boost/asio/ip/network_v6.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "platform/error.hpp"
#include "platform/text.hpp"
#include "server/access.hpp"
#include "server/limits.hpp"
#include "server/secrets.hpp"

namespace rollwise::impl::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;
using Socket = asio::basic_stream_socket<Tcp, asio::io_context::executor_type>;
using HttpRequest = http::request<http::empty_body>;
using HttpResponse = http::response<http::span_body<const char>>;

std::string_view view_of(beast::string_view text) {
  return {text.data(), text.size()};
}

// Holds what the connections share. All of them live on one thread.
struct Front {
  const Site& site;
  Service service;
  int most_connections;
  std::map<std::string, int> connections;  // They are counted by address, and all together under "".
};

// Counts one connection for as long as it lives.
class Counted {
 public:
  Counted(Front& front, std::string address) : counts_(front.connections), address_(std::move(address)) {
    ++counts_[address_];
  }
  Counted(const Counted&) = delete;
  Counted& operator=(const Counted&) = delete;
  ~Counted() {
    if (--counts_[address_] == 0) counts_.erase(address_);
  }

  [[nodiscard]] int count() const { return counts_.at(address_); }

 private:
  std::map<std::string, int>& counts_;
  std::string address_;
};

class LiveConnection : public std::enable_shared_from_this<LiveConnection> {
 public:
  LiveConnection(Socket socket, Front& front, const std::string& address)
      : stream_(std::move(socket)), of_all_(front, ""), of_address_(front, address) {}

  void start(const HttpRequest& request, const Service& service, const std::string& code,
             const std::string& address) {
    // A phone that has gone to sleep answers no ping, and is dropped.
    stream_.set_option(
        beast::websocket::stream_base::timeout{std::chrono::seconds(15), std::chrono::seconds(90), true});
    stream_.read_message_max(max_message_bytes);
    stream_.auto_fragment(false);
    listener_ =
        service(code, address, [weak = weak_from_this(), thread = stream_.get_executor()](std::string text) {
          asio::post(thread, [weak, text = std::move(text)]() mutable {
            if (const auto self = weak.lock()) self->send(std::move(text));
          });
        });
    stream_.async_accept(request, [self = shared_from_this()](beast::error_code error) {
      if (!error) self->read();
    });
  }

 private:
  // NOLINTBEGIN(misc-no-recursion): each step only asks for the next, and returns.
  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](beast::error_code error, std::size_t) {
      if (error) return self->drop();
      std::string message = beast::buffers_to_string(self->buffer_.data());
      self->buffer_ = {};
      // The connection must end on this thread, so the other hands its share back.
      self->listener_->receive(std::move(message),
                               [kept = std::make_shared<decltype(self->shared_from_this())>(self)] {
                                 auto thread = (*kept)->stream_.get_executor();
                                 asio::post(thread, [back = std::move(*kept)] { back->read(); });
                               });
    });
  }

  void send(std::string text) {
    unsent_bytes_ += text.size();
    if (unsent_bytes_ > max_unsent_bytes) return drop();
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) write();
  }

  void write() {
    stream_.async_write(asio::buffer(unsent_.front()),
                        [self = shared_from_this()](beast::error_code error, std::size_t) {
                          if (error) return self->drop();
                          self->unsent_bytes_ -= self->unsent_.front().size();
                          self->unsent_.pop_front();
                          if (!self->unsent_.empty()) self->write();
                        });
  }
  // NOLINTEND(misc-no-recursion)

  void drop() { beast::close_socket(stream_.next_layer()); }

  beast::websocket::stream<Socket, false> stream_;
  Counted of_all_;
  Counted of_address_;
  beast::flat_buffer buffer_;
  std::deque<std::string> unsent_;
  std::size_t unsent_bytes_ = 0;
  std::unique_ptr<Listener> listener_;
};

const char* type_of(std::string_view name) {
  static const std::map<std::string_view, const char*> types{{"css", "text/css"},
                                                             {"html", "text/html; charset=utf-8"},
                                                             {"js", "text/javascript"},
                                                             {"json", "application/json"},
                                                             {"png", "image/png"},
                                                             {"svg", "image/svg+xml"},
                                                             {"txt", "text/plain; charset=utf-8"},
                                                             {"wasm", "application/wasm"}};
  const auto found = types.find(name.substr(name.rfind('.') + 1));
  return found == types.end() ? "application/octet-stream" : found->second;
}

HttpResponse response_of(http::status status, std::string_view body, const char* type = "text/plain") {
  HttpResponse response(status, 11, http::span_body<const char>::value_type(body.data(), body.size()));
  response.set(http::field::content_type, type);
  // The page states the rest of its policy itself, as it must on a static host.
  response.set("Content-Security-Policy", "frame-ancestors 'none'");
  response.set("Referrer-Policy", "no-referrer");
  response.set("X-Content-Type-Options", "nosniff");
  response.set(http::field::cache_control, "no-cache");
  response.prepare_payload();
  return response;
}

// Only what the build has put into the program can be found, so no path leads to the disk.
HttpResponse file_response(std::span<const EmbeddedFile> files, std::string_view path,
                           const HttpRequest& request) {
  const auto find = [&](const std::string& name) {
    return std::find_if(files.begin(), files.end(),
                        [&](const EmbeddedFile& file) { return file.name == name; });
  };
  const std::string name = path == "/" ? "index.html" : std::string(path.substr(1));
  const auto plain = find(name);
  if (plain == files.end()) return response_of(http::status::not_found, "Rollwise has no such page.\n");
  const auto packed =
      http::ext_list(request[http::field::accept_encoding]).exists("gzip") ? find(name + ".gz") : files.end();
  HttpResponse response =
      response_of(http::status::ok, (packed == files.end() ? plain : packed)->text, type_of(name));
  if (packed != files.end()) response.set(http::field::content_encoding, "gzip");
  response.set(http::field::vary, "Accept-Encoding");
  // An asset's name holds its hash.
  if (name.starts_with("assets/")) response.set(http::field::cache_control, "max-age=31536000, immutable");
  return response;
}

// One subscriber has a whole /64 of IPv6 addresses.
std::string subscriber_of(const asio::ip::address& address) {
  if (address.is_v4() || address.to_v6().is_v4_mapped()) return address.to_string();
  constexpr unsigned short prefix = 64;
  return asio::ip::network_v6(address.to_v6(), prefix).canonical().to_string();
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Socket socket, Front& front, const asio::ip::address& peer)
      : socket_(std::move(socket)),
        timer_(socket_.get_executor()),
        front_(front),
        peer_(peer),
        of_all_(front, ""),
        of_address_(front, "http " + subscriber_of(peer)) {}

  void start() {
    if (of_all_.count() <= front_.most_connections && of_address_.count() <= max_connections_of_address)
      read();
  }

 private:
  void allow(std::chrono::seconds time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](beast::error_code error) {
      if (const auto self = weak.lock(); self && !error) beast::close_socket(self->socket_);
    });
  }

  // NOLINTBEGIN(misc-no-recursion): each step only asks for the next, and returns.
  void read() {
    allow(std::chrono::seconds(15));
    request_ = {};
    http::async_read(socket_, buffer_, request_,
                     [self = shared_from_this()](beast::error_code error, std::size_t) {
                       if (!error) self->respond();
                     });
  }

  void respond() {
    std::optional<HttpResponse> response = answer();
    if (!response) return;
    response_ = *std::move(response);
    response_.keep_alive(request_.keep_alive());
    if (request_.method() == http::verb::head) response_.body() = {};
    allow(std::chrono::seconds(120));
    http::async_write(socket_, response_, [self = shared_from_this()](beast::error_code error, std::size_t) {
      if (!error && self->response_.keep_alive()) self->read();
    });
  }
  // NOLINTEND(misc-no-recursion)

  // Gives nothing if the connection has become a WebSocket.
  std::optional<HttpResponse> answer() {
    const std::string_view host = view_of(request_[http::field::host]);
    if (!is_named(host, front_.site.names) && !is_private_host(host))
      return response_of(http::status::forbidden,
                         "This server does not go by that name. Start it with --name NAME.\n");
    if (request_.method() != http::verb::get && request_.method() != http::verb::head)
      return response_of(http::status::method_not_allowed, "Rollwise takes only GET and HEAD.\n");
    const std::string_view target = view_of(request_.target());
    const std::string_view path = target.substr(0, target.find('?'));
    if (!path.starts_with('/')) return response_of(http::status::bad_request, "A path starts with /.\n");
    if (!beast::websocket::is_upgrade(request_)) return file_response(front_.site.files, path, request_);

    constexpr std::string_view live = "/live/";
    if (!is_own_origin(view_of(request_[http::field::origin]), host))
      return response_of(http::status::forbidden, "Only this server's own pages may connect.\n");
    if (!path.starts_with(live) || !is_room_code(path.substr(live.size())))
      return response_of(http::status::not_found, "A live game is at /live/CODE.\n");
    const std::string address = subscriber_of(client());
    if (const auto known = front_.connections.find(address);
        known != front_.connections.end() && known->second >= max_connections_of_address)
      return response_of(http::status::too_many_requests, "This address has too many connections.\n");
    std::make_shared<LiveConnection>(std::move(socket_), front_, address)
        ->start(request_, front_.service, std::string(path.substr(live.size())), address);
    return std::nullopt;
  }

  // Only a proxy on this machine is believed, and only for the address that it has added itself: the last.
  [[nodiscard]] asio::ip::address client() const {
    if (front_.site.names.empty() || !peer_.is_loopback()) return peer_;
    std::string_view list;
    for (auto [field, end] = request_.equal_range("X-Forwarded-For"); field != end; ++field)
      list = view_of(field->value());
    beast::error_code error;
    const auto address = asio::ip::make_address(std::string(trim(list.substr(list.rfind(',') + 1))), error);
    return error ? peer_ : address;
  }

  Socket socket_;
  asio::steady_timer timer_;
  Front& front_;
  asio::ip::address peer_;
  Counted of_all_;
  Counted of_address_;
  beast::flat_buffer buffer_;
  HttpRequest request_;
  HttpResponse response_;
};

// NOLINTNEXTLINE(misc-no-recursion): it only asks for the next connection, and returns.
void accept_next(Tcp::acceptor& acceptor, asio::io_context& thread, Front& front) {
  acceptor.async_accept(thread, [&](beast::error_code error, Socket socket) {
    // NOLINTNEXTLINE(bugprone-unused-return-value,cert-err33-c): newer Boosts give only `error`.
    if (!error) socket.set_option(Tcp::no_delay(true), error);
    const Tcp::endpoint peer = error ? Tcp::endpoint() : socket.remote_endpoint(error);
    if (!error) std::make_shared<HttpConnection>(std::move(socket), front, peer.address())->start();
    accept_next(acceptor, thread, front);
  });
}

// Takes as many descriptors as the system allows, and leaves some of them for the database.
int connections_allowed() {
  constexpr rlim_t spare = 64;
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min(files.rlim_max, max_connections + spare);
  ::setrlimit(RLIMIT_NOFILE, &files);
  return static_cast<int>(files.rlim_cur - spare);
}

}  // namespace

void run_site(const Site& site, const std::function<Service(int port)>& start,
              const std::function<void()>& finish) {
  asio::io_context thread;
  Tcp::acceptor acceptor(thread);
  const auto address = site.is_on_lan ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback();
  beast::error_code error;
  acceptor.open(Tcp::v4());
  acceptor.set_option(Tcp::acceptor::reuse_address(true));
  // NOLINTNEXTLINE(bugprone-unused-return-value,cert-err33-c): newer Boosts give only `error`.
  acceptor.bind({address, static_cast<unsigned short>(site.port)}, error);
  if (error) fail("live.no-port", site.port, error.message());
  acceptor.listen();
  asio::signal_set signals(thread, SIGINT, SIGTERM);
  signals.async_wait([&](beast::error_code, int) { thread.stop(); });
  Front front{site, start(acceptor.local_endpoint().port()), connections_allowed()};
  accept_next(acceptor, thread, front);
  thread.run();
  finish();
  // Every move is on disk already, so nothing is gained by waiting for bots that are thinking.
  std::_Exit(0);
}

std::vector<std::string> lan_addresses() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> list(first, ::freeifaddrs);
  std::vector<std::string> addresses;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    const bool is_in_use = (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!is_in_use || one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    const in_addr_t number = reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr.s_addr;
    addresses.push_back(asio::ip::address_v4(ntohl(number)).to_string());
  }
  return addresses;
}

}  // namespace rollwise::impl::server
