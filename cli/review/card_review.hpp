#pragma once

#include <string>
#include <vector>

#include "platform/job.hpp"
#include "formats/records/record_text.hpp"
#include "review/review_format.hpp"

namespace rollwise::impl::cli {

// One game move by move, or several as each player's trend. With `wait_for_percentile` the optimal
// distribution is computed however long it takes.
void review_cards(std::vector<RecordText> records, ReviewFormat format, const Job& job,
                  bool wait_for_percentile);

}  // namespace rollwise::impl::cli
