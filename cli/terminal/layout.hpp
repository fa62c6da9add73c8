#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "terminal/console.hpp"

namespace rollwise::impl::cli {

// Columns lined up by their width on screen, so that Chinese and styled cells fit.
class Grid {
 public:
  // `alignment` has 'l' or 'r' for each column; the last letter serves any further columns.
  explicit Grid(std::string alignment, std::vector<std::string> headings = {});

  void add(std::vector<std::string> cells) { rows_.push_back(std::move(cells)); }
  [[nodiscard]] std::string text() const;

 private:
  std::string alignment_;
  std::vector<std::vector<std::string>> rows_;
};

// "12.35%", with more digits where a chance would otherwise look like 0 or 100.
std::string percent(double chance);
// "1 in 21.7"
std::string one_in(double chance);
// `chances[i]` is the chance of the value `first + i`. Thin tails are gathered into the end bars.
std::string histogram(std::int64_t first, std::span<const double> chances);
// Broken at spaces to fit a terminal, less `indent` columns, with a line end.
std::string wrapped(std::string_view sentence, int indent = 0);

template <class... Parts>
void say(const Parts&... parts) {
  write_output(wrapped(worded(parts...)));
}

}  // namespace rollwise::impl::cli
