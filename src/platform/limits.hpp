#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace rollwise::impl {

// The cores that this process may use: those that it may run on, within any quota.
int available_threads();

// What long work may take unless told: 4 GB, or three quarters of what the machine, a container or a ulimit
// allows.
std::uint64_t default_memory();

struct ContainerLimits {
  std::optional<int> cores;  // a quota of processor time, rounded up
  std::optional<std::uint64_t> memory;
};

// The tightest limits of this process's control groups, of version 1 or 2, and of those above them. `root` is
// where the file system starts.
ContainerLimits container_limits(const std::string& root = "");

}  // namespace rollwise::impl
