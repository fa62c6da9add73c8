#pragma once

#include <string>

#include "analysis/party/event.hpp"
#include "platform/language.hpp"

namespace rollwise::impl {

// A row for each player of each table, and a column for each prize.
std::string event_csv(const Event& event, const Language& language);

}  // namespace rollwise::impl
