#include "core/rules/card.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {
namespace {

Message possible_points_text(const std::vector<int>& possible) {
  constexpr std::size_t most_listed = 12;
  return possible.size() > most_listed ? Message("card.points-range", possible[1], possible.back())
                                       : Message("list.any-of", possible);
}

}  // namespace

Card::Card(const CardRules& rules, const std::vector<Item>& items) : Card(rules) {
  std::optional<int> extras;
  for (const auto& [name, points] : items) {
    if (name == "bonus" || name == "total") fail("card.derived", name);
    if (name != "extra") {
      fill({rules.find_box(name), points});
    } else if (std::exchange(extras, points)) {
      fail("card.extra-twice");
    }
  }
  add_extras(extras.value_or(0));
}

void Card::fill(Fill fill) {
  const Box& box = rules_->boxes()[fill.box];
  if (!has_box(state().open, fill.box)) fail("card.filled", label(box));
  if (const auto& possible = rules_->possible_points(fill.box);
      !std::binary_search(possible.begin(), possible.end(), fill.points)) {
    fail("card.impossible-points", label(box), fill.points, possible_points_text(possible));
  }
  points_[fill.box] = fill.points;
  extras_ += fill.extra;
  position_ = {rules_->after(state(), fill), total() + rules_->gain(state(), fill)};
}

void Card::add_extras(int extra_points) {
  if (extra_points == 0) return;
  const Joker& joker = rules_->joker();
  if (joker.extra == 0) fail("card.no-extras");
  if (!state().extras_on) fail("card.extra-needs-box", label(rules_->boxes()[joker.box]));
  if (extra_points < 0 || extra_points % joker.extra != 0) fail("card.extra-steps", joker.extra);
  int takers = 0;
  for (int box = 0; box < rules_->box_count(); ++box) {
    if (box == joker.box || !points(box)) continue;
    // The order of play is unknown, so the box may have been filled last, or just after the joker's.
    const auto allowed_with = [&](BoxSet open) {
      return rules_->joker_allows({.open = open, .extras_on = true}, {box, points_[box], joker.extra});
    };
    takers +=
        allowed_with(state().open | box_bit(box)) || allowed_with(rules_->all_boxes() ^ box_bit(joker.box))
            ? 1
            : 0;
  }
  if (const int rolls = extra_points / joker.extra; rolls > takers) {
    fail("card.extra-needs-boxes", extra_points, rolls, takers);
  }
  extras_ += extra_points;
  position_.banked += extra_points;
}

std::optional<int> Card::points(int box) const {
  if (has_box(state().open, box)) return std::nullopt;
  return points_[box];
}

int Card::upper_sum() const {
  int sum = 0;
  for (int box = 0; box < rules_->box_count(); ++box)
    sum += has_box(rules_->upper_boxes(), box) ? points_[box] : 0;
  return sum;
}

Position summarized_position(const CardRules& rules, BoxSet open, int upper, bool joker_scored, int banked) {
  if (banked < 0 || banked > most_points_in_a_game) fail("card.banked", most_points_in_a_game);
  if (joker_scored && rules.joker().box >= 0 && has_box(open, rules.joker().box)) {
    fail("card.joker-unfilled", rules.boxes()[rules.joker().box].id);
  }
  const std::vector<bool> reachable = rules.possible_totals(rules.upper_boxes() & ~open);
  // Programs often cap the sum at the threshold, so that value stands for any sum from there up.
  const int threshold = rules.bonus().threshold;
  if (upper < 0 || upper >= std::ssize(reachable) || (!reachable[upper] && upper != threshold)) {
    fail("card.upper-sum", upper);
  }
  return {{open, std::min(upper, threshold), joker_scored && rules.joker().extra > 0}, banked};
}

}  // namespace rollwise::impl
