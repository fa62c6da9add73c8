#pragma once

#include <string>

namespace rollwise::impl::cli {

// Draws a short text as a QR code, two rows of it to a line. A build without qrcodegen gives nothing.
std::string qr_code(const std::string& text);

}  // namespace rollwise::impl::cli
