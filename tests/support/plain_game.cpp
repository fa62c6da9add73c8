#include "support/plain_game.hpp"

#include <fmt/format.h>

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

int score(const PlainGame::Box& box, const Faces& roll, bool wild) {
  if (box.face > 0) return box.face * static_cast<int>(std::count(roll.begin(), roll.end(), box.face));
  int matched = box.patterns.empty() ? sum_of(roll) : -1;
  for (const std::string& pattern : box.patterns) {
    matched =
        std::max(matched, wild ? roll[0] * static_cast<int>(pattern.size()) : matched_sum(pattern, roll));
  }
  if (!wild && (matched < 0 || (box.total > 0 && box.total != sum_of(roll)))) return 0;
  if (box.points == "matched") return matched;
  return box.points == "sum" ? sum_of(roll) : std::stoi(box.points);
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
  if (random.below(6) == 0) box.total = sum_of(roll);
  const std::array<std::string, 5> points{"sum", "matched", std::to_string(random.below(12)), "7",
                                          std::to_string(random.below(max_points + 1))};
  box.points = points[random.below(random.below(3) == 0 ? 5 : 4)];
  return box;
}

}  // namespace

PlainGame PlainGame::random(Random& random, int box_count, int most_dice, int most_sides) {
  PlainGame game{.dice = 1 + random.below(most_dice),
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

std::string PlainGame::toml() const {
  std::string text = fmt::format("dice = {}\nsides = {}\nrolls = {}\n[bonus]\nthreshold = {}\npoints = {}\n",
                                 dice, sides, throws, threshold, bonus);
  text += fmt::format("[joker]\nbox = 'b{}'\nrule = '{}'\nextra = {}\n", joker_box, joker_rule, extra);
  for (int index = 0; const Box& box : boxes) {
    text += fmt::format("[[box]]\nid = 'b{}'\n", index++);
    if (box.face > 0) text += fmt::format("face = {}\n", box.face);
    if (!box.patterns.empty()) text += fmt::format("match = ['{}']\n", fmt::join(box.patterns, "', '"));
    if (box.total > 0) text += fmt::format("total = {}\n", box.total);
    if (box.face == 0)
      text += fmt::format("points = {0}{1}{0}\n", box.points[0] > '9' ? "'" : "", box.points);
  }
  return text;
}

std::vector<Fill> PlainGame::moves(const PlainCard& card, const Faces& roll) const {
  const bool is_joker = roll.front() == roll.back() && card[joker_box].has_value();
  const int earned = is_joker && card[joker_box] > 0 ? extra : 0;
  bool own_upper_open = false;
  bool lower_open = false;
  for (std::size_t box = 0; box < boxes.size(); ++box) {
    own_upper_open = own_upper_open || (!card[box] && boxes[box].face == roll[0]);
    lower_open = lower_open || (!card[box] && boxes[box].face == 0);
  }
  std::vector<Fill> moves;
  for (int box = 0; box < std::ssize(boxes); ++box) {
    const int face = boxes[box].face;
    const bool forced_elsewhere = own_upper_open ? face != roll[0] : lower_open && face != 0;
    if (card[box] || (is_joker && joker_rule == "forced" && forced_elsewhere)) continue;
    moves.push_back(
        {box, score(boxes[box], roll, is_joker && joker_rule != "none" && !own_upper_open), earned});
  }
  return moves;
}

int PlainGame::total(const PlainCard& card) const {
  int upper = 0;
  int lower = 0;
  for (std::size_t box = 0; box < boxes.size(); ++box)
    (boxes[box].face > 0 ? upper : lower) += card[box].value_or(0);
  return upper + lower + (upper >= threshold ? bonus : 0);
}

Dice dice_of(const Faces& faces) {
  Dice dice;
  for (const int face : faces) dice = dice.with(face);
  return dice;
}

}  // namespace rollwise::impl::testing
