#pragma once
#include <string_view>
#include "rollwise/error.hpp"
namespace rollwise {
std::string_view version();
}
