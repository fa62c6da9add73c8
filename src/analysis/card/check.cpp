#include "analysis/card/check.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "platform/text.hpp"
#include "solve/best/best_card.hpp"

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

std::string why_impossible(const CardRules& rules, std::span<const RollId> game,
                           std::span<const std::int64_t> points) {
  for (int box = 0; box < rules.box_count(); ++box) {
    const auto could_score = [&](RollId roll) {
      return rules.points(roll, box) == points[box] || rules.may_be_joker(roll);
    };
    if (std::none_of(game.begin(), game.end(), could_score)) {
      return fmt::format("no roll scores {} as {}", points[box], rules.boxes()[box].id);
    }
  }
  return "no way of giving each box a roll of its own scores those points";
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
  const bool bonus_fits =
      rules.joker().extra > 0 ? extras >= 0 && extras % rules.joker().extra == 0 : extras == 0;

  CardSearch search(rules, game, points);
  if (!search.is_possible(std::nullopt)) {
    faults.push_back({Fault::Kind::impossible, why_impossible(rules, game, points)});
  } else if (bonus_fits && !search.is_possible(extras)) {
    faults.push_back(
        {Fault::Kind::impossible, fmt::format("those boxes cannot come with {} extra points", extras)});
  }
  if (!bonus_fits) {
    faults.push_back({Fault::Kind::does_not_add_up,
                      fmt::format("an upper sum of {} earns a bonus of {}, not {}", upper, earned, bonus)});
  }
  if (const std::int64_t sum = std::accumulate(points.begin(), points.end(), bonus); sum != answer.back()) {
    faults.push_back({Fault::Kind::does_not_add_up,
                      fmt::format("the boxes and the bonus make {}, not {}", sum, answer.back())});
  }
}

}  // namespace

std::vector<Fault> judge(const CardRules& rules, std::span<const RollId> game,
                         std::span<const std::int64_t> answer, const FilledCard& best) {
  std::vector<Fault> faults;
  if (answer.size() == game.size() + 2) {
    judge_card(rules, game, answer, faults);
  } else if (answer.size() != 1) {
    return {{Fault::Kind::malformed, fmt::format("it has {} numbers; a card has {}, or give the total alone",
                                                 answer.size(), game.size() + 2)}};
  }
  if (answer.back() < best.total) {
    faults.push_back({Fault::Kind::not_optimal,
                      fmt::format("it totals {}, and {} is possible", answer.back(), best.total)});
  } else if (answer.back() > best.total && faults.empty()) {
    faults.push_back({Fault::Kind::impossible, fmt::format("it totals {}, and no card makes more than {}",
                                                           answer.back(), best.total)});
  }
  return faults;
}

void AnswerChecker::check(RollReader games, const std::function<void(const CheckedGame&)>& report) {
  BestCardSolver solver(rules_);
  std::vector<FilledCard> cards;
  const std::size_t rounds = rules_.boxes().size();
  for (std::vector<RollId> rolls; games.read(rolls);) {
    solver.solve(rolls, cards);
    for (std::size_t i = 0; i < cards.size(); ++i) {
      CheckedGame game{++games_, std::span(rolls).subspan(i * rounds, rounds), cards[i], answers_.next()};
      if (game.answer) {
        game.faults = judge(rules_, game.rolls, game.answer->numbers, game.best);
      } else {
        game.faults = {{Fault::Kind::missing, "the answers end before this game"}};
      }
      wrong_ += game.faults.empty() ? 0 : 1;
      report(game);
    }
  }
}

}  // namespace rollwise::impl
