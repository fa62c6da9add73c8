#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

#include "server/limits.hpp"

namespace rollwise::impl::server {

// A token bucket. It may be overdrawn, since the cost of work is known only afterwards.
class Allowance {
 public:
  explicit Allowance(Rate rate) : rate_(rate), left_(rate.burst) {}

  double left();
  void spend(double amount) { left_ = left() - amount; }
  // Spends one, if there is one.
  bool take();

 private:
  Rate rate_;
  double left_;
  std::chrono::steady_clock::time_point counted_ = std::chrono::steady_clock::now();
};

// Keeps one `Allowance` for each address. Any thread may use it.
class Allowances {
 public:
  explicit Allowances(Rate rate) : rate_(rate) {}

  bool has_some(const std::string& address);
  bool take(const std::string& address);
  void spend(const std::string& address, double amount);

 private:
  Allowance& of(const std::string& address);

  Rate rate_;
  std::mutex mutex_;
  std::map<std::string, Allowance> by_address_;
  std::size_t sweep_at_ = 1024;
};

}  // namespace rollwise::impl::server
