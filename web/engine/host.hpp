#pragma once

#include "platform/job.hpp"

namespace rollwise::impl::web {

// Long work as a browser allows it: one thread, a phone's memory, and tables kept in IndexedDB.
const Job& browser_job();

}  // namespace rollwise::impl::web
