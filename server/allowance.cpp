#include "server/allowance.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl::server {

double Allowance::left() {
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<double> passed = now - std::exchange(counted_, now);
  return left_ = std::min(rate_.burst, left_ + passed.count() * rate_.each_second);
}

bool Allowance::take() {
  if (left() < 1) return false;
  --left_;
  return true;
}

Allowance& Allowances::of(const std::string& address) {
  // A full allowance is as good as a new one, so those are forgotten from time to time.
  if (by_address_.size() >= sweep_at_) {
    std::erase_if(by_address_, [&](auto known) { return known.second.left() >= rate_.burst; });
    sweep_at_ = 1024 + 2 * by_address_.size();
  }
  return by_address_.try_emplace(address, rate_).first->second;
}

bool Allowances::has_some(const std::string& address) {
  const std::scoped_lock lock(mutex_);
  return of(address).left() > 0;
}

bool Allowances::take(const std::string& address) {
  const std::scoped_lock lock(mutex_);
  return of(address).take();
}

void Allowances::spend(const std::string& address, double amount) {
  const std::scoped_lock lock(mutex_);
  of(address).spend(amount);
}

}  // namespace rollwise::impl::server
