#include "solve/turn/turn_model.hpp"

namespace rollwise::impl {

TurnModel::TurnModel(const CardRules& rules)
    : rules_(rules), graph_(rules.hands()), score_of_(rules.hands().roll_count() * rules.boxes().size()) {
  for (RollId roll = 0; rules.may_be_joker(roll); ++roll) joker_rolls_.push_back(roll);
  scoring_rolls_.reserve(score_of_.size());  // the endings point into it
  for (int box = 0; box < rules.box_count(); ++box) {
    first_score_.push_back(static_cast<int>(scores_.size()));
    for (const int points : rules.possible_points(box)) {
      const std::size_t first = scoring_rolls_.size();
      const int score = static_cast<int>(scores_.size());
      for (int roll = joker_rolls(); roll < rules.hands().roll_count(); ++roll) {
        if (rules.points(roll, box) != points) continue;
        score_of_[roll * rules.boxes().size() + box] = static_cast<std::uint16_t>(score);
        if (points > 0) scoring_rolls_.push_back(static_cast<RollId>(roll));
      }
      const auto rolls = std::span(scoring_rolls_).subspan(first);
      if (points == 0 || !rolls.empty()) scores_.push_back({{box, points}, rolls, score});
    }
  }
  first_score_.push_back(static_cast<int>(scores_.size()));
}

}  // namespace rollwise::impl
