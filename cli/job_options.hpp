#pragma once

#include <optional>
#include <vector>

#include "shared_options.hpp"
#include "platform/table_cache.hpp"

namespace rollwise::impl::cli {

// --threads, --max-memory and --no-cache, for the commands that solve.
class JobOptions {
 public:
  // `arguments`, then these three.
  std::vector<Argument> after(std::vector<Argument> arguments);
  // Shows progress on a terminal. This object must outlive the job.
  Job job();

 private:
  ThreadsOption threads_;
  std::optional<std::string> max_memory_;
  bool no_cache_ = false;
  std::optional<TableCache> cache_;
};

}  // namespace rollwise::impl::cli
