#pragma once

#include <string>

namespace rollwise::impl::testing {

// The first byte picks a kind of room. Each line after it is a message, whose first byte picks who sends it.
void check_messages(const std::string& bytes);

}  // namespace rollwise::impl::testing
