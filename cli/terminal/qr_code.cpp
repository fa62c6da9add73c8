#include "terminal/qr_code.hpp"

#ifdef ROLLWISE_QR_CODES
#include <qrcodegen.h>
#endif

#include <array>
#include <cstdint>

#include "terminal/console.hpp"

namespace rollwise::impl::cli {

std::string qr_code([[maybe_unused]] const std::string& text) {
  std::string lines;
#ifdef ROLLWISE_QR_CODES
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> code{};
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
  if (!qrcodegen_encodeText(text.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW,
                            qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
    return lines;
  constexpr int margin = 4;
  const int end = qrcodegen_getSize(code.data()) + margin;
  const auto dark = [&](int x, int y) { return qrcodegen_getModule(code.data(), x, y) ? 1 : 0; };
  // Cameras expect black on white, whatever the terminal's own colours are.
  const bool has_colours = takes_escape_codes(Stream::output);
  for (int y = -margin; y < end; y += 2) {
    if (has_colours) lines += "\x1b[30;107m";
    for (int x = -margin; x < end; ++x)
      lines += std::array{" ", "▀", "▄", "█"}[dark(x, y) + 2 * dark(x, y + 1)];
    lines += has_colours ? "\x1b[0m\n" : "\n";
  }
#endif
  return lines;
}

}  // namespace rollwise::impl::cli
