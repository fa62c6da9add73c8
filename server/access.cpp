#include "server/access.hpp"

#include <algorithm>
#include <array>

#include "platform/text.hpp"

namespace rollwise::impl::server {
namespace {

std::string without_port(std::string_view host) {
  return folded(host.substr(0, host.ends_with(']') ? host.size() : host.rfind(':')));
}

}  // namespace

bool is_named(std::string_view host, std::span<const std::string> names) {
  return std::any_of(names.begin(), names.end(),
                     [&](const std::string& name) { return without_port(name) == without_port(host); });
}

bool is_private_host(std::string_view host) {
  constexpr std::array endings{".localhost", ".local", ".lan", ".home.arpa", ".internal", ".test"};
  const std::string name = without_port(host);
  const bool is_address = name.starts_with('[') || name.find_first_not_of("0123456789.") == std::string::npos;
  return !name.empty() && (is_address || name.find('.') == std::string::npos ||
                           std::any_of(endings.begin(), endings.end(),
                                       [&](const char* ending) { return name.ends_with(ending); }));
}

bool is_own_origin(std::string_view origin, std::string_view host) {
  const std::string page = folded(origin);
  return page.empty() || page == "http://" + folded(host) || page == "https://" + folded(host);
}

}  // namespace rollwise::impl::server
