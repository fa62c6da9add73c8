#include "support/plain_solver.hpp"

#include <algorithm>
#include <set>

namespace rollwise::impl::testing {
namespace {

bool is_full(const PlainCard& card) {
  return std::all_of(card.begin(), card.end(), [](const auto& points) { return points.has_value(); });
}

}  // namespace

PlainSolver::State PlainSolver::State::after(Fill fill) const {
  State next{card, extras + fill.extra, saved + fill.throws};
  next.card[fill.box] = fill.points;
  return next;
}

const std::map<Faces, double>& PlainSolver::throw_the_rest(const Faces& kept) {
  std::map<Faces, double>& rolls = throws_[kept];
  if (std::ssize(kept) == game_.dice) rolls[kept] = 1;
  if (!rolls.empty()) return rolls;
  for (int face = 1; face <= game_.sides; ++face) {
    Faces more = kept;
    more.insert(std::upper_bound(more.begin(), more.end(), face), face);
    for (const auto& [roll, chance] : throw_the_rest(more)) rolls[roll] += chance / game_.sides;
  }
  return rolls;
}

double PlainSolver::value(const State& state) {
  if (!is_full(state.card)) return keep_value(state, {}, 0);
  const int total = game_.total(state.card);
  int in_boxes = 0;
  for (const auto& points : state.card) in_boxes += points.value_or(0);
  return payoff_(total + state.extras) + (total > in_boxes ? for_bonus_ : 0);
}

double PlainSolver::keep_value(const State& state, const Faces& kept, int made) {
  const Key key{state, kept, made};
  if (const auto known = values_.find(key); known != values_.end()) return known->second;
  double mean = 0;
  for (const auto& [roll, chance] : throw_the_rest(kept))
    mean += chance * best_choice(state, roll, made + 1).value;
  return values_[key] = mean;
}

std::vector<PlainSolver::Choice> PlainSolver::choices(const State& state, const Faces& roll, int made) {
  std::vector<Choice> all;
  for (const Fill fill : game_.moves(state.card, roll, made))
    all.push_back({.fill = fill, .value = value(state.after(fill))});
  std::set<std::pair<std::size_t, Faces>, std::greater<>> keeps;  // by size, then by faces from the highest
  for (unsigned chosen = 0; made < game_.most_throws(state.saved) && chosen + 1 < 1U << game_.dice;
       ++chosen) {
    Faces descending;
    for (int die = game_.dice - 1; die >= 0; --die) {
      if ((chosen >> die & 1) == 1) descending.push_back(roll[die]);
    }
    keeps.emplace(descending.size(), descending);
  }
  for (const auto& [size, descending] : keeps) {
    const Faces kept(descending.rbegin(), descending.rend());
    all.push_back({.keep = kept, .value = keep_value(state, kept, made)});
  }
  return all;
}

PlainSolver::Choice PlainSolver::best_choice(const State& state, const Faces& roll, int made) {
  const Key key{state, roll, made};
  if (const auto known = best_.find(key); known != best_.end()) return known->second;
  const std::vector<Choice> all = choices(state, roll, made);
  double best = 0;
  for (const Choice& choice : all) best = std::max(best, choice.value);
  return best_[key] = *std::find_if(all.begin(), all.end(),
                                    [&](const Choice& choice) { return choice.value >= best - 1e-9; });
}

std::vector<std::pair<Fill, double>> PlainSolver::endings(const State& state, const Faces& kept, int made) {
  std::vector<std::pair<Fill, double>> all;
  for (const auto& [roll, chance] : throw_the_rest(kept)) {
    const Choice choice = best_choice(state, roll, made + 1);
    if (choice.fill) {
      all.emplace_back(*choice.fill, chance);
      continue;
    }
    for (const auto& [fill, share] : endings(state, choice.keep.value_or(Faces()), made + 1))
      all.emplace_back(fill, chance * share);
  }
  return all;
}

const PlainSolver::Scores& PlainSolver::scores_after_keep(const State& state, const Faces& kept, int made) {
  const Key key{state, kept, made};
  if (const auto known = scores_.find(key); known != scores_.end()) return known->second;
  if (is_full(state.card)) return scores_[key] = {{game_.total(state.card) + state.extras, 1}};
  Scores mixed;
  for (const auto& [roll, chance] : throw_the_rest(kept)) {
    const Choice choice = best_choice(state, roll, made + 1);
    const Scores& later = choice.fill ? scores(state.after(*choice.fill))
                                      : scores_after_keep(state, choice.keep.value_or(Faces()), made + 1);
    for (const auto& [score, share] : later) mixed[score] += chance * share;
  }
  return scores_[key] = mixed;
}

}  // namespace rollwise::impl::testing
