#pragma once

#include "base/job.hpp"

namespace rollwise::web {

// Long work as a browser allows it: one thread, a phone's memory, and tables kept in IndexedDB.
const Job& browser_job();

}  // namespace rollwise::web
