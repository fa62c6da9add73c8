#include "formats/scores/meanings.hpp"

#include <algorithm>
#include <set>

#include "core/game/card_game.hpp"
#include "formats/scores/box_search.hpp"

namespace rollwise::impl::scores {

namespace {

class MeaningFinder {
 public:
  MeaningFinder(const Cells& cells, const Grid& grid, const Labels& labels)
      : cells_(cells), grid_(grid), labels_(labels), rules_(labels.rules()), sample_(cells, grid, rules_) {
    for (const Field& field : grid.fields) {
      // "Round" and "Roll" head games on one sheet and dice on another.
      const bool says_little = is_any(field.known, {Column::round, Column::die, Column::category}) &&
                               !labels.is_mapped(field.label);
      meanings_.push_back(says_little ? std::nullopt : field.known);
    }
  }

  Meanings find() {
    // A table of results may stand beside the cards, with a column of names of its own.
    const auto past_boxes = std::find_if(meanings_.rbegin(), meanings_.rend(), is_box).base();
    if (std::find(meanings_.begin(), past_boxes, Meaning(Column::player)) != past_boxes)
      std::replace(past_boxes, meanings_.end(), Meaning(Column::player), Meaning(Column::ignore));
    // A form has a column for the sender's name, which stays empty where the players are asked for theirs.
    for (int field = 0; field < fields() && sample_.size() > 0; ++field) {
      if (meanings_[field] == Meaning(Column::player) && filled(field) == 0 &&
          std::count(meanings_.begin(), meanings_.end(), meanings_[field]) > 1)
        meanings_[field] = Column::ignore;
    }
    refuse_repeats();
    find_boxes();
    for (int field = 0; field < fields(); ++field) {
      if (!meanings_[field] ||
          (meanings_[field] == Meaning(Column::score) && !labels_.is_mapped(label(field))))
        meanings_[field] = sum_in(field);
    }
    find_owners();
    find_extras();
    for (std::optional<Meaning>& meaning : meanings_) {
      if (meaning == Meaning(Column::score)) meaning = Column::sum;
      if (is_any(meaning, {Column::ignore, Column::summary, Column::round, Column::die, Column::category}))
        meaning.reset();
    }
    return meanings_;
  }

 private:
  [[nodiscard]] int fields() const { return static_cast<int>(grid_.fields.size()); }
  [[nodiscard]] const std::string& label(int field) const { return grid_.fields[field].label; }
  [[nodiscard]] bool has(Meaning meaning) const {
    return std::find(meanings_.begin(), meanings_.end(), meaning) != meanings_.end();
  }
  [[nodiscard]] int first_box() const {
    return static_cast<int>(std::find_if(meanings_.begin(), meanings_.end(), is_box) - meanings_.begin());
  }
  [[nodiscard]] int count(int field, const auto& test) const {
    int passed = 0;
    for (int card = 0; card < sample_.size(); ++card) passed += test(sample_.at(card, field)) ? 1 : 0;
    return passed;
  }
  [[nodiscard]] int filled(int field) const {
    return sample_.size() - count(field, std::mem_fn(&Cell::is_blank));
  }

  [[noreturn]] void doubt(const std::vector<int>& doubted, const char* why) const {
    std::vector<std::string> labels;
    std::vector<Message> quoted;
    for (const int field : doubted) {
      if (labels.size() < 40) quoted.emplace_back("list.in-quotes", labels.emplace_back(label(field)));
    }
    fail(cells_.place(grid_.fields[doubted[0]].row), "stats.unknown-headings", labels, quoted, labels.size(),
         Message(why));
  }

  void refuse_repeats() const {
    for (int field = 0; field < fields(); ++field) {
      const auto end = meanings_.begin() + field;
      if ((is_box(*end) || *end == Meaning(Column::player)) && std::find(meanings_.begin(), end, *end) != end)
        fail(cells_.place(grid_.fields[field].row), "stats.heading-twice", label(field));
    }
  }

  void find_boxes() {
    std::vector<Message> missing;
    for (int box = 0; box < rules_.box_count(); ++box) {
      if (!has(box)) missing.push_back(impl::label(rules_.boxes()[box]));
    }
    if (missing.empty()) return;
    // The boxes of one row hold the same points in every column, so their numbers cannot tell them apart.
    if (rules_.has_columns()) fail(cells_.place(grid_.fields[0].row), "stats.no-such-boxes", missing);
    const BoxReading reading = search_for_boxes(sample_, meanings_, grid_, labels_);
    if (!reading.doubted.empty())
      doubt(reading.doubted, reading.is_ambiguous ? "stats.several-readings" : "stats.no-reading");
    if (!reading.meanings) fail(cells_.place(grid_.fields[0].row), "stats.no-such-boxes", missing);
    meanings_ = *reading.meanings;
  }

  // Who played and when, under headings that do not say so.
  void find_owners() {
    const auto mostly = [&](int field, const auto& test) {
      return !meanings_[field] && 2 * count(field, test) > filled(field);
    };
    const bool has_date = has(Column::date);
    int names = -1;
    for (int field = 0; field < fields(); ++field) {
      if (!has_date && mostly(field, [](const Cell& cell) { return cell.is(Cell::Kind::date); }))
        meanings_[field] = Column::date;
      if (field < first_box() && !meanings_[field] && !has(Column::game) && numbers_games(field))
        meanings_[field] = Column::game;
      // A place or a result changes from one card to the next no more often than the name does.
      if (mostly(field, std::mem_fn(&Cell::is_text)) && 2 * filled(field) > sample_.size() &&
          (names < 0 || changes(field) > changes(names)))
        names = field;
    }
    const bool is_named =
        has(Column::player) || std::any_of(grid_.slips.begin(), grid_.slips.end(), [](const Slip& slip) {
          return slip.first.column > 0 || !slip.player.empty();
        });
    if (names >= 0 && !is_named) meanings_[names] = Column::player;
  }

  [[nodiscard]] int changes(int field) const {
    int changes = 0;
    for (int card = 1; card < sample_.size(); ++card)
      changes +=
          !sample_.at(card, field).is_blank() && &sample_.at(card, field) != &sample_.at(card - 1, field) ? 1
                                                                                                          : 0;
    return changes;
  }

  // Games are numbered in runs, which are no longer than a game as those of a year or a season are. A number
  // comes again only where the count starts anew each day, and then no run is of one card, as those of places
  // are.
  [[nodiscard]] bool numbers_games(int field) const {
    std::set<const Cell*> numbers;
    std::vector<int> runs;
    for (int card = 0; card < sample_.size(); ++card) {
      const Cell& cell = sample_.at(card, field);
      if (!cell.is_blank() && (card == 0 || &cell != &sample_.at(card - 1, field))) {
        if (!Labels::numbers_a_game(cell.text)) return false;
        numbers.insert(&cell);
        runs.push_back(0);
      }
      if (!runs.empty()) ++runs.back();
    }
    const bool is_dated = has(Column::date);
    const bool may_come_again = is_dated && std::find(runs.begin(), runs.end(), 1) == runs.end();
    return (numbers.size() == runs.size() || may_come_again) && runs.size() > (is_dated ? 1U : 0U) &&
           std::ssize(runs) < sample_.size() &&
           (may_come_again || std::ssize(runs) * max_card_players >= sample_.size());
  }

  // The sum or the bonus that most of the field's numbers are, if any.
  [[nodiscard]] std::optional<Meaning> sum_in(int field) const {
    if (first_box() == fields()) return meanings_[field];
    for (const Column kind : {Column::total, Column::subtotal, Column::bonus}) {
      const int numbers = kind == Column::subtotal ? sample_.size() : count(field, [&](const Cell& cell) {
        return kind == Column::bonus ? cell.points() > 0 : cell.is_score();
      });
      if (2 * sample_.agreeing(meanings_, field, kind) > numbers) return kind;
    }
    return std::nullopt;
  }

  // What is left may be extras, or a box of some house rule. A total tells, and without one the user must.
  void find_extras() {
    std::vector<int> totals;
    std::vector<int> unexplained;
    for (int field = 0; field < fields(); ++field) {
      const auto earlier = meanings_.begin() + field;
      if (*earlier == Meaning(Column::bonus) && rules_.joker().extra > 0 &&
          std::find(meanings_.begin(), earlier, *earlier) != earlier)
        *earlier = Column::extra;
      if (is_any(*earlier, {Column::total, Column::sum, Column::score})) totals.push_back(field);
      const bool has_points =
          count(field, [](const Cell& cell) {
            return cell.points() > 0 || cell.is(Cell::Kind::tick) || cell.is(Cell::Kind::cross);
          }) > 0;
      if (!*earlier && !grid_.fields[field].known && has_points &&
          count(field, [](const Cell& cell) { return cell.is(Cell::Kind::word); }) == 0)
        unexplained.push_back(field);
    }
    const bool adds_up = std::any_of(totals.begin(), totals.end(), [&](int field) {
      return 2 * sample_.agreeing(meanings_, field, Column::total) > filled(field);
    });
    if (adds_up) return;
    std::erase_if(unexplained, [&](int field) {
      const bool is_placing = count(field, [](const Cell& cell) {
                                return cell.points() > 0 && cell.points() <= max_card_players;
                              }) == sample_.size();
      return field < first_box() || (is_placing && sample_.size() > 1 && totals.empty() &&
                                     !sample_.could_be_extras(meanings_, field));
    });
    if (!unexplained.empty())
      doubt(unexplained, totals.empty() ? "stats.several-readings" : "stats.no-reading");
  }

  const Cells& cells_;
  const Grid& grid_;
  const Labels& labels_;
  const CardRules& rules_;
  Sample sample_;
  Meanings meanings_;
};

}  // namespace

Meanings find_meanings(const Cells& cells, const Grid& grid, const Labels& labels) {
  return MeaningFinder(cells, grid, labels).find();
}

std::optional<Fill> fill_from(const Cell& cell, int box, const CardRules& rules) {
  if (const Box& rule = rules.boxes()[box];
      rule.scoring == Box::Scoring::fixed && (cell.is(Cell::Kind::tick) || cell.is_no()))
    return cell.number > 1 ? std::nullopt : std::optional(Fill{box, cell.number * rule.fixed_points});
  if (!cell.is_score()) return std::nullopt;
  const std::vector<int>& possible = rules.possible_points(box);
  if (std::binary_search(possible.begin(), possible.end(), cell.points())) return Fill{box, cell.points()};
  const int extras = cell.points() - possible.back();
  if (box != rules.joker().box || cell.points() > rules.most_total() || !rules.could_be_extras(extras))
    return std::nullopt;
  return Fill{box, possible.back(), extras};
}

}  // namespace rollwise::impl::scores
