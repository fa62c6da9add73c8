#pragma once

#include <span>

#include "platform/embedded.hpp"

namespace rollwise::impl::server {

// Gives the files of the browser app by their paths. There are none if it had not been built before the
// program.
std::span<const EmbeddedFile> app_files();

}  // namespace rollwise::impl::server
