#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/model/known_card.hpp"
#include "solve/best/lanes.hpp"
#include "solve/best/tie_rule.hpp"

namespace rollwise::impl {

// Lets the lane solver take games in which some rolls depend on the card.
//
// A case limits each box to a set of rounds. Within it, a roll that depends on the card is credited with the
// most that it could gain, so the lanes' best card is at least as good as any real card of the case. If the
// best of all cases can be played as credited, it is the answer, ties included: a real card with the same
// total has every point that it was credited with, and so was among those that the lanes chose from. If not,
// its case is split in two, on the box that the first overrated roll was wrong about.
class CaseSolver {
 public:
  CaseSolver(const CardRules& rules, LaneSolver& lanes);

  // Leaves LaneSolver::unsolved in the card of a game that needs too many cases.
  void solve(std::span<const RollId> rolls, std::span<FilledCard> cards);

 private:
  using Game = std::span<const RollId>;

  struct Case : RankedCard {
    std::array<RoundSet, max_boxes> rounds{};  // by box
    int extras = 0;                            // as credited
  };

  struct Split {
    int box;
    RoundSet rounds;  // of one half
  };

  // The cases of one game. The last two are waiting for the lanes.
  struct Search {
    Game game;
    FilledCard* answer;
    std::vector<Case> cases;
  };

  [[nodiscard]] RoundSet dependent_rounds(Game game) const;
  [[nodiscard]] RoundSet scoring_rounds(Game game, int box) const;
  [[nodiscard]] KnownCard known_at(Game game, const Case& within, int round) const;
  int credit(Game game, const Case& within, std::uint32_t place);
  void adopt(Case& within, const FilledCard& card) const;
  [[nodiscard]] std::optional<Split> find_split(Game game, const Case& best) const;
  bool advance(Search& search) const;
  void solve_new_cases();

  const CardRules& rules_;
  LaneSolver& lanes_;
  Case any_card_;
  std::vector<BoxSet> may_score_;  // by roll
  std::vector<Search> searches_;
  std::vector<RollId> rolls_;
  std::vector<Amendment> amendments_;
  std::vector<FilledCard> cards_;
};

}  // namespace rollwise::impl
