#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

namespace rollwise::impl::server {

// Gives everybody who asks for a name the same thing, for as long as one of them holds it.
template <class Thing>
class Register {
 public:
  template <class... Parts>
  std::shared_ptr<Thing> get(const std::string& name, Parts&&... parts) {
    const std::scoped_lock lock(mutex_);
    if (things_.size() >= sweep_at_) {
      std::erase_if(things_, [](const auto& named) { return named.second.expired(); });
      sweep_at_ = 1024 + 2 * things_.size();
    }
    std::shared_ptr<Thing> thing = things_[name].lock();
    if (!thing) things_[name] = thing = std::make_shared<Thing>(std::forward<Parts>(parts)...);
    return thing;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<Thing>> things_;
  std::size_t sweep_at_ = 1024;
};

}  // namespace rollwise::impl::server
