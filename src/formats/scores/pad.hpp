#pragma once

#include <optional>

#include "formats/scores/labels.hpp"

namespace rollwise::impl::scores {

// A pad for a card of columns has a row for each box, under the columns' names, and players side by side:
//
//          Red                Blue                          Red  Blue
//          Down  Free  Up     Down  Free  Up        down.ones  3     1
//   Ones   3     2     4      1     3     3    ->   free.ones  2     3
//
// This unfolds it into a list of every box, which the layouts can read. Of the sums it keeps the bonus and
// the total. It gives nothing for a sheet that is no such pad.
std::optional<Cells> unfolded_pad(const Cells& cells, const Labels& labels);

}  // namespace rollwise::impl::scores
