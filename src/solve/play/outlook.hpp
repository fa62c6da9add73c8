#pragma once

#include <optional>
#include <vector>

#include "solve/play/distribution.hpp"
#include "solve/play/mean_table.hpp"

namespace rollwise::impl {

// A turn that has begun.
struct InHand {
  RollId roll = 0;
  int rolls_left = 0;
};

// How the rest of a game goes when it is played for the mean.
struct CardOutlook {
  struct BoxResult {
    double mean = 0;
    double zeroed = 0;
  };

  std::vector<BoxResult> boxes;  // in card order; all 0 for one already filled
  double bonus_chance = 0;
  double mean_extras = 0;
  Distribution scores;  // empty unless asked for
};

// The distribution takes far more memory than the rest.
enum class Scores : std::uint8_t { skip, include };

struct OutlookQuestion {
  Position position;
  Scores scores = Scores::include;
  std::optional<InHand> in_hand;
};

// Fails at once, before anything is solved, if the outlook cannot fit.
void require_outlook_memory(const CardRules& rules, const OutlookQuestion& question, const Job& job);
// Exact: the chance of every state flows forward along the optimal moves. The table must cover the position.
CardOutlook compute_outlook(const TurnModel& model, const MeanTable& table, const OutlookQuestion& question,
                            const Job& job);

}  // namespace rollwise::impl
