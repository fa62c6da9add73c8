#include "solve/win/win_solver.hpp"

#include <algorithm>

#include "solve/play/table_cost.hpp"
#include "solve/solver.hpp"

namespace rollwise::impl {
namespace {

// An opponent's card stays the same through the other players' turns, so its distribution is shelved.
struct FinalScores {
  static constexpr std::size_t most_kept = MeanTable::most_kept;

  [[nodiscard]] std::uint64_t bytes() const { return scores.chances().size_bytes(); }

  Position position;
  Distribution scores;
};

// Values the ends of a turn in a duel, where the opponent throws next.
class DuelChances final : public Valuation {
 public:
  DuelChances(std::shared_ptr<const DuelTable> table, const Position& opponent)
      : table_(std::move(table)), opponent_(opponent) {}

  [[nodiscard]] double value(const Position& position) const override {
    return 1 - table_->chance(opponent_, position);
  }

 private:
  std::shared_ptr<const DuelTable> table_;
  Position opponent_;
};

// Some rules end the game on a winning first throw. `own` is the chance that the player wins so in a later
// turn, and `none` is the chance that nobody does.
struct WinsAtOnce {
  WinsAtOnce(const TurnModel& model, const Position& position, const std::vector<Position>& opponents) {
    const double chance = model.chance_of_winning_at_once();
    for (int round = 1; round <= model.start().turns_left(); ++round) {
      for (const Position& opponent : opponents)
        none *= opponent.state.turns_left() >= round ? 1 - chance : 1;
      if (position.state.turns_left() <= round) continue;
      own += none * chance;
      none *= 1 - chance;
    }
  }

  [[nodiscard]] double with(double chance_on_points) const { return own + none * chance_on_points; }

  double own = 0;
  double none = 1;
};

class WithWinsAtOnce final : public Valuation {
 public:
  WithWinsAtOnce(std::shared_ptr<const Valuation> on_points, WinsAtOnce wins)
      : on_points_(std::move(on_points)), wins_(wins) {}

  [[nodiscard]] double value(const Position& position) const override {
    return wins_.with(on_points_->value(position));
  }

 private:
  std::shared_ptr<const Valuation> on_points_;
  WinsAtOnce wins_;
};

// An opponent who has finished has no moves to assume anything about.
bool is_one_total(const std::vector<Position>& opponents) {
  return opponents.size() == 1 && opponents[0].state.is_full();
}

// A score's share of the win: nothing if anybody has more, and else one part among those who have as much.
double share_of_win(int score, const std::vector<Distribution>& others) {
  std::vector<double> by_ties{1};
  for (const Distribution& other : others) {
    const double tie = other.chance(score);
    const double below = other.share_beaten_by(score) - tie / 2;
    by_ties.push_back(0);
    for (std::size_t ties = by_ties.size(); ties-- > 0;)
      by_ties[ties] = by_ties[ties] * below + (ties > 0 ? by_ties[ties - 1] * tie : 0);
  }
  double share = 0;
  for (double sharers = 1; const double chance : by_ties) share += chance / sharers++;
  return share;
}

}  // namespace

std::shared_ptr<const DuelTable> WinSolver::duel(const Duel& duel) {
  duel.require_one_game();
  ShelfSection& tables = solver_.tables();
  if (auto known = tables.find<DuelTable>([&](const DuelTable& table) { return table.covers(duel); }))
    return known;
  tables.forget<DuelTable>();
  if (auto stored = DuelTable::stored(solver_.model(), duel, solver_.job()))
    return tables.keep(std::move(stored));
  auto space = std::make_unique<const DuelSpace>(solver_.model(), duel, solver_.job());
  solver_.job().require_memory(duel_task, DuelPlan(*space, solver_.job()).cost.bytes);
  const auto means = duel.for_mean ? solver_.whole_means(duel.cards[*duel.for_mean].state) : nullptr;
  return tables.keep(std::make_shared<DuelTable>(std::move(space), means.get(), solver_.job()));
}

bool WinSolver::duel_fits(const Duel& duel, double seconds) {
  // Where the boxes may be filled in any order, even counting the cards of a longer duel would be felt.
  constexpr int most_turns = 20;
  if (!duel.is_one_game() || (duel.turns_left() > most_turns && solver_.whole_game().branches()))
    return false;
  const Job anywhere{.max_memory = Budget::bytes};
  const DuelPlan plan(DuelSpace(solver_.model(), duel, anywhere), anywhere);
  return plan.lowest_kept == 0 && plan.cost.seconds <= seconds;
}

// Playing against the mean takes the distribution of every card, and a table of chances for the player's own.
bool WinSolver::chances_fit(const Position& position, const std::vector<Position>& opponents,
                            double seconds) {
  // A distribution alone takes more than ten times the work of the means, which are quicker to count.
  constexpr double least_ratio = 10;
  const TurnModel& model = solver_.model();
  std::vector<Position> cards = opponents;
  cards.push_back(position);
  std::uint64_t bytes = 0;
  const auto spend = [&](const Cost& cost) {
    seconds -= cost.seconds;
    bytes += cost.bytes;
  };
  for (const Position& card : cards) {
    const Census census = model.census(card.state);
    if (least_ratio * MeanPlan(model, census.layer_sizes()).cost.seconds > seconds) return false;
    const StateSpace space(census);
    spend(outlook_cost(model, space, Scores::include));
    if (&card == &cards.back())
      spend(ChanceTable::cost(model, space, [&](CardState state) { return space.gained(state); }));
  }
  return seconds >= 0 && bytes <= Budget::bytes;
}

std::optional<CardState> WinSolver::spectrum_start(CardState state, double seconds) {
  const TurnModel& model = solver_.model();
  const auto cost_from = [&](CardState start) {
    return SpectrumTable::cost(model, model.census(start).layer_sizes());
  };
  // A spectrum stays in use beside the other tables of a turn, so it may take only half of the room.
  const auto fits = [&](const Cost& cost) { return cost.bytes <= Budget::bytes / 2; };
  if (!whole_spectrum_) whole_spectrum_ = cost_from(model.start());
  if (fits(*whole_spectrum_) && whole_spectrum_->seconds <= seconds) return model.start();
  // Each card then needs a table of its own in each turn, so one may take only a part of the budget.
  const Cost own = cost_from(state);
  return fits(own) && own.seconds <= seconds / 4 ? std::optional(state) : std::nullopt;
}

std::optional<Goal> WinSolver::goal_within(const Position& position, std::vector<Position> opponents,
                                           const Budget& budget) {
  const auto on = [&](Basis basis) {
    // One finished opponent is a target. An estimate is too coarse for a very high or low one, so it is
    // solved exactly even past the budget. In a game that happens only in the last turn.
    const bool is_target = is_one_total(opponents);
    return Goal{.opponents = std::move(opponents),
                .basis = is_target ? Basis::exact : basis,
                .spectrum_seconds = budget.spectrum};
  };
  const auto has_spectrum = [&](const Position& card) {
    return spectrum_start(card.state, budget.spectrum).has_value();
  };
  if (opponents.empty()) return std::nullopt;
  // While the points are only estimated, so would be any chance, and its tables would keep people waiting.
  const auto is_exact = [&](const Position& card) { return solver_.is_exact(card.state); };
  if (!is_exact(position) || !std::all_of(opponents.begin(), opponents.end(), is_exact)) return std::nullopt;
  if (opponents.size() == 1 && duel_fits({{position, opponents[0]}}, budget.duel)) return on(Basis::exact);
  if (chances_fit(position, opponents, budget.each_turn)) return on(Basis::against_mean);
  if (has_spectrum(position) && std::all_of(opponents.begin(), opponents.end(), has_spectrum))
    return on(Basis::estimate);
  return std::nullopt;
}

// A table from an earlier card would cover this one too, but with another period, and so other last digits.
std::shared_ptr<const SpectrumTable> WinSolver::spectrum(CardState state, const Goal& goal) {
  const TurnModel& model = solver_.model();
  const double seconds = goal.spectrum_seconds.value_or(Budget::of_people().spectrum);
  const CardState start = spectrum_start(state, seconds).value_or(state);
  const auto starts_there = [&](const SpectrumTable& table) { return table.start() == start; };
  if (auto known = solver_.tables().find<SpectrumTable>(starts_there)) return known;
  auto means = solver_.whole_means(start);
  solver_.job().require_memory(SpectrumTable::task,
                               SpectrumTable::cost(model, model.census(start).layer_sizes()).bytes);
  return solver_.tables().keep(
      std::make_shared<SpectrumTable>(model, start, std::move(means), solver_.job()));
}

Distribution WinSolver::final_scores(const Position& position, const Goal& goal) {
  if (position.state.is_full()) return {position.banked, std::array{1.0}};
  if (goal.basis == Basis::estimate) return spectrum(position.state, goal)->final_scores(position);
  ShelfSection& tables = solver_.tables();
  auto known = tables.find<FinalScores>([&](const FinalScores& one) { return one.position == position; });
  if (!known)
    known =
        tables.keep(std::make_shared<FinalScores>(FinalScores{position, solver_.outlook({position}).scores}));
  return known->scores;
}

Payoff WinSolver::payoff(const Goal& goal) {
  std::vector<Distribution> others;
  Payoff payoff;
  int last = 0;
  for (const Position& opponent : goal.opponents) {
    others.push_back(final_scores(opponent, goal));
    payoff.first = std::max(payoff.first, others.back().first());
    last = std::max(last, others.back().last());
  }
  for (int score = payoff.first; score <= last; ++score)
    payoff.rising.push_back(others.size() == 1 ? others[0].share_beaten_by(score)
                                               : share_of_win(score, others));
  return payoff;
}

std::shared_ptr<const Valuation> WinSolver::chances(const Position& position, const Goal& goal) {
  if (goal.basis == Basis::exact &&
      (!is_one_total(goal.opponents) || Duel{{position, goal.opponents[0]}}.is_one_game())) {
    if (goal.opponents.size() != 1) fail("duel.needs-two", goal.opponents.size() + 1);
    return std::make_shared<DuelChances>(duel({{position, goal.opponents[0]}}), goal.opponents[0]);
  }
  auto on_points = goal.basis == Basis::estimate
                       ? SpectrumTable::payoffs(spectrum(position.state, goal), payoff(goal), position.banked)
                       : solver_.best_payoffs(position, payoff(goal));
  return std::make_shared<WithWinsAtOnce>(std::move(on_points),
                                          WinsAtOnce(solver_.model(), position, goal.opponents));
}

double WinSolver::chance_playing_for_mean(const Position& position, std::optional<InHand> in_hand,
                                          const Goal& goal) {
  if (in_hand && solver_.model().has_won(position.state, *in_hand)) return 1;
  const Payoff worth = payoff(goal);
  return WinsAtOnce(solver_.model(), position, goal.opponents)
      .with(worth.mean_over(solver_.outlook({position, Scores::include, in_hand}).scores));
}

}  // namespace rollwise::impl
