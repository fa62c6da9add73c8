#include "analysis/card/check.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace rollwise::impl {
namespace {

// Searches for an order of play that leaves exactly the claimed points in every box.
class CardSearch {
 public:
  CardSearch(const CardRules& rules, std::span<const RollId> game, std::span<const std::int64_t> points)
      : rules_(rules), game_(game), points_(points) {}

  // With no `extras`, any amount will do.
  bool is_possible(std::optional<std::int64_t> extras) {
    extras_ = extras;
    dead_ends_.clear();
    return completes(rules_.empty_card(), 0);
  }

 private:
  bool completes(CardState state, int extras) {
    if (state.open == 0) return !extras_ || extras == *extras_;
    if (!dead_ends_.insert(static_cast<std::uint64_t>(extras) << max_boxes | state.open).second) return false;
    const Fills fills = rules_.legal_fills(state, game_[game_.size() - size_of(state.open)]);
    return std::any_of(fills.begin(), fills.end(), [&](Fill fill) {
      return fill.points == points_[fill.box] && completes(rules_.after(state, fill), extras + fill.extra);
    });
  }

  const CardRules& rules_;
  std::span<const RollId> game_;
  std::span<const std::int64_t> points_;
  std::optional<std::int64_t> extras_;
  std::unordered_set<std::uint64_t> dead_ends_;
};

Message why_impossible(const CardRules& rules, std::span<const RollId> game,
                       std::span<const std::int64_t> points) {
  for (int box = 0; box < rules.box_count(); ++box) {
    const auto could_score = [&](RollId roll) {
      return rules.points(roll, box) == points[box] || rules.depends_on_card(roll);
    };
    if (std::none_of(game.begin(), game.end(), could_score)) {
      return Message("check.no-roll", points[box], label(rules.boxes()[box]));
    }
  }
  return Message("check.no-assignment");
}

void judge_card(const CardRules& rules, std::span<const RollId> game, std::span<const std::int64_t> answer,
                std::vector<Fault>& faults) {
  const auto points = answer.first(game.size());
  const std::int64_t bonus = answer[game.size()];
  std::int64_t upper = 0;
  for (int box = 0; box < rules.box_count(); ++box)
    upper += has_box(rules.upper_boxes(), box) ? points[box] : 0;
  const int earned = rules.bonus_for(static_cast<int>(std::clamp<std::int64_t>(upper, 0, max_points)));
  const std::int64_t extras = bonus - earned;
  const bool bonus_fits = rules.could_be_extras(extras);

  CardSearch search(rules, game, points);
  if (!search.is_possible(std::nullopt)) {
    faults.push_back({Fault::Kind::impossible, why_impossible(rules, game, points)});
  } else if (bonus_fits && !search.is_possible(extras)) {
    faults.push_back({Fault::Kind::impossible, Message("check.extras", extras)});
  }
  if (!bonus_fits) {
    faults.push_back({Fault::Kind::does_not_add_up, Message("check.bonus", upper, earned, bonus)});
  }
  if (const std::int64_t sum = std::accumulate(points.begin(), points.end(), bonus); sum != answer.back()) {
    faults.push_back({Fault::Kind::does_not_add_up, Message("check.sum", sum, answer.back())});
  }
}

}  // namespace

std::vector<Fault> judge(const CardRules& rules, std::span<const RollId> game,
                         std::span<const std::int64_t> answer, const FilledCard& best) {
  std::vector<Fault> faults;
  if (answer.size() == game.size() + 2) {
    judge_card(rules, game, answer, faults);
  } else if (answer.size() != 1) {
    return {{Fault::Kind::malformed, Message("check.malformed", answer.size(), game.size() + 2)}};
  }
  if (answer.back() < best.total) {
    faults.push_back({Fault::Kind::not_optimal, Message("check.too-low", answer.back(), best.total)});
  } else if (answer.back() > best.total && faults.empty()) {
    faults.push_back({Fault::Kind::impossible, Message("check.too-high", answer.back(), best.total)});
  }
  return faults;
}

}  // namespace rollwise::impl
