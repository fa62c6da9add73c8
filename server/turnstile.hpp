#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <utility>

namespace rollwise::impl::server {

// Lets the messages of one address start a few at a time, in their order, so that it cannot keep all the
// rooms' threads busy.
class Turnstile {
 public:
  void enter(std::function<void()> start) {
    std::unique_lock lock(mutex_);
    if (in_work_ == most_in_work) return waiting_.push_back(std::move(start));
    ++in_work_;
    lock.unlock();
    start();
  }

  void leave() {
    std::unique_lock lock(mutex_);
    if (waiting_.empty()) {
      --in_work_;
      return;
    }
    const std::function<void()> start = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    start();
  }

 private:
  static constexpr int most_in_work = 8;

  std::mutex mutex_;
  std::deque<std::function<void()>> waiting_;
  int in_work_ = 0;
};

}  // namespace rollwise::impl::server
