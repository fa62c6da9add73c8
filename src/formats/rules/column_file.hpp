#pragma once

#include "core/rules/card_spec.hpp"
#include "formats/rules/setting.hpp"

namespace rollwise::impl {

// Of two keys that clash, this gives the one to blame: a house rule's own, and not one that it inherits.
const Place& own_place(const Setting& file, const Setting& one, const Setting& other);

// These read `[[column]]` before the boxes, and `[spread]` after them.
void read_columns(const Setting& file, CardSpec& spec);
void read_spread(const Setting& file, CardSpec& spec);

}  // namespace rollwise::impl
