#include "analysis/card/check.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "core/model/known_card.hpp"

namespace rollwise::impl {
namespace {

// Searches for an order of play that leaves exactly the claimed points in every box.
class CardSearch {
 public:
  CardSearch(const CardRules& rules, std::span<const RollId> game, std::span<const std::int64_t> points)
      : rules_(rules), game_(game), points_(points) {
    const KnownCard anything{.scored = rules.watched_boxes()};
    for (std::size_t round = 0; round < game.size(); ++round) {
      const auto as_rolled = rules.points_by_box(game[round]);
      for (std::size_t box = 0; box < points.size(); ++box)
        may_take_[round] |= BoxSet{as_rolled[box] == points[box]} << box;
      if (!rules.depends_on_card(game[round])) continue;
      plain_from_ = round + 1;
      for (int box = 0; box < rules.box_count(); ++box) {
        if (anything.most_points(rules, game[round], box) >= points[box]) may_take_[round] |= box_bit(box);
      }
    }
  }

  // With no `extras`, any amount will do.
  bool is_possible(std::optional<std::int64_t> extras) && {
    extras_ = extras;
    return completes(rules_.empty_column(), 0);
  }

 private:
  // Rolls that do not depend on the card need only a box each, so play is followed no further than the last
  // that does.
  bool completes(ColumnState state, int extras) {
    const std::size_t round = game_.size() - size_of(state.open);
    if (round >= plain_from_) return (!extras_ || extras == *extras_) && can_match(state.open);
    if (!can_match(state.open)) return false;
    const auto key = static_cast<std::uint64_t>(extras) << max_boxes | state.open;
    if (dead_ends_.contains(key)) return false;
    for (const Fill fill : rules_.legal_fills(state, game_[round])) {
      if (fill.points == points_[fill.box] && completes(rules_.after(state, fill), extras + fill.extra))
        return true;
    }
    dead_ends_.insert(key);
    return false;
  }

  // Whether the last rounds can each have an open box that they may take: a matching, by augmenting paths.
  bool can_match(BoxSet open) {
    vacant_ = open;
    for (std::size_t round = game_.size() - size_of(open); round < game_.size(); ++round) {
      BoxSet untried = open;
      if (!seat(round, untried)) return false;
    }
    return true;
  }

  bool seat(std::size_t round, BoxSet& untried) {
    if (const BoxSet vacant = may_take_[round] & vacant_; vacant != 0) {
      vacant_ ^= box_bit(std::countr_zero(vacant));
      holder_[std::countr_zero(vacant)] = round;
      return true;
    }
    while ((may_take_[round] & untried) != 0) {
      const int box = std::countr_zero(may_take_[round] & untried);
      untried ^= box_bit(box);
      if (!seat(holder_[box], untried)) continue;
      holder_[box] = round;
      return true;
    }
    return false;
  }

  const CardRules& rules_;
  std::span<const RollId> game_;
  std::span<const std::int64_t> points_;
  std::array<BoxSet, max_boxes> may_take_{};  // by round; exact unless its roll depends on the card
  std::size_t plain_from_ = 0;
  std::optional<std::int64_t> extras_;
  std::unordered_set<std::uint64_t> dead_ends_;
  std::array<std::size_t, max_boxes> holder_{};
  BoxSet vacant_ = 0;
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
                const FilledCard& best, std::vector<Fault>& faults) {
  const auto points = answer.first(game.size());
  const std::int64_t bonus = answer[game.size()];
  std::int64_t upper = 0;
  for (int box = 0; box < rules.box_count(); ++box)
    upper += has_box(rules.upper_boxes(), box) ? points[box] : 0;
  const int earned = rules.bonus_for(static_cast<int>(std::clamp<std::int64_t>(upper, 0, max_points)));
  const std::int64_t extras = bonus - earned;
  const bool bonus_fits = rules.could_be_extras(extras);

  // Optimal cards seldom differ in their points, so most right answers need no search.
  const bool is_like_best =
      bonus == best.bonus && std::equal(points.begin(), points.end(), best.points.begin());
  if (!is_like_best && !(bonus_fits && CardSearch(rules, game, points).is_possible(extras))) {
    if (!CardSearch(rules, game, points).is_possible(std::nullopt)) {
      faults.push_back({Fault::Kind::impossible, why_impossible(rules, game, points)});
    } else if (bonus_fits) {
      faults.push_back({Fault::Kind::impossible, Message("check.extras", extras)});
    }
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
    judge_card(rules, game, answer, best, faults);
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
