#include "core/dice/dice.hpp"

#include "platform/error.hpp"

namespace rollwise::impl {

int Dice::size() const {
  int size = 0;
  for (int face = 1; face <= max_sides; ++face) size += count(face);
  return size;
}

int Dice::sum() const {
  int sum = 0;
  for (int face = 1; face <= max_sides; ++face) sum += face * count(face);
  return sum;
}

int Dice::distinct_faces() const {
  int distinct = 0;
  for (int face = 1; face <= max_sides; ++face) distinct += count(face) > 0 ? 1 : 0;
  return distinct;
}

bool Dice::contains(Dice part) const {
  for (int face = 1; face <= max_sides; ++face) {
    if (count(face) < part.count(face)) return false;
  }
  return true;
}

int Dice::common_face() const {
  for (int face = 1; face <= max_sides; ++face) {
    if (count(face) > 0) return without(face, count(face)) == Dice() ? face : 0;
  }
  return 0;
}

std::vector<int> Dice::faces() const {
  std::vector<int> faces;
  for (int face = 1; face <= max_sides; ++face)
    faces.insert(faces.end(), static_cast<std::size_t>(count(face)), face);
  return faces;
}

std::string Dice::text(const char* gap) const {
  std::string text;
  for (int face = 1; face <= max_sides; ++face) {
    for (int i = 0; i < count(face); ++i) {
      if (!text.empty()) text += gap;
      text += static_cast<char>('0' + face);
    }
  }
  return text;
}

Dice dice_of(std::span<const int> faces, DiceKind kind) {
  if (std::ssize(faces) > kind.count) fail("dice.too-many", kind.count);
  Dice dice;
  for (const int face : faces) {
    if (face < 1 || face > kind.sides) fail("dice.not-a-face", face, kind.sides);
    dice = dice.with(face);
  }
  return dice;
}

}  // namespace rollwise::impl
