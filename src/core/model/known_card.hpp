#pragma once

#include <optional>

#include "core/rules/card_rules.hpp"

namespace rollwise::impl {

// What is known of a plain card when a turn begins. It bounds what a roll can gain on any card that fits.
struct KnownCard {
  BoxSet open = 0;    // for certain
  BoxSet filled = 0;  // for certain
  BoxSet scored = 0;  // the watched boxes that may hold more than 0

  // Gives nothing if no such card lets the roll take the box. A fuller card never makes a roll score less: it
  // can only make it a joker, or supply what a box needs. So the fullest card gives the bound.
  [[nodiscard]] std::optional<int> most_points(const CardRules& rules, int roll, int box) const {
    const BoxSet fewest_open = open | box_bit(box);
    const Fills fills =
        rules.legal_fills(ColumnState{.open = fewest_open, .scored = scored & ~fewest_open}, roll);
    if (const Fill* fill = fills.find(box)) return fill->points;
    // A joker is forced elsewhere, as it is on any emptier card, unless that has the joker's box open.
    if (rules.may_be_joker(roll) && has_box(filled, rules.joker().box)) return std::nullopt;
    return rules.points(roll, box);
  }

  [[nodiscard]] int most_extra(const CardRules& rules, int roll) const {
    return rules.may_be_joker(roll) && rules.pays_extras(ColumnState{.scored = scored}) ? rules.joker().extra
                                                                                        : 0;
  }

  // Takes what became of one box from the card itself.
  void learn(const ColumnState& card, int box) {
    (has_box(card.open, box) ? open : filled) |= box_bit(box);
    scored &= card.scored | ~box_bit(box);
  }
};

}  // namespace rollwise::impl
