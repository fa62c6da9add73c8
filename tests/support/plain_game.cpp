#include "support/plain_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace rollwise::impl::testing {
namespace {

int sum_of(const Faces& faces) {
  return std::accumulate(faces.begin(), faces.end(), 0);
}

// Lays the pattern over every order of the dice. -1 when none fits.
int matched_sum(const std::string& pattern, Faces roll) {
  int best = -1;
  for (bool more = true; more; more = std::next_permutation(roll.begin(), roll.end())) {
    bool fits = true;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      fits = fits && (pattern[i] >= 'A' || roll[i] == pattern[i] - '0');
      for (std::size_t j = 0; j < i; ++j) fits = fits && (pattern[i] == pattern[j]) == (roll[i] == roll[j]);
    }
    if (fits) best = std::max(best, std::accumulate(roll.begin(), roll.begin() + std::ssize(pattern), 0));
  }
  return best;
}

int score(const PlainGame::Box& box, const Faces& roll, bool wild, int spare_dice = 0) {
  int best = 0;
  for (std::size_t die = 0; spare_dice > 0 && die < roll.size(); ++die) {
    Faces fewer = roll;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(die));
    best = std::max(best, score(box, fewer, wild, spare_dice - 1));
  }
  if (spare_dice > 0) return best;
  if (box.face > 0) return box.face * static_cast<int>(std::count(roll.begin(), roll.end(), box.face));
  int matched = box.patterns.empty() ? sum_of(roll) : -1;
  for (const std::string& pattern : box.patterns) {
    matched =
        std::max(matched, wild ? roll[0] * static_cast<int>(pattern.size()) : matched_sum(pattern, roll));
  }
  const bool is_in_range = sum_of(roll) >= box.least && (box.most == 0 || sum_of(roll) <= box.most);
  if (!wild && (matched < 0 || !is_in_range)) return 0;
  for (std::size_t i = 0; i < box.pattern_points.size(); ++i) {
    if (wild || matched_sum(box.patterns[i], roll) >= 0) best = std::max(best, box.pattern_points[i]);
  }
  if (!box.pattern_points.empty()) return best;
  if (box.points == "matched") return box.factor * matched + box.plus;
  return box.points == "sum" ? box.factor * sum_of(roll) + box.plus : std::stoi(box.points);
}

std::string box_toml(const PlainGame::Box& box) {
  std::string text = fmt::format("throw_bonus = [{}]\n", fmt::join(box.throw_bonus, ", "));
  if (box.needs >= 0) text += fmt::format("needs = 'b{}'\n", box.needs);
  if (box.first_throw_wins) text += "first_throw_wins = true\n";
  if (box.face > 0) return text + fmt::format("face = {}\n", box.face);
  if (!box.patterns.empty()) text += fmt::format("match = ['{}']\n", fmt::join(box.patterns, "', '"));
  if (box.least == box.most) {
    if (box.least > 0) text += fmt::format("total = {}\n", box.least);
  } else {
    if (box.least > 0) text += fmt::format("total.min = {}\n", box.least);
    if (box.most > 0) text += fmt::format("total.max = {}\n", box.most);
  }
  if (!box.pattern_points.empty())
    return text + fmt::format("points = [{}]\n", fmt::join(box.pattern_points, ", "));
  if (box.points[0] <= '9') return text + fmt::format("points = {}\n", box.points);
  return text + fmt::format("points = '{}{}{}'\n", box.factor > 1 ? fmt::format("{} * ", box.factor) : "",
                            box.points, box.plus > 0 ? fmt::format(" + {}", box.plus) : "");
}

// Made from a roll, so that it can be matched.
std::string random_pattern(const Faces& roll, Random& random) {
  const int named_faces = random.below(1 << max_sides) & random.below(1 << max_sides);
  std::string pattern;
  for (const int face : roll) {
    if (pattern.empty() || random.below(4) > 0)
      pattern += static_cast<char>(((named_faces >> face & 1) == 1 ? '0' : 'A') + face);
  }
  return pattern;
}

PlainGame::Box random_box(Random& random, DiceKind kind) {
  PlainGame::Box box;
  const Faces roll = random.roll(kind).faces();
  for (int patterns = random.below(3); patterns > 0; --patterns) {
    box.patterns.push_back(random_pattern(box.patterns.empty() ? roll : random.roll(kind).faces(), random));
  }
  if (random.below(6) == 0) box.least = box.most = sum_of(roll);
  const std::array<std::string, 5> points{"sum", "matched", std::to_string(random.below(12)), "7",
                                          std::to_string(random.below(max_points + 1))};
  box.points = points[random.below(random.below(3) == 0 ? 5 : 4)];
  return box;
}

void price_patterns(PlainGame::Box& box, Random& random) {
  if (random.below(4) > 0) return;
  while (box.pattern_points.size() < box.patterns.size()) box.pattern_points.push_back(random.below(20));
}

}  // namespace

PlainGame PlainGame::random(Random& random, int box_count, int most_dice, int most_sides, int least_dice) {
  PlainGame game{.dice = least_dice + random.below(most_dice - least_dice + 1),
                 .sides = 2 + random.below(most_sides - 1),
                 .throws = 1 + random.below(3)};
  int most_upper = 1;
  for (int box = 0; box < box_count; ++box) {
    const bool is_upper = box < max_upper_boxes && random.below(2) == 0;
    game.boxes.push_back(is_upper ? Box{.face = random.face(game.sides)}
                                  : random_box(random, {game.dice, game.sides}));
    most_upper += game.boxes.back().face * game.dice;
  }
  game.threshold = 1 + random.below(most_upper);
  game.bonus = std::array{0, 3, 10, 400}[random.below(4)];
  game.joker_box = random.below(box_count);
  game.joker_rule = std::array{"none", "none", "forced", "free"}[random.below(4)];
  game.extra = std::array{0, 0, 9}[random.below(3)];
  return game;
}

void PlainGame::enrich(Random& random) {
  order = std::array{"free", "free", "free", "down", "up"}[random.below(5)];
  saved_throws = random.below(3) == 0;
  bonus_throws = saved_throws ? 0 : random.below(3);
  if (random.below(4) == 0) joker_rule = "any";
  for (int step = random.below(3), at = threshold, paid = bonus; step > 0 && bonus > 0; --step)
    steps.emplace_back(at += 1 + random.below(4), paid += 1 + random.below(9));
  // A box needs only one that comes before it in some order, so there is no circle.
  const bool needs_later = order == "up" || (order == "free" && random.below(2) == 0);
  const int count = static_cast<int>(boxes.size());
  for (int index = 0; index < count; ++index) {
    Box& box = boxes[index];
    if (const int others = needs_later ? count - 1 - index : index; others > 0 && random.below(3) == 0)
      box.needs = random.below(others) + (needs_later ? index + 1 : 0);
    if (!saved_throws && (box.points.size() < 3 || box.points[0] > '9')) {
      for (int left = random.below(most_throws(bonus_throws) + 1) * random.below(2); left > 0; --left)
        box.throw_bonus.push_back(random.below(6));
    }
    box.factor = 1 + random.below(2);
    box.plus = random.below(2) * random.below(9);
    if (box.face > 0 || box.least > 0 || !box.patterns.empty()) {
      if (random.below(2) == 0) (random.below(2) == 0 ? box.least : box.most) = 0;
    } else if (random.below(2) == 0) {
      box.least = dice + random.below(dice * (sides - 1));
      box.most = box.least + 1;
    }
    price_patterns(box, random);
  }
  if (dice <= 3 && joker_rule == "none" && extra == 0 && random.below(2) == 0) dice += spare_dice = 1;
}

std::string PlainGame::toml() const {
  std::string text =
      fmt::format("dice = {}\nsides = {}\nrolls = {}\norder = '{}'\nsaved_throws = {}\nbonus_throws = {}\n",
                  dice, sides, throws, order, saved_throws, bonus_throws);
  text += fmt::format("counted_dice = {}\n", dice - spare_dice);
  text += fmt::format("[bonus]\nthreshold = {}\npoints = {}\nsteps = [", threshold, bonus);
  for (const auto& [at, paid] : steps) text += fmt::format("{{ threshold = {}, points = {} }},", at, paid);
  text += fmt::format("]\n[joker]\nbox = 'b{}'\nrule = '{}'\nextra = {}\n", joker_box, joker_rule, extra);
  for (int index = 0; const Box& box : boxes)
    text += fmt::format("[[box]]\nid = 'b{}'\n{}", index++, box_toml(box));
  return text;
}

bool PlainGame::wins_at_once(const Faces& roll) const {
  return std::any_of(boxes.begin(), boxes.end(), [&](Box box) {
    box.points = "1";
    box.pattern_points.clear();
    return box.first_throw_wins && score(box, roll, false, spare_dice) > 0;
  });
}

int PlainGame::points(int box, const Faces& roll) const {
  return score(boxes[box], roll, false, spare_dice);
}

std::vector<Fill> PlainGame::moves(const PlainCard& card, const Faces& roll, int made) const {
  const bool is_joker = roll.front() == roll.back() && card[joker_box].has_value();
  std::vector<int> open;
  bool own_upper_open = false;
  bool lower_open = false;
  for (int box = 0; box < std::ssize(boxes); ++box) {
    if (card[box]) continue;
    open.push_back(box);
    own_upper_open = own_upper_open || boxes[box].face == roll[0];
    lower_open = lower_open || boxes[box].face == 0;
  }
  if (order != "free") {
    open = {order == "down" ? open.front() : open.back()};
  } else if (is_joker && joker_rule == "forced") {
    std::erase_if(open, [&](int box) {
      return own_upper_open ? boxes[box].face != roll[0] : lower_open && boxes[box].face != 0;
    });
  }
  const bool is_wild = is_joker && (joker_rule == "any" || (joker_rule != "none" && !own_upper_open));
  std::vector<Fill> moves;
  for (const int index : open) {
    const Box& box = boxes[index];
    Fill fill{index, box.needs < 0 || card[box.needs] > 0 ? score(box, roll, is_wild, spare_dice) : 0};
    if (fill.points > 0 && made >= 1 && made <= std::ssize(box.throw_bonus))
      fill.points += box.throw_bonus[made - 1];
    if (is_joker && card[joker_box] > 0) fill.extra = extra;
    if (saved_throws || made > throws) fill.throws = throws - made;
    moves.push_back(fill);
  }
  return moves;
}

int PlainGame::total(const PlainCard& card) const {
  int upper = 0;
  int lower = 0;
  for (std::size_t box = 0; box < boxes.size(); ++box)
    (boxes[box].face > 0 ? upper : lower) += card[box].value_or(0);
  int paid = upper >= threshold ? bonus : 0;
  for (const auto& [at, points] : steps) paid = upper >= at ? points : paid;
  return upper + lower + paid;
}

Dice dice_of(const Faces& faces) {
  Dice dice;
  for (const int face : faces) dice = dice.with(face);
  return dice;
}

}  // namespace rollwise::impl::testing
