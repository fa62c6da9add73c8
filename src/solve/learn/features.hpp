#pragma once

#include <array>
#include <cstdint>

#include "solve/learn/rough_guess.hpp"

namespace rollwise::impl {

// One part of a card as the network sees it: the few inputs that are not 0, and the rough guess for that
// part.
struct Inputs {
  static constexpr int most = max_boxes + 8;

  void add(std::size_t feature, float amount = 1) {
    features[count] = static_cast<std::uint32_t>(feature);
    amounts[count++] = amount;
  }

  int count = 0;
  float guess = 0;  // in points
  // Besides its inputs, a part may have one of very many cases, each of which is just worth a number.
  std::ptrdiff_t exact_case = -1;
  std::array<std::uint32_t, most> features;
  std::array<float, most> amounts;
};

// Turns a card into inputs, by the rules alone. A turn changes one column, and mostly only what that column
// is waiting for, so a card comes in parts that can be kept from one look-up to the next.
class Features {
 public:
  Features(const CardRules& rules, const TurnGraph& graph);

  [[nodiscard]] const CardRules& rules() const { return rules_; }
  [[nodiscard]] const RoughGuess& guess() const { return guess_; }
  [[nodiscard]] std::size_t count() const { return first_of_card_ + card_count_; }
  [[nodiscard]] std::size_t exact_cases() const { return cases_in_column_ * rules_.column_count(); }
  // Gives the points that a usual box is worth, which is the network's unit.
  [[nodiscard]] float unit() const { return unit_; }

  // Each open box, and how many there are.
  [[nodiscard]] Inputs of_open_boxes(int column, BoxSet open) const;
  // How near the bonus is, what the spread promises, and the watched boxes that have scored.
  [[nodiscard]] Inputs of_progress(int column, const ColumnState& state) const;
  // The turns that are left, and the throws in hand.
  [[nodiscard]] Inputs of_card(int turns_left, int saved) const;

 private:
  const CardRules& rules_;
  RoughGuess guess_;
  OpenSets spread_sets_;
  float unit_ = 1;
  // These say where each kind of feature begins within a column's.
  std::size_t first_count_;
  std::size_t first_scored_;
  std::size_t first_bonus_;
  std::size_t first_spread_;
  std::size_t in_column_;
  std::size_t first_of_card_;
  std::size_t card_count_;
  std::size_t cases_in_column_;
  float most_spread_;
};

}  // namespace rollwise::impl
