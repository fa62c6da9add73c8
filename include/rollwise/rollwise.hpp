/// Rollwise: an exact engine for dice games. Every function may be called from any thread, and reports bad
/// input by throwing rollwise::Error. play.hpp adds advice and whole games.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rollwise/error.hpp"

namespace rollwise {

/// The faces of some dice, in any order.
using Roll = std::vector<int>;

/// A game's rules, checked and compiled. Copies are cheap.
class Rules {
 public:
  /// A shipped name, such as "yatzy", or the path of a rule file.
  static Rules load(const std::string& name_or_path);
  /// The text of a rule file. It may extend shipped rules, but not other files.
  static Rules parse(std::string_view toml);

  [[nodiscard]] const std::string& name() const;

 private:
  friend struct RulesAccess;
  struct Compiled;
  explicit Rules(std::shared_ptr<const Compiled> compiled);

  std::shared_ptr<const Compiled> compiled_;
};

/// What a roll scores in one box.
struct BoxScore {
  std::string id;
  int points = 0;
  int round = 0;  ///< On a card: which roll the box took, counted from 1.
};

struct BestCard {
  std::vector<BoxScore> boxes;  ///< In card order.
  int bonus = 0;                ///< Extra points included.
  int total = 0;
};

/// The card with the highest total for `rolls`, which has one roll for each box, in the order thrown.
BestCard best_card(const std::vector<Roll>& rolls, const Rules& rules = Rules::load("uva10149"));

/// The same for each of many games. They are solved dozens at a time, so this is far faster than a loop.
std::vector<BestCard> best_cards(const std::vector<std::vector<Roll>>& games,
                                 const Rules& rules = Rules::load("uva10149"));

/// A roll's place in a ladder game; 0 is the highest.
int rank(const Roll& roll, const Rules& rules = Rules::load("bobing"));

/// What the roll scores in every box of an empty card, in card order.
std::vector<BoxScore> score(const Roll& roll, const Rules& rules = Rules::load("yahtzee"));

/// The expected final score of optimal play. It solves the game, on every core, each time it is called.
double expected_score(const Rules& rules = Rules::load("yahtzee"));

/// Such as "1.0.0".
std::string_view version();

}  // namespace rollwise
