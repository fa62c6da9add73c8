#include "analysis/card/generate.hpp"

#include <utility>

namespace rollwise::impl {
namespace {

// std::shuffle differs between standard libraries.
template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
  for (int left = static_cast<int>(items.size()); left > 1; --left)
    std::swap(items[left - 1], items[random.below(left)]);
}

}  // namespace

GameGenerator::GameGenerator(const CardRules& rules, GameKind kind)
    : rules_(rules), kind_(kind), scoring_rolls_(rules.boxes().size()) {
  for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
    for (int box = 0; box < rules.box_count(); ++box) {
      if (rules.points(roll, box) > 0) scoring_rolls_[box].push_back(rules.hands().dice(roll));
    }
  }
}

std::vector<Dice> GameGenerator::game(Random random) const {
  std::vector<Dice> rolls;
  if (kind_ == GameKind::edge) rolls = edge_game(random);
  for (int box = static_cast<int>(rolls.size()); box < rules_.box_count(); ++box) {
    rolls.push_back(kind_ == GameKind::bonus ? aimed_at(box, random) : random.roll(rules_.hands().kind()));
  }
  shuffle(rolls, random);
  return rolls;
}

Dice GameGenerator::aimed_at(int box, Random& random) const {
  const DiceKind kind = rules_.hands().kind();
  Dice roll = random.roll(kind);
  if (const int face = rules_.boxes()[box].face; face > 0) {
    // One throw more than the rules give stands in for a player's choice of which face to go for.
    for (int i = 0; i < rules_.throws(); ++i) roll = random.roll(kind, Dice().with(face, roll.count(face)));
    return roll;
  }
  // People make most lower boxes three times in four, and one of all dice alike one time in four.
  const std::vector<Dice>& hits = scoring_rolls_[box];
  const int ways = static_cast<int>(hits.size());
  const bool is_rare = ways > 0 && hits.back().common_face() != 0;
  return ways > 0 && random.below(4) < (is_rare ? 1 : 3) ? hits[random.below(ways)] : roll;
}

std::vector<Dice> GameGenerator::edge_game(Random& random) const {
  enum Theme : std::uint8_t {
    one_roll,
    few_rolls,
    many_alike,
    two_faces,
    near_misses,
    at_threshold,
    theme_count
  };
  const DiceKind kind = rules_.hands().kind();
  const int theme = random.below(theme_count);
  const auto any_aimed = [&] { return aimed_at(random.below(rules_.box_count()), random); };
  const std::array pool{any_aimed(), any_aimed(), random.roll(kind)};
  const std::array faces{random.face(kind.sides), random.face(kind.sides)};
  std::vector<Dice> game;
  for (int box = 0; box < rules_.box_count(); ++box) {
    Dice roll = aimed_at(box, random);
    if (theme == one_roll) roll = pool[0];
    if (theme == few_rolls) roll = pool[random.below(pool.size())];
    if (theme == many_alike && random.below(2) == 0) roll = Dice().with(random.face(kind.sides), kind.count);
    if (theme == two_faces) {
      const int firsts = random.below(kind.count + 1);
      roll = Dice().with(faces[0], firsts).with(faces[1], kind.count - firsts);
    }
    if (theme == near_misses) roll = random.roll(kind, roll.without(roll.faces()[random.below(kind.count)]));
    game.push_back(roll);
  }
  if (theme == at_threshold) put_upper_at_threshold(game, random);
  return game;
}

// Throws the upper rolls again, for a while, until they just pass the first milestone or miss it by a point.
void GameGenerator::put_upper_at_threshold(std::vector<Dice>& game, Random& random) const {
  constexpr int most_tries = 100;
  for (int tries = 0; tries < most_tries && !rules_.milestones().empty(); ++tries) {
    int short_by = rules_.milestones()[0].threshold;
    for (int box = 0; box < rules_.box_count(); ++box) {
      if (!rules_.is_among(rules_.upper_boxes(), box)) continue;
      game[box] = aimed_at(box, random);
      short_by -= rules_.points(rules_.hands().id(game[box]), box);
    }
    if (short_by == 0 || short_by == 1) return;
  }
}

std::vector<int> shuffled_faces(Dice roll, Random& random) {
  std::vector<int> faces = roll.faces();
  shuffle(faces, random);
  return faces;
}

}  // namespace rollwise::impl
