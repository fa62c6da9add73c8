#include "rollwise/rollwise.hpp"
namespace rollwise {
std::string_view version() {
  return ROLLWISE_VERSION;
}
}  // namespace rollwise
