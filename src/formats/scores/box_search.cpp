#include "formats/scores/box_search.hpp"

#include <algorithm>
#include <tuple>

#include "platform/sorting.hpp"

namespace rollwise::impl::scores {

namespace {

// More cards settle nothing that these leave open.
constexpr std::size_t most_sampled = 60;
// A search that goes on for longer has too little to go by.
constexpr std::int64_t most_steps = 2'000'000;

class BoxSearch {
 public:
  BoxSearch(const Sample& sample, const Meanings& known, const Grid& grid, const Labels& labels)
      : sample_(sample), rules_(labels.rules()), meanings_(known) {
    for (int field = 0; field < std::ssize(known); ++field) {
      // A box for the sum of the dice may be called "Sum".
      const bool is_sum =
          is_any(known[field], {Column::sum, Column::score}) && !labels.is_mapped(grid.fields[field].label);
      if (!known[field] || is_sum) open_.push_back(field);
      if (!known[field] || is_any(known[field], {Column::sum, Column::score, Column::total}))
        totals_.push_back(field);
    }
    for (int box = 0; box < rules_.box_count(); ++box) {
      if (std::find(known.begin(), known.end(), Meaning(box)) != known.end()) continue;
      Wanted& wanted = wanted_.emplace_back(Wanted{box});
      for (const int field : open_) consider(wanted, field, labels.hints(grid.fields[field].label)[box]);
    }
    sort_by_key(wanted_, [](const Wanted& box) { return box.fits.size(); });
  }

  BoxReading run() {
    const Meanings known = meanings_;
    if (sample_.size() > 0) place(0, {});
    if (steps_ > most_steps) {
      // Without the fields that would need a slip there are far fewer readings.
      for (Wanted& wanted : wanted_) std::erase_if(wanted.fits, std::mem_fn(&Fit::has_slips));
      steps_ = 0;
      best_.clear();
      place(0, {});
    }
    if (steps_ > most_steps) best_.clear();
    if (!best_.empty() && adds_up(known)) {
      if (const auto ordered = std::find_if(best_.begin(), best_.end(), is_in_card_order);
          ordered != best_.end())
        return {*ordered};
      BoxReading reading{.doubted = differing_fields(), .is_ambiguous = true};
      if (reading.doubted.empty()) reading.meanings = best_[0];
      return reading;
    }
    BoxReading none{.is_ambiguous = steps_ > most_steps};
    for (const int field : open_) {
      int scores = 0;
      for (int card = 0; card < sample_.size(); ++card) scores += sample_.at(card, field).is_score() ? 1 : 0;
      if (!known[field] && scores > 0) none.doubted.push_back(field);
    }
    return none;
  }

 private:
  struct Merit {
    int totals = 0;
    int hints = 0;
    int fitting = 0;  // less than 0 by the cells that do not fit
    friend auto operator<=>(const Merit&, const Merit&) = default;
  };
  struct Fit {
    int field;
    Merit merit;
    bool has_slips;
  };
  struct Wanted {
    int box;
    std::vector<Fit> fits;
  };

  // One card in five may have a slip, or one in two where the label hints at the box.
  void consider(Wanted& wanted, int field, bool is_hinted) const {
    const bool is_zero_odd = static_cast<bool>(rules_.remark_on(wanted.box, 0));
    int misfits = 0;
    int odd = 0;
    int blanks = 0;
    for (int card = 0; card < sample_.size(); ++card) {
      const Cell& cell = sample_.at(card, field);
      blanks += cell.is_blank() ? 1 : 0;
      misfits += cell.is_blank() || fill_from(cell, wanted.box, rules_) ? 0 : 1;
      odd += is_zero_odd && cell.points() == 0 ? 1 : 0;
    }
    if (misfits * (is_hinted ? 2 : 5) <= sample_.size())
      wanted.fits.push_back(
          {field,
           {0, is_hinted ? 1 : 0, -4 * misfits - 2 * odd - (blanks == sample_.size() ? 1 : 0)},
           misfits > 0});
  }

  void place(std::size_t next, Merit merit) {
    if (++steps_ > most_steps) return;
    if (next == wanted_.size()) return judge(merit);
    for (const Fit& fit : wanted_[next].fits) {
      if (is_box(meanings_[fit.field])) continue;
      const auto before = std::exchange(meanings_[fit.field], wanted_[next].box);
      place(next + 1, {0, merit.hints + fit.merit.hints, merit.fitting + fit.merit.fitting});
      meanings_[fit.field] = before;
    }
  }

  void judge(Merit merit) {
    for (const int field : totals_) {
      if (is_box(meanings_[field])) continue;
      merit.totals = std::max(merit.totals, sample_.agreeing(meanings_, field, Column::total));
      steps_ += sample_.size();
    }
    // A few totals may come out right by luck.
    if (2 * merit.totals < sample_.size()) merit.totals = 0;
    if (best_.empty() || merit > best_merit_)
      std::tie(best_, best_merit_) = std::pair(std::vector<Meanings>(), merit);
    if (merit == best_merit_ && (best_.size() < 100 || is_in_card_order(meanings_)))
      best_.push_back(meanings_);
  }

  // A total that is called one has to come out right, unless the labels all but name the boxes.
  [[nodiscard]] bool adds_up(const Meanings& known) const {
    const bool has_total = std::any_of(totals_.begin(), totals_.end(), [&](int field) {
      return is_any(known[field], {Column::total, Column::sum}) && !is_box(best_[0][field]) &&
             sample_.at(0, field).points() > 0;
    });
    return !has_total || best_merit_.totals > 0 || best_merit_.hints == std::ssize(wanted_);
  }

  static bool is_in_card_order(const Meanings& meanings) {
    int next = 0;
    return std::all_of(meanings.begin(), meanings.end(), [&](const std::optional<Meaning>& meaning) {
      return !is_box(meaning) || std::get<int>(*meaning) == next++;
    });
  }

  // Fields that hold the same on every card may change places unseen.
  [[nodiscard]] std::vector<int> differing_fields() const {
    const auto field_of = [](const Meanings& meanings, int box) {
      return static_cast<int>(std::find(meanings.begin(), meanings.end(), Meaning(box)) - meanings.begin());
    };
    std::vector<int> fields;
    for (const Meanings& other : best_) {
      for (const Wanted& wanted : wanted_) {
        const int first = field_of(best_[0], wanted.box);
        const int second = field_of(other, wanted.box);
        for (int card = 0; card < sample_.size(); ++card) {
          if (sample_.at(card, first).points() != sample_.at(card, second).points())
            fields.insert(fields.end(), {first, second});
        }
      }
    }
    std::sort(fields.begin(), fields.end());
    fields.erase(std::unique(fields.begin(), fields.end()), fields.end());
    return fields;
  }

  const Sample& sample_;
  const CardRules& rules_;
  Meanings meanings_;
  std::vector<int> open_;
  std::vector<int> totals_;
  std::vector<Wanted> wanted_;
  std::vector<Meanings> best_;
  Merit best_merit_;
  std::int64_t steps_ = 0;
};

}  // namespace

Sample::Sample(const Cells& cells, const Grid& grid, const CardRules& rules) : rules_(rules) {
  for (int slip = 0; slip < std::ssize(grid.slips) && cards_.size() < most_sampled; ++slip) {
    std::vector<const Cell*> card;
    int scores = 0;
    int fractions = 0;
    bool is_summary = column_named(grid.slips[slip].player).has_value();
    for (int field = 0; field < std::ssize(grid.fields); ++field) {
      const Cell& cell = *card.emplace_back(&cells.at(grid.spot(slip, field)));
      scores += cell.points() > 0 ? 1 : 0;
      fractions += cell.is(Cell::Kind::fraction) ? 1 : 0;
      is_summary = is_summary || (cell.is(Cell::Kind::word) && names_a_summary(cell.text));
    }
    if (2 * scores >= rules.box_count() && fractions < 2 && !is_summary) cards_.push_back(std::move(card));
  }
}

int Sample::agreeing(const Meanings& meanings, int field, Column sum) const {
  int agreeing = 0;
  for (const std::vector<const Cell*>& card : cards_) {
    int upper = 0;
    int lower = 0;
    bool has_extras = false;
    for (std::size_t other = 0; other < card.size(); ++other) {
      if (!is_box(meanings[other])) continue;
      const int box = std::get<int>(*meanings[other]);
      (rules_.is_among(rules_.upper_boxes(), box) ? upper : lower) +=
          std::clamp(card[other]->points(), 0, max_points);
      has_extras = has_extras || (box == rules_.joker().box && card[other]->points() > 0);
    }
    const int bonus = rules_.bonus_for(upper);
    const int stated = card[field]->points();
    const auto is = [&](int points) {
      return stated == points || (has_extras && rules_.could_be_extras(stated - points));
    };
    const bool agrees = sum == Column::total   ? is(upper + bonus + lower)
                        : sum == Column::bonus ? stated == bonus
                                               : stated == upper || stated == upper + bonus || is(lower);
    agreeing += stated > 0 && agrees ? 1 : 0;
  }
  return agreeing;
}

bool Sample::could_be_extras(const Meanings& meanings, int field) const {
  const auto joker = std::find(meanings.begin(), meanings.end(), Meaning(rules_.joker().box));
  return joker != meanings.end() &&
         std::all_of(cards_.begin(), cards_.end(), [&](const std::vector<const Cell*>& card) {
           return card[field]->points() == 0 || card[joker - meanings.begin()]->points() > 0;
         });
}

BoxReading search_for_boxes(const Sample& sample, const Meanings& known, const Grid& grid,
                            const Labels& labels) {
  return BoxSearch(sample, known, grid, labels).run();
}

}  // namespace rollwise::impl::scores
