#pragma once

#include <span>
#include <string>
#include <string_view>

// Decides from a request's headers whether it is meant for this server.
namespace rollwise::impl::server {

// Says whether a `Host` header has one of these names, whatever its port.
bool is_named(std::string_view host, std::span<const std::string> names);
// Says whether it has an IP address, or a name that no public name server can give out. Another site could
// point any other name at this machine, and its pages would then count as the server's own.
bool is_private_host(std::string_view host);
// A program sends no `Origin`. A browser sends that of the page, which must be the server's.
bool is_own_origin(std::string_view origin, std::string_view host);

}  // namespace rollwise::impl::server
