#include "formats/scores/cards.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "formats/scores/card_check.hpp"
#include "formats/scores/dates.hpp"
#include "platform/sorting.hpp"
#include "platform/text.hpp"

namespace rollwise::impl::scores {

namespace {

// The cards so far, box by box, by which a row of their sums, means or records is known under any name.
class Running {
 public:
  void add(const std::vector<int>& points) {
    if (count_++ == 0) {
      sum_.assign(points.begin(), points.end());
      most_ = least_ = points;
      return;
    }
    for (std::size_t box = 0; box < points.size(); ++box) {
      sum_[box] += points[box];
      most_[box] = std::max(most_[box], points[box]);
      least_[box] = std::min(least_[box], points[box]);
    }
  }

  [[nodiscard]] std::int64_t count() const { return count_; }
  [[nodiscard]] bool is_sum(const std::vector<int>& points) const {
    return count_ > 1 && std::equal(points.begin(), points.end(), sum_.begin());
  }
  [[nodiscard]] bool is_mean_or_record(const std::vector<int>& points) const {
    const auto is_mean = [&](int own, std::int64_t sum) {
      return 2 * std::abs(own * count_ - sum) <= count_;
    };
    return count_ > 1 && most_ != least_ &&
           (points == most_ || points == least_ ||
            std::equal(points.begin(), points.end(), sum_.begin(), is_mean));
  }

 private:
  std::int64_t count_ = 0;
  std::vector<std::int64_t> sum_;
  std::vector<int> most_;
  std::vector<int> least_;
};

// Says whether a date or a game's name is that of a row of sums, as "2026-09-20 Total" and "Night total" are.
bool mentions_a_summary(const std::string& text) {
  const std::vector<std::string_view> words = split(text, " ");
  const auto is_sum = [](std::string_view word) {
    const auto column = column_named(word);
    return column == Column::sum || column == Column::subtotal;
  };
  return names_a_summary(text) || (words.size() > 1 && (is_sum(words.front()) || is_sum(words.back())));
}

// A word with no figure in it, such as "away", is no slip in typing a total. Programs have such words for a
// failed sum.
bool says_absent(const Cell& cell) {
  const std::string word = folded(cell.text);
  return cell.is(Cell::Kind::word) && word.find_first_of("0123456789#") == std::string::npos &&
         word != "nan" && word != "inf";
}

class CardReader {
 public:
  CardReader(const Cells& cells, const Layout& layout, const Grid& grid, const Labels& labels,
             SheetCards& all)
      : cells_(cells),
        layout_(layout),
        grid_(grid),
        labels_(labels),
        rules_(labels.rules()),
        all_(all),
        meanings_(grid.fields[0].known == Meaning(Column::total) && grid.fields.size() == 1
                      ? Meanings{Column::total}
                      : find_meanings(cells, grid, labels)),
        check_(cells, grid, meanings_, rules_),
        above_(grid.fields.size()) {
    has_names_ = std::find(meanings_.begin(), meanings_.end(), Meaning(Column::player)) != meanings_.end() ||
                 std::any_of(grid.slips.begin(), grid.slips.end(),
                             [](const Slip& slip) { return !slip.player.empty(); });
  }

  void read() {
    tell_of_fields();
    for (int slip = 0; check_.box_fields().empty() && slip < std::ssize(grid_.slips); ++slip) {
      if ((grid_.slips[slip].date + grid_.slips[slip].game).find_first_of("0123456789") != std::string::npos)
        dated_.push_back(slip);
    }
    for (int slip = 0; slip < std::ssize(grid_.slips); ++slip) {
      if (layout_.has_cards_in_columns && slip > 0 &&
          grid_.slips[slip].first.row != grid_.slips[slip - 1].first.row)
        running_.clear();
      SheetCard card = owned(slip);
      if (is_empty(slip)) continue;
      if (is_no_card(slip, card)) {
        leave_out(slip, card);
        continue;
      }
      check(slip, card);
      if (!card.problem) running_[series_of(card)].add(points_of(slip));
      players_.insert(card.card.player);
      above_ = now_;
      all_.cards.push_back(std::move(card));
    }
  }

 private:
  void tell_of_fields() {
    for (int field = 0; field < std::ssize(meanings_); ++field) {
      const Field& own = grid_.fields[field];
      const std::optional<Meaning>& meaning = meanings_[field];
      int slip = 0;
      while (slip < std::ssize(grid_.slips) && check_.cell(slip, field).is_blank()) ++slip;
      const bool is_left_out = !meaning && slip < std::ssize(grid_.slips);
      if (is_left_out)
        all_.left_out.push_back(layout_.has_cards_in_columns ? row_left_out(cells_, own.row)
                                                             : column_left_out(cells_, own.row, own.label));
      const bool is_guessed = meaning && (!own.known || (is_box(meaning) && meaning != own.known));
      const auto is_listed = [&](const Heading& heading) { return heading.label == own.label; };
      if ((is_guessed || (is_left_out && !own.known) || labels_.is_mapped(own.label)) &&
          std::none_of(all_.headings.begin(), all_.headings.end(), is_listed))
        all_.headings.push_back(heading_for(own.label, meaning.value_or(Column::ignore), is_guessed));
    }
  }

  [[nodiscard]] Heading heading_for(const std::string& text, Meaning meaning, bool is_guessed) const {
    if (const int* box = std::get_if<int>(&meaning))
      return {text, rules_.boxes()[*box].id, label(rules_.boxes()[*box]), is_guessed};
    const std::string target(column_names[static_cast<std::size_t>(std::get<Column>(meaning))]);
    return {text, target, is_guessed ? Message("read-as." + target) : Message(), is_guessed};
  }

  // People write the date or the number of a game once, beside its first card, so a blank repeats the cell
  // above.
  SheetCard owned(int slip) {
    const Slip& own = grid_.slips[slip];
    SheetCard card{{own.player}, own.first, own.date, own.game, own.block, own.gaps};
    now_ = above_;
    bool has_changed = false;
    for (const Column kind : {Column::date, Column::game, Column::player}) {
      std::string text;
      for (int field = 0; field < std::ssize(meanings_); ++field) {
        if (meanings_[field] != Meaning(kind)) continue;
        const std::string& written = check_.cell(slip, field).text;
        if (!written.empty() || has_changed || kind == Column::player) now_[field] = written;
        has_changed = has_changed || now_[field] != above_[field];
        if (kind == Column::date) {
          add_to_date(text, now_[field]);
        } else {
          text.append(text.empty() || now_[field].empty() ? "" : " ").append(now_[field]);
        }
      }
      if (!text.empty())
        (kind == Column::date ? card.date : kind == Column::game ? card.game : card.card.player) = text;
    }
    return card;
  }

  [[nodiscard]] std::vector<int> points_of(int slip) const {
    std::vector<int> points;
    points.reserve(check_.box_fields().size());
    for (const int field : check_.box_fields()) points.push_back(check_.cell(slip, field).points());
    if (points.empty()) points.push_back(check_.total(slip).points());
    return points;
  }

  // Totals are summed up for each player, and cards for all together.
  [[nodiscard]] std::string series_of(const SheetCard& card) const {
    return check_.box_fields().empty() && card.block > 0 ? card.card.player : "";
  }

  [[nodiscard]] int count_boxes(int slip, const auto& test) const {
    const std::vector<int>& fields = check_.box_fields();
    return static_cast<int>(std::count_if(fields.begin(), fields.end(),
                                          [&](int field) { return test(check_.cell(slip, field)); }));
  }

  // A seat that nobody took, or a line that waits for its game, with at most the zeros of its formulas.
  [[nodiscard]] bool is_empty(int slip) const {
    const auto says_nothing = [](const Cell& cell) {
      return cell.is_blank() || (cell.is_score() && cell.points() == 0);
    };
    const bool may_be_zeros = !check_.box_fields().empty() && !has_telling_cards(rules_) &&
                              count_boxes(slip, std::mem_fn(&Cell::is_blank)) == 0;
    const bool has_note =
        !layout_.has_cards_in_columns && grid_.slips[slip].block == 0 && !check_.box_fields().empty();
    return !may_be_zeros && !has_note && count_boxes(slip, says_nothing) == std::ssize(check_.box_fields()) &&
           says_nothing(check_.total(slip));
  }

  [[nodiscard]] bool is_no_card(int slip, const SheetCard& card) {
    const std::string& player = card.card.player;
    const int boxes = static_cast<int>(check_.box_fields().size());
    const int numbers = count_boxes(slip, [](const Cell& cell) { return cell.points() != 0; });
    const int fractions = count_boxes(slip, [](const Cell& cell) { return cell.is(Cell::Kind::fraction); });
    if (names_a_summary(player) || mentions_a_summary(card.date) || mentions_a_summary(card.game) ||
        fractions > (player.empty() ? 0 : 1))
      return true;
    if (layout_.has_cards_in_columns && is_any(labels_.meaning(player), {Column::ignore})) return true;
    const std::vector<int> points = points_of(slip);
    const Running& running = running_[series_of(card)];
    if (boxes == 0) return is_no_total(slip, card);
    if (numbers == 0)
      return check_.total(slip).points() == 0 &&
             (has_telling_cards(rules_) || count_boxes(slip, std::mem_fn(&Cell::is_score)) < boxes);
    if (2 * count_boxes(slip, [](const Cell& cell) { return cell.is(Cell::Kind::word); }) > boxes)
      return true;

    int impossible = 0;
    for (int box = 0; const int field : check_.box_fields()) {
      const Cell& cell = check_.cell(slip, field);
      impossible += !fill_from(cell, box++, rules_) && cell.is_score() ? 1 : 0;
    }
    if (impossible == 0 && !has_telling_cards(rules_)) return false;
    if (is_printed(slip) || is_quoted(slip, card)) return true;
    if (impossible == 0 && is_played(slip, player, running)) return false;
    return running.is_sum(points) || running.is_mean_or_record(points) ||
           (has_names_ && player.empty() && 3 * impossible > boxes);
  }

  // Below the games, a word in place of the date may head a copy of somebody's best card.
  [[nodiscard]] bool is_quoted(int slip, const SheetCard& card) const {
    const auto has_figure = [](const std::string& date) {
      return date.find_first_of("0123456789") != std::string::npos;
    };
    if (!has_telling_cards(rules_) || card.date.empty() || has_figure(card.date) || !is_near_end(slip))
      return false;
    const std::vector<int> points = points_of(slip);
    return std::any_of(all_.cards.begin(), all_.cards.end(), [&](const SheetCard& earlier) {
      return has_figure(earlier.date) && earlier.card.player == card.card.player &&
             std::equal(points.begin(), points.end(), earlier.card.boxes.begin(), earlier.card.boxes.end());
    });
  }

  // A sheet's foot has a few rows for each player at most.
  [[nodiscard]] bool is_near_end(int slip) const {
    return slip + 4 * max_card_players >= std::ssize(grid_.slips);
  }

  // A legal card may happen to equal the mean or the best of those above it. It is still a card if its player
  // has played before, if it is dated, or if there is too little above it to sum up.
  [[nodiscard]] bool is_played(int slip, const std::string& player, const Running& above) const {
    constexpr int fewest_summed_up = 4;
    for (int field = 0; field < std::ssize(meanings_); ++field) {
      if (is_any(meanings_[field], {Column::date, Column::game}) &&
          check_.cell(slip, field).text.find_first_of("0123456789") != std::string::npos)
        return true;
    }
    return above.count() < fewest_summed_up || (!player.empty() && players_.contains(player));
  }

  // A printed card gives the fixed points of a box, and of the others nothing, their most, or for a face a
  // target.
  [[nodiscard]] bool is_printed(int slip) const {
    std::set<int> counts;
    bool has_blank = false;
    for (int box = 0; box < rules_.box_count(); ++box) {
      const Box& rule = rules_.boxes()[box];
      const int points = check_.cell(slip, check_.box_fields()[box]).points();
      has_blank = has_blank || check_.cell(slip, check_.box_fields()[box]).is_blank();
      if (rule.scoring == Box::Scoring::face) {
        counts.insert(points / rule.face);
      } else if (points != rules_.possible_points(box).back() &&
                 points != (rule.scoring == Box::Scoring::fixed ? rule.fixed_points : 0)) {
        return false;
      }
    }
    const int count = counts.empty() ? 0 : *counts.begin();
    return has_telling_cards(rules_) && counts.size() <= 1 &&
           (has_blank || count <= 1 || count == rules_.counted_dice());
  }

  // Under a column of totals may stand their sum, their mean or the count of wins.
  [[nodiscard]] bool is_no_total(int slip, const SheetCard& card) {
    const Cell& total = check_.total(slip);
    // Between dated rows, one with a title is a game on some occasion.
    const bool is_titled = !(card.date + card.game).empty() && !dated_.empty() &&
                           (slip < dated_.front() || slip > dated_.back());
    return total.is(Cell::Kind::fraction) || (has_names_ && card.card.player.empty()) || is_titled ||
           (card.block > 0 &&
            (says_absent(total) || (is_near_end(slip) && is_undated(card) && sums_up_totals(slip))));
  }

  // Says whether every total of a game's row is the sum, the mean or the record of its player. One total may
  // be that by chance, so the whole row is judged, and before any of it counts.
  bool sums_up_totals(int slip) {
    const int block = grid_.slips[slip].block;
    if (last_row_judged_.first == block) return last_row_judged_.second;
    int sums = 0;
    int means = 0;
    int totals = 0;
    for (; slip < std::ssize(grid_.slips) && grid_.slips[slip].block == block; ++slip) {
      if (is_empty(slip)) continue;
      const Running& above = running_[grid_.slips[slip].player];
      ++totals;
      sums += above.is_sum(points_of(slip)) ? 1 : 0;
      means += above.count() > 2 && above.is_mean_or_record(points_of(slip)) ? 1 : 0;
    }
    last_row_judged_ = {block, sums > 0 || (means == totals && totals > 1)};
    return last_row_judged_.second;
  }

  [[nodiscard]] bool is_undated(const SheetCard& card) const {
    const auto before = std::find_if(all_.cards.rbegin(), all_.cards.rend(),
                                     [&](const SheetCard& other) { return other.block != card.block; });
    return before != all_.cards.rend() && before->date == card.date && before->game == card.game;
  }

  void leave_out(int slip, const SheetCard& card) {
    const Spot first = grid_.slips[slip].first;
    const std::string& name = card.card.player;
    if (layout_.has_cards_in_columns) {
      if (columns_left_out_.insert(first.column).second)
        all_.left_out.push_back(
            column_left_out(cells_, first.row, name.empty() ? column_name(first.column) : name));
    } else if (check_.box_fields().empty() && says_absent(check_.total(slip))) {
      const Place place = cells_.place(first.row);
      all_.left_out.push_back(
          {place, Message("sheet-read.absent", place.line, name, check_.total(slip).text)});
    } else if (std::exchange(row_left_out_, first.row) != first.row) {
      all_.left_out.push_back(row_left_out(cells_, first.row));
    }
  }

  void check(int slip, SheetCard& card) {
    const Place place = cells_.place(card.first.row);
    const std::string player = has_names_ ? card.card.player : unnamed_player;
    try {
      at_place(place, [&] {
        if (const Spot stray = grid_.slips[slip].stray; stray.row >= 0)
          fail("stats.stray-cell", cells_.at(stray).text);
        card.card = check_.checked(slip);
        check_name(player);
      });
      for (int box = 0; box < std::ssize(card.card.boxes); ++box) {
        if (const Message remark = rules_.remark_on(box, card.card.boxes[box]))
          all_.notes.push_back({place, Message("stats.of-card", player, remark)});
      }
    } catch (const Failure& error) {
      card.problem = std::make_unique<Finding>(
          Finding{error.place(),
                  player.empty() ? error.message() : Message("stats.of-card", player, error.message())});
    }
    card.card.player = player;
  }

  const Cells& cells_;
  const Layout& layout_;
  const Grid& grid_;
  const Labels& labels_;
  const CardRules& rules_;
  SheetCards& all_;
  Meanings meanings_;
  CardCheck check_;
  bool has_names_ = false;
  // By field: the dates and games of the last card, and of the slip in hand.
  std::vector<std::string> above_;
  std::vector<std::string> now_;
  std::map<std::string, Running> running_;
  std::set<std::string> players_;
  std::pair<int, bool> last_row_judged_;  // This is the block that `sums_up_totals` last saw, and its answer.
  std::vector<int> dated_;                // on a sheet of totals: the slips with a date or a game's number
  std::set<int> columns_left_out_;
  int row_left_out_ = -1;
};

}  // namespace

SheetCards read_cards(const Cells& cells, const Layout& layout, const Labels& labels) {
  SheetCards all{.left_out = layout.left_out};
  for (const Grid& grid : layout.grids) {
    if (!grid.slips.empty()) CardReader(cells, layout, grid, labels, all).read();
  }
  sort_by_key(all.cards, [](const SheetCard& card) { return std::pair(card.first.row, card.first.column); });
  return all;
}

}  // namespace rollwise::impl::scores
