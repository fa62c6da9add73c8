#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/csv/score_sheet.hpp"

namespace rollwise::impl {

inline constexpr int most_title_rows = 100;

struct KeptRow {
  std::vector<std::string> cells;
  std::int64_t line;
};

inline bool is_box(const std::optional<Meaning>& meaning) {
  return meaning && std::holds_alternative<int>(*meaning);
}

// Where it is no column of its own, a score is a sum.
inline Meaning as_field(Meaning meaning) {
  if (meaning == Meaning(Column::category)) return Column::ignore;
  return meaning == Meaning(Column::score) ? Column::sum : meaning;
}

// The rows of a sheet that are not blank, and what its headings mean.
class SheetRows {
 public:
  SheetRows(TextInput input, const CardRules& rules, const HeadingMap& map);

  // False at the end. Until `settle_delimiter`, each line is cut by whichever delimiter gives it the most
  // cells.
  bool next();
  void settle_delimiter() { is_settled_ = true; }

  [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
  [[nodiscard]] std::string_view cell(std::size_t index) const {
    return index < cells_.size() ? cells_[index] : "";
  }
  [[nodiscard]] std::size_t first_filled() const;
  [[nodiscard]] KeptRow kept() const { return {{cells_.begin(), cells_.end()}, place_.line}; }
  [[nodiscard]] const Place& place() const { return place_; }

  std::optional<Meaning> meaning_of(std::string_view heading);
  // As `meaning_of`, but one that is unknown is kept for `require_all_known`, and ignored until then.
  Meaning known_meaning(std::string_view heading);
  void require_all_known() const;

 private:
  bool read_row(std::string_view line);
  [[nodiscard]] std::optional<Meaning> look_up(std::string_view heading) const;

  LineReader lines_;
  const CardRules& rules_;
  Place place_;
  char delimiter_ = ',';
  bool is_settled_ = false;
  std::string row_;
  std::vector<std::string_view> cells_;
  std::map<std::string, Meaning> mapped_;
  std::map<std::string, std::optional<Meaning>, std::less<>> meanings_;
  std::vector<std::string> unknown_;
  Place first_unknown_;
};

}  // namespace rollwise::impl
