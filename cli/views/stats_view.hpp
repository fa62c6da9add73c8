#pragma once

#include <string>

#include "engine/collection.hpp"

namespace rollwise::impl::cli {

std::string statistics_text(const Statistics& all);

}  // namespace rollwise::impl::cli
