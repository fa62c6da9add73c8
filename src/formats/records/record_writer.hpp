#pragma once

#include <span>
#include <string>

#include "core/game/game_header.hpp"

namespace rollwise::impl {

// Each of `move_lines` is whole, name included, with no line end.
std::string write_record_text(const GameHeader& header, std::span<const std::string> move_lines);

}  // namespace rollwise::impl
