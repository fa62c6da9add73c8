#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "core/game/move.hpp"
#include "core/rules/card.hpp"
#include "platform/job.hpp"
#include "solve/play/distribution.hpp"

namespace rollwise::impl {

class MeanTable;
class StateSpace;
class TurnModel;

// How the rest of a game goes when it is played for the mean.
struct CardOutlook {
  struct BoxResult {
    double mean = 0;
    double zeroed = 0;
    double mean_square = 0;
    std::array<int, 3> rounds{};  // By these it is filled in a quarter, a half and three quarters of games.
  };

  std::vector<BoxResult> boxes;           // in card order; all 0 for one already filled
  std::vector<double> milestone_chances;  // of reaching each; a mean over the columns, by their weights
  double mean_extras = 0;
  double mean_spreads = 0;
  Distribution scores;  // empty unless asked for

  [[nodiscard]] double bonus_chance() const { return milestone_chances.empty() ? 0 : milestone_chances[0]; }
  [[nodiscard]] double mean_bonus(const CardRules& rules) const {
    double mean = 0;
    for (std::size_t index = 0; const Milestone& milestone : rules.milestones())
      mean += milestone_chances[index++] * milestone.points;
    return mean * rules.column_weights();
  }
};

inline constexpr std::string_view outlook_task = "task.distribution";

// The distribution takes far more memory than the rest.
enum class Scores : std::uint8_t { skip, include };

struct OutlookQuestion {
  Position position;
  Scores scores = Scores::include;
  std::optional<InHand> in_hand;
};

// Gives what an outlook takes, with its table of means.
Cost outlook_cost(const TurnModel& model, const StateSpace& space, Scores scores);
// Lets the chance of every state flow forward along the optimal moves, which is exact. The space starts at
// the question's position, and the table must be whole and cover it.
CardOutlook compute_outlook(const CardRules& rules, const TurnModel& model, const StateSpace& space,
                            const MeanTable& table, const OutlookQuestion& question, const Job& job);

}  // namespace rollwise::impl
