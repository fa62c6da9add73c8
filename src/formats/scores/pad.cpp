#include "formats/scores/pad.hpp"

#include <functional>
#include <utility>

#include "formats/scores/layout.hpp"

namespace rollwise::impl::scores {
namespace {

// Says, for each of the rules' columns, where it stands on the sheet.
using PadCard = std::vector<int>;

// Gives the cards that a row of columns' names heads, or none if it is another kind of row.
std::vector<PadCard> cards_under(const Cells& cells, int row, const CardRules& rules) {
  std::vector<PadCard> cards;
  for (int place = 1; place < cells.width(row); ++place) {
    const auto column = rules.column_named(cells.at(row, place).text);
    if (!column) continue;
    if (cards.empty() || cards.back()[*column] > 0) cards.emplace_back(rules.column_count());
    cards.back()[*column] = place;
  }
  const auto lacks_one = [](const PadCard& card) { return std::count(card.begin(), card.end(), 0) > 0; };
  return std::any_of(cards.begin(), cards.end(), lacks_one) ? std::vector<PadCard>() : cards;
}

std::optional<int> row_named(const CardRules& rules, const std::string& label) {
  const auto box = rules.box_named(rules.columns()[0].id + '.' + label);
  return box ? std::optional(rules.row_of(*box)) : std::nullopt;
}

class Unfolding {
 public:
  Unfolding(const Cells& cells, const Labels& labels, std::vector<PadCard> cards)
      : cells_(cells), labels_(labels), rules_(labels.rules()), cards_(std::move(cards)) {}

  Cells run() && {
    for (row_ = 0; row_ < cells_.rows(); ++row_) {
      if (std::vector<PadCard> cards = cards_under(cells_, row_, rules_); !cards.empty()) {
        cards_ = std::move(cards);
        begin_cards();
      } else if (const auto box = box_row()) {
        add_boxes(*box);
      } else {
        add_other();
      }
    }
    return {cells_.place(-1).file, std::move(lines_)};
  }

 private:
  [[nodiscard]] const Cell& label() const { return cells_.at(row_, 0); }
  std::vector<std::string>& add_line(const std::string& name) {
    return lines_.emplace_back(Cells::Line{{name}, static_cast<int>(cells_.place(row_).line)}).texts;
  }

  [[nodiscard]] std::optional<int> box_row() const {
    if (const auto meaning = labels_.meaning(label().text); is_box(meaning))
      return rules_.row_of(std::get<int>(*meaning));
    for (int row = 0; label().is(Cell::Kind::number) && row < rules_.row_count(); ++row) {
      if (label().number > 0 && rules_.rows()[row].face == label().number) return row;
    }
    return row_named(rules_, label().text);
  }

  // One player's pad often has the name in its corner.
  void begin_cards() {
    has_boxes_ = false;
    total_.reset();
    if (cards_.size() == 1 && label().is_text() && !labels_.meaning(label().text))
      add_line("player").push_back(label().text);
  }

  void add_boxes(int row) {
    if (has_boxes_ && total_) section_label_ = drop_total();
    has_boxes_ = true;
    for (int column = 0; column < rules_.column_count(); ++column) {
      std::vector<std::string>& texts = add_line(rules_.boxes()[rules_.box_at(column, row)].id);
      for (const PadCard& card : cards_) texts.push_back(cells_.at(row_, card[column]).text);
    }
  }

  // Gives the label of what was taken for the card's total, and has turned out not to be.
  std::string drop_total() {
    const auto line = lines_.begin() + std::exchange(total_, std::nullopt).value_or(0);
    std::string name = line->texts[0];
    lines_.erase(line);
    return name;
  }

  // Gives what a row says of a whole card: the sum of its numbers, or else its first word.
  [[nodiscard]] Cell gathered(const PadCard& card) const {
    Cell whole;
    for (const int place : card) {
      const Cell& cell = cells_.at(row_, place);
      if (whole.is(Cell::Kind::number) && cell.is(Cell::Kind::number)) {
        whole = cell_of(std::to_string(whole.number + cell.number));
      } else if (whole.is_blank() || (whole.is_score() && cell.is(Cell::Kind::number))) {
        whole = cell;
      }
    }
    return whole;
  }

  void add_other() {
    const auto meaning = labels_.meaning(label().text);
    const bool is_total = is_any(meaning, {Column::total, Column::sum}) && label().text != section_label_;
    const bool is_sum = has_boxes_ && cells_.count(row_, std::mem_fn(&Cell::is_score)) > 0;
    if (is_sum && !is_total && meaning != Meaning(Column::bonus)) return;
    // Totals of sections and of columns come before that of the card.
    if (is_total && total_) drop_total();
    if (is_total) total_ = std::ssize(lines_);
    std::vector<std::string>& texts = add_line(label().text);
    for (const PadCard& card : cards_) texts.push_back(gathered(card).text);
  }

  const Cells& cells_;
  const Labels& labels_;
  const CardRules& rules_;
  std::vector<PadCard> cards_;
  int row_ = 0;
  bool has_boxes_ = false;
  std::optional<std::ptrdiff_t> total_;
  std::string section_label_;  // A row that is called as one between the boxes also sums up a section.
  std::vector<Cells::Line> lines_;
};

}  // namespace

std::optional<Cells> unfolded_pad(const Cells& cells, const Labels& labels) {
  const CardRules& rules = labels.rules();
  if (!rules.has_columns()) return std::nullopt;
  BoxSet named = 0;
  int heading = 0;
  for (int row = 0; row < std::min(cells.rows(), most_title_rows + 2 * rules.row_count()); ++row) {
    std::vector<PadCard> cards = cards_under(cells, row, rules);
    if (size_of(named) <= 1 && !cards.empty()) return Unfolding(cells, labels, std::move(cards)).run();
    for (int place = 0; place < cells.width(row); ++place) {
      const Cell& cell = cells.at(row, place);
      if (const auto box = cell.is_text() ? row_named(rules, cell.text) : std::nullopt)
        named |= box_bit(*box);
    }
    if (named == 0) heading = row;
  }
  // Its rows would otherwise pass for games, and their points for totals.
  if (2 * size_of(named) > rules.row_count())
    fail(cells.place(heading), "columns.no-pad", ids_of(rules.columns()));
  return std::nullopt;
}

}  // namespace rollwise::impl::scores
