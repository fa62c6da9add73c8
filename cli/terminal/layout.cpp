#include "terminal/layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "platform/text.hpp"

namespace rollwise::impl::cli {
namespace {

int visible_width(std::string cell) {
  for (std::size_t start = cell.find('\x1b'); start != std::string::npos; start = cell.find('\x1b', start)) {
    cell.erase(start, cell.find('m', start) - start + 1);
  }
  return display_width(cell);
}

// 1, 2 or 5 times a power of ten.
std::int64_t bar_step(std::int64_t span) {
  constexpr std::int64_t most_bars = 26;
  for (std::int64_t power = 1;; power *= 10) {
    for (const int lead : {1, 2, 5}) {
      if (span < lead * power * most_bars) return lead * power;
    }
  }
}

}  // namespace

Grid::Grid(std::string alignment, std::vector<std::string> headings) : alignment_(std::move(alignment)) {
  for (std::string& heading : headings) heading = heading.empty() ? "" : styled(Style::bold, heading);
  if (!headings.empty()) add(std::move(headings));
}

std::string Grid::text() const {
  std::vector<int> widths;
  for (const auto& row : rows_) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], visible_width(row[column]));
    }
  }
  std::string text;
  for (const auto& row : rows_) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (widths[column] == 0) continue;
      const std::string padding(static_cast<std::size_t>(widths[column] - visible_width(row[column])), ' ');
      const bool right = alignment_[std::min(column, alignment_.size() - 1)] == 'r';
      line += (right ? padding + row[column] : row[column] + padding) + "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string percent(double chance) {
  constexpr double finest = 1e-12;
  const double to_edge = std::min(chance, 1 - chance);
  if (chance > 0 && chance < finest) return figures("{:.1e}%", 100 * chance);
  const bool near_edge = to_edge >= finest && to_edge < 0.0001;
  return figures("{:.{}f}%", 100 * chance,
                 near_edge ? 1 - static_cast<int>(std::floor(std::log10(100 * to_edge))) : 2);
}

std::string one_in(double chance) {
  if (chance <= 0) return worded("cli.chart.never");
  const double odds = 1 / chance;
  return odds < 100 ? worded("cli.chart.one-in", odds) : worded("cli.chart.one-in-many", std::llround(odds));
}

std::string histogram(std::int64_t first, std::span<const double> chances) {
  constexpr double thin_tail = 0.002;
  constexpr double longest_bar = 48;
  if (chances.empty()) return {};
  std::int64_t low = 0;
  std::int64_t high = std::ssize(chances) - 1;
  for (double tail = chances[low]; tail < thin_tail && low < high;) tail += chances[++low];
  for (double tail = chances[high]; tail < thin_tail && low < high;) tail += chances[--high];
  const std::int64_t step = bar_step(high - low);
  const std::int64_t first_bar = (first + low) / step;
  const std::int64_t last_bar = (first + high) / step;

  std::vector<double> bars(static_cast<std::size_t>(last_bar - first_bar + 1));
  std::array<bool, 2> gathers{};
  for (std::int64_t i = 0; i < std::ssize(chances); ++i) {
    const std::int64_t bar = (first + i) / step;
    bars[std::clamp(bar, first_bar, last_bar) - first_bar] += chances[i];
    if (chances[i] > 0 && (bar < first_bar || bar > last_bar)) gathers[bar < first_bar ? 0 : 1] = true;
  }
  const double tallest = *std::max_element(bars.begin(), bars.end());
  Grid table("rrl");
  for (std::int64_t bar = first_bar; bar <= last_bar; ++bar) {
    const std::int64_t from = bar * step;
    std::string label = step == 1 ? std::to_string(from) : fmt::format("{}-{}", from, from + step - 1);
    if (bar == first_bar && gathers[0]) label = worded("cli.chart.under", from + step);
    if (bar == last_bar && gathers[1])
      label = bars.size() == 1 ? worded("cli.chart.all") : worded("cli.chart.up", from);
    std::string blocks;
    for (auto i = std::lround(bars[bar - first_bar] / tallest * longest_bar); i > 0; --i) blocks += "█";
    table.add({label, figures("{:.1f}%", 100 * bars[bar - first_bar]), blocks});
  }
  return table.text();
}

std::string wrapped(std::string_view sentence, int indent) {
  const int width = line_width() - indent;
  std::string text;
  int column = 0;
  for (const std::string_view word : split(sentence, " ")) {
    const int length = visible_width(std::string(word));
    if (column > 0) text += column + 1 + length > width ? '\n' : ' ';
    column = text.ends_with(' ') ? column + 1 + length : length;
    text += word;
  }
  return text + '\n';
}

}  // namespace rollwise::impl::cli
