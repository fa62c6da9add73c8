#pragma once

#include <vector>

#include "analysis/party/game_length.hpp"

namespace rollwise::impl {

// Whether the stock alone decides who wins the ordinary prizes. Stealing makes it depend on who has them,
// and a lap that the champion starts while prizes are left on when the champion came.
bool has_exact_shares(const TableModel& table);

// The expected number of one ordinary prize for each seat, within `horizon` throws.
std::vector<double> seat_shares(const TableModel& table, int prize, int horizon);

}  // namespace rollwise::impl
