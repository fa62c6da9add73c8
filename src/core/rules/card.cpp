#include "core/rules/card.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

constexpr int most_points_in_a_game = (2 * max_boxes + 1) * max_points;

std::string possible_points_text(const std::vector<int>& possible) {
  constexpr std::size_t most_listed = 12;
  if (possible.size() > most_listed) return fmt::format("0, or from {} to {}", possible[1], possible.back());
  std::vector<std::string> words(possible.size());
  std::transform(possible.begin(), possible.end(), words.begin(),
                 [](int points) { return std::to_string(points); });
  return listed(words, "or");
}

int parse_points(std::string_view text, std::string_view item) {
  const auto points = whole_number(trim(text));
  if (!points || *points < 0 || *points > most_points_in_a_game)
    fail("{} does not give points", quoted_text(item));
  return static_cast<int>(*points);
}

}  // namespace

Card::Card(const CardRules& rules, const std::vector<Item>& items) : Card(rules) {
  std::optional<int> extras;
  for (const auto& [name, points] : items) {
    if (name == "bonus" || name == "total") fail("leave out '{}': it follows from the boxes", name);
    if (name != "extra") {
      fill({rules.find_box(name), points});
    } else if (std::exchange(extras, points)) {
      fail("'extra' is given twice");
    }
  }
  add_extras(extras.value_or(0));
}

Card Card::parse(std::string_view text, const CardRules& rules) {
  std::vector<Item> items;
  const std::string plain = folded(text);
  for (const std::string_view item : split(plain, ",;")) {
    const std::size_t equals = item.find_first_of("=:");
    if (equals == std::string_view::npos)
      fail("{} should read box=points, as in sixes=18", quoted_text(item));
    items.push_back({std::string(trim(item.substr(0, equals))), parse_points(item.substr(equals + 1), item)});
  }
  return {rules, items};
}

void Card::fill(Fill fill) {
  const std::string& id = rules_->boxes()[fill.box].id;
  if (!has_box(state().open, fill.box)) fail("{} is already filled: a box cannot be used twice", id);
  if (const auto& possible = rules_->possible_points(fill.box);
      !std::binary_search(possible.begin(), possible.end(), fill.points)) {
    fail("{} cannot hold {} points: it takes {}", id, fill.points, possible_points_text(possible));
  }
  points_[fill.box] = fill.points;
  extras_ += fill.extra;
  position_ = {rules_->after(state(), fill), total() + rules_->gain(state(), fill)};
}

void Card::add_extras(int extra_points) {
  if (extra_points == 0) return;
  const Joker& joker = rules_->joker();
  if (joker.extra == 0) fail("these rules pay no extra points");
  if (!state().extras_on)
    fail("extra points need a score in the {} box first", rules_->boxes()[joker.box].id);
  if (extra_points < 0 || extra_points % joker.extra != 0)
    fail("extra points come in steps of {}", joker.extra);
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
    fail("extra={} needs {} that a roll of all dice alike may have filled, and the card has {}", extra_points,
         counted(rolls, "other box", "other boxes"), takers);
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
  if (banked < 0 || banked > most_points_in_a_game)
    fail("'banked' must be from 0 to {}", most_points_in_a_game);
  if (joker_scored && rules.joker().box >= 0 && has_box(open, rules.joker().box)) {
    fail("'joker_scored' needs {} to be filled", rules.boxes()[rules.joker().box].id);
  }
  const std::vector<bool> reachable = rules.possible_totals(rules.upper_boxes() & ~open);
  // Programs often cap the sum at the threshold, so that value stands for any sum from there up.
  const int threshold = rules.bonus().threshold;
  if (upper < 0 || upper >= std::ssize(reachable) || (!reachable[upper] && upper != threshold)) {
    fail("the filled upper boxes cannot add up to {}", upper);
  }
  return {{open, std::min(upper, threshold), joker_scored && rules.joker().extra > 0}, banked};
}

}  // namespace rollwise::impl
