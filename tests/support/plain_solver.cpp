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
  State next{card, extras + fill.extra};
  next.card[fill.box] = fill.points;
  return next;
}

std::map<Faces, double> PlainSolver::throw_the_rest(const Faces& kept) const {
  if (std::ssize(kept) == game_.dice) return {{kept, 1}};
  std::map<Faces, double> rolls;
  for (int face = 1; face <= game_.sides; ++face) {
    Faces more = kept;
    more.insert(std::upper_bound(more.begin(), more.end(), face), face);
    for (const auto& [roll, chance] : throw_the_rest(more)) rolls[roll] += chance / game_.sides;
  }
  return rolls;
}

double PlainSolver::value(const State& state) {
  return is_full(state.card) ? payoff_(game_.total(state.card) + state.extras)
                             : keep_value(state, {}, game_.throws);
}

double PlainSolver::keep_value(const State& state, const Faces& kept, int throws) {
  const Key key{state, kept, throws};
  if (const auto known = values_.find(key); known != values_.end()) return known->second;
  double mean = 0;
  for (const auto& [roll, chance] : throw_the_rest(kept))
    mean += chance * best_choice(state, roll, throws - 1).value;
  return values_[key] = mean;
}

std::vector<PlainSolver::Choice> PlainSolver::choices(const State& state, const Faces& roll, int rerolls) {
  std::vector<Choice> all;
  for (const Fill fill : game_.moves(state.card, roll))
    all.push_back({.fill = fill, .value = value(state.after(fill))});
  std::set<std::pair<std::size_t, Faces>, std::greater<>> keeps;  // by size, then by faces from the highest
  for (unsigned chosen = 0; rerolls > 0 && chosen + 1 < 1U << game_.dice; ++chosen) {
    Faces descending;
    for (int die = game_.dice - 1; die >= 0; --die) {
      if ((chosen >> die & 1) == 1) descending.push_back(roll[die]);
    }
    keeps.emplace(descending.size(), descending);
  }
  for (const auto& [size, descending] : keeps) {
    const Faces kept(descending.rbegin(), descending.rend());
    all.push_back({.keep = kept, .value = keep_value(state, kept, rerolls)});
  }
  return all;
}

PlainSolver::Choice PlainSolver::best_choice(const State& state, const Faces& roll, int rerolls) {
  const std::vector<Choice> all = choices(state, roll, rerolls);
  double best = 0;
  for (const Choice& choice : all) best = std::max(best, choice.value);
  return *std::find_if(all.begin(), all.end(),
                       [&](const Choice& choice) { return choice.value >= best - 1e-9; });
}

const PlainSolver::Scores& PlainSolver::scores_after_keep(const State& state, const Faces& kept, int throws) {
  const Key key{state, kept, throws};
  if (const auto known = scores_.find(key); known != scores_.end()) return known->second;
  if (is_full(state.card)) return scores_[key] = {{game_.total(state.card) + state.extras, 1}};
  Scores mixed;
  for (const auto& [roll, chance] : throw_the_rest(kept)) {
    const Choice choice = best_choice(state, roll, throws - 1);
    const Scores& later = choice.fill ? scores(state.after(*choice.fill))
                                      : scores_after_keep(state, choice.keep.value_or(Faces()), throws - 1);
    for (const auto& [score, share] : later) mixed[score] += chance * share;
  }
  return scores_[key] = mixed;
}

}  // namespace rollwise::impl::testing
