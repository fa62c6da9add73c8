#include "server/hub.hpp"

#include <sys/resource.h>

#include <ctime>
#include <utility>

// Boost 1.74 uses <utility> without including it, so it comes after that.
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/thread_pool.hpp>

#include "server/register.hpp"
#include "server/room.hpp"
#include "server/turnstile.hpp"

namespace rollwise::impl::server {
namespace {

namespace asio = boost::asio;
using Strand = asio::strand<asio::thread_pool::executor_type>;

// Most of these wait for the disk, and all that wait together share one write.
constexpr int room_threads = 48;
constexpr int bot_threads = 16;

double seconds_used_by_thread() {
  timespec used{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return static_cast<double>(used.tv_sec) + 1e-9 * static_cast<double>(used.tv_nsec);
}

// Charges an address with the processor time that this thread takes until the end of the scope.
class Bill {
 public:
  Bill(Allowances& allowances, std::string address) : allowances_(allowances), address_(std::move(address)) {}
  Bill(const Bill&) = delete;
  Bill& operator=(const Bill&) = delete;
  ~Bill() { allowances_.spend(address_, seconds_used_by_thread() - start_); }

 private:
  Allowances& allowances_;
  std::string address_;
  double start_ = seconds_used_by_thread();
};

// This is long enough to follow one bot's dice. Several share it, so that a round stays short.
std::chrono::milliseconds pause_before(const Game& game) {
  return std::chrono::milliseconds(800) / header_of(game).bots.size();
}

}  // namespace

// A room stays in memory while a connection or a task holds it.
struct OpenRoom {
  OpenRoom(House& house, const std::string& code, asio::thread_pool& threads)
      : room(house, code), strand(threads.get_executor()) {}

  Room room;
  Strand strand;
  bool has_bot_at_work = false;
};

class Hub::Workers {
 public:
  explicit Workers(const std::string& folder)
      : store_(folder),
        house_{store_, {Engine({.max_memory = bot_memory}), Engine({.max_memory = bot_memory})}} {}

  Service service(std::string lan_link) {
    house_.lan_link = std::move(lan_link);
    return [this](const std::string& code, const std::string& address, Sender send) {
      return std::make_unique<Visit>(*this, rooms_.get(code, house_, code, threads_),
                                     turnstiles_.get(address),
                                     std::make_shared<Guest>(Guest{address, std::move(send)}));
    };
  }

  void close() { store_.close(); }

 private:
  class Visit final : public Listener {
   public:
    Visit(Workers& workers, std::shared_ptr<OpenRoom> open, std::shared_ptr<Turnstile> turnstile,
          std::shared_ptr<Guest> guest)
        : workers_(workers),
          open_(std::move(open)),
          turnstile_(std::move(turnstile)),
          guest_(std::move(guest)) {}
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit() override {
      asio::post(open_->strand, [open = open_, guest = guest_] { open->room.leave(*guest); });
    }

    // `done` holds the connection, which holds this visit.
    void receive(std::string message, std::function<void()> done) override {
      auto work = [this, message = std::move(message), done = std::move(done),
                   is_in_time = messages_.take()] {
        workers_.answer(open_, *guest_, message, is_in_time);
        turnstile_->leave();
        done();
      };
      turnstile_->enter([open = open_, work = std::move(work)] { asio::post(open->strand, work); });
    }

   private:
    Workers& workers_;
    std::shared_ptr<OpenRoom> open_;
    std::shared_ptr<Turnstile> turnstile_;
    std::shared_ptr<Guest> guest_;
    Allowance messages_{messages_of_connection};
  };

  void answer(const std::shared_ptr<OpenRoom>& open, Guest& guest, const std::string& message,
              bool is_in_time) {
    const bool may_work = is_in_time && work_.has_some(guest.address);
    const Bill bill(work_, guest.address);
    open->room.receive(guest, message, may_work);
    wake_bot(open, std::chrono::seconds(0));
  }

  // Runs on the room's strand. It has the bot that is to move take one step, and then looks again.
  void wake_bot(const std::shared_ptr<OpenRoom>& open, std::chrono::seconds rest) {
    std::optional<Room::BotTurn> turn = open->has_bot_at_work ? std::nullopt : open->room.bot_turn();
    if (!turn) return;
    open->has_bot_at_work = true;
    // Bots of one solver would only wait for its lock, each on a thread that another game could use.
    const GameHeader& header = header_of(turn->game);
    auto lane = lanes_.get((header.level == Level::champion ? "+" : "-") + header.rules.flattened(),
                           bots_.get_executor());
    auto timer = std::make_shared<asio::steady_timer>(*lane, rest + pause_before(turn->game));
    timer->async_wait([this, open, lane, timer, turn = *std::move(turn)](auto /*error*/) mutable {
      std::optional<Failure> fault = think(turn);
      asio::post(open->strand, [this, open, turn = std::move(turn), fault = std::move(fault)]() mutable {
        try {
          if (!fault) open->room.take_bot_move(std::move(turn));
        } catch (const Failure& error) {
          fault = error;
        }
        if (fault) open->room.tell_all(*fault);
        open->has_bot_at_work = false;
        wake_bot(open, std::chrono::seconds(fault ? 10 : 0));
      });
    });
  }

  std::optional<Failure> think(Room::BotTurn& turn) {
    constexpr int lowest_priority = 19;
    // On Linux each thread has a priority of its own, and 0 stands for this one.
    ::setpriority(PRIO_PROCESS, 0, lowest_priority);
    if (!bot_work_.has_some(turn.address)) return Failure(Message("live.bots-rest"));
    const Bill bill(bot_work_, turn.address);
    try {
      std::visit([](auto& session) { session.advance_bots(Pace::one_step); }, turn.game);
      return std::nullopt;
    } catch (const Failure& error) {
      return error;
    } catch (const std::bad_alloc&) {
      return Failure(Message("job.no-memory"));
    }
  }

  Store store_;
  House house_;
  Allowances work_{seconds_of_work};
  Allowances bot_work_{seconds_of_bots};
  Register<OpenRoom> rooms_;
  Register<Turnstile> turnstiles_;
  Register<Strand> lanes_;
  asio::thread_pool threads_{room_threads};
  asio::thread_pool bots_{bot_threads};
};

Hub::Hub(const std::string& folder) : workers_(std::make_unique<Workers>(folder)) {}

Hub::~Hub() = default;

Service Hub::service(std::string lan_link) {
  return workers_->service(std::move(lan_link));
}

void Hub::close() {
  workers_->close();
}

}  // namespace rollwise::impl::server
