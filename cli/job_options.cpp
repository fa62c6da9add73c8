#include "job_options.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fstream>

#include "platform/text.hpp"
#include "terminal/progress.hpp"

namespace rollwise::impl::cli {
namespace {

// "512", "512M", "1.5 GB". A bare number is megabytes.
std::uint64_t parse_memory(const std::string& typed) {
  const std::string text = folded(typed);
  double amount = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), amount);
  const std::string_view unit = trim(std::string_view(end));
  const std::size_t power = unit.empty() ? 2 : std::string_view("bkmgt").find(unit[0]);
  const std::string_view rest = unit.substr(unit.empty() ? 0 : 1);
  const bool is_unit =
      power != std::string_view::npos && (rest.empty() || (power > 0 && (rest == "b" || rest == "ib")));
  if (error != std::errc() || !is_unit || !std::isfinite(amount) || amount <= 0) {
    throw UsageError(fmt::format("--max-memory takes a size such as 500M or 8G, not {}", quoted_text(typed)));
  }
  return static_cast<std::uint64_t>(std::min(std::ldexp(amount, 10 * static_cast<int>(power)), 0x1p60));
}

// The library's default, or three quarters of what the machine, its container or a ulimit allows.
std::uint64_t default_memory() {
  auto allowed = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
                 static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
  if (std::uint64_t container = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> container)
    allowed = std::min(allowed, container);
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; ::getrlimit(resource, &limit) == 0)
      allowed = std::min<std::uint64_t>(allowed, limit.rlim_cur);
  }
  return std::min(Job().max_memory, allowed / 4 * 3);
}

}  // namespace

std::vector<Argument> JobOptions::after(std::vector<Argument> arguments) {
  arguments.push_back(threads_.argument());
  arguments.push_back({"--max-memory", "SIZE",
                       "Refuse a job that needs more, such as 500M (default: up to 4G)", &max_memory_});
  arguments.push_back({"--no-cache", "", "Neither read nor write the cache of slow tables", &no_cache_});
  return arguments;
}

Job JobOptions::job() {
  if (const auto folder = TableCache::user_folder(); folder && !no_cache_ && !cache_) cache_.emplace(*folder);
  return {.threads = threads_.count(),
          .max_memory = max_memory_ ? parse_memory(*max_memory_) : default_memory(),
          .progress = show_progress,
          .store = cache_ ? &*cache_ : nullptr};
}

}  // namespace rollwise::impl::cli
