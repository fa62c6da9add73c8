#include "solve/solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solve/play/outlook_store.hpp"

namespace rollwise {
namespace {

// Only the distance to a target matters, so one table serves other targets with the scores shifted.
class ShiftedChances final : public Valuation {
 public:
  ShiftedChances(std::shared_ptr<const ChanceTable> table, const Payoff& payoff)
      : table_(std::move(table)), shift_(table_->payoff().first - payoff.first) {}

  [[nodiscard]] bool covers(const Position& position) const {
    return table_->covers({position.state, position.banked + shift_});
  }
  [[nodiscard]] double value(const Position& position) const override {
    return table_->value({position.state, position.banked + shift_});
  }

 private:
  std::shared_ptr<const ChanceTable> table_;
  int shift_;
};

}  // namespace

Solver::Solver(RuleSet rules, Job job)
    : rule_set_(std::move(rules)),
      model_(std::make_unique<TurnModel>(rule_set_.card())),
      job_(std::move(job)) {}

std::shared_ptr<const MeanTable> Solver::means(CardState state) {
  for (const auto& table : means_) {
    if (table->covers(state)) return table;
  }
  // Two are enough for a card and its opponent's.
  if (means_.size() > 1) means_.erase(means_.begin());
  return means_.emplace_back(solve_means(state));
}

// One question gets just the positions that follow from it. Once many have cost half of what the whole game
// would, the whole game is solved, and serves every later one.
std::shared_ptr<const MeanTable> Solver::solve_means(CardState state) {
  constexpr double least_share = 1.0 / 256;
  constexpr double slower_than_loading = 1.0 / 64;
  const CardState empty = rules().empty_card();
  const double share = std::ldexp(1.0, size_of(state.open) - rules().box_count());
  const bool has_paid_enough = share_solved_ >= 0.5;
  share_solved_ += std::max(share, least_share);
  std::shared_ptr<const MeanTable> whole;
  try {
    if (has_paid_enough) whole = std::make_shared<MeanTable>(*model_, empty, job_);
  } catch (const TooLarge&) {
    share_solved_ = 0;
  }
  if (!whole && job_.store != nullptr && state != empty && share >= slower_than_loading)
    whole = MeanTable::stored(*model_, empty, job_);
  if (whole && whole->covers(state)) return whole;
  return std::make_shared<MeanTable>(*model_, state, job_);
}

Job Solver::remaining_job() const {
  Job job = job_;
  for (const auto& table : means_) job.held_memory += table->bytes();
  return job;
}

std::shared_ptr<const Valuation> Solver::chances(const Position& position, const Goal& goal) {
  const Payoff wanted = payoff(goal);
  if (chances_ && chances_->payoff().rising == wanted.rising) {
    if (auto known = std::make_shared<ShiftedChances>(chances_, wanted); known->covers(position))
      return known;
  }
  chances_.reset();
  chances_ = std::make_shared<ChanceTable>(*model_, position, wanted, remaining_job());
  return chances_;
}

Payoff Solver::payoff(const Goal& goal) {
  if (!goal.opponent) return Payoff::at_least(goal.target.value_or(0));
  if (last_opponent_ && last_opponent_->first == *goal.opponent) return last_opponent_->second;
  const Distribution theirs = outlook({*goal.opponent}).scores;
  Payoff payoff{.first = theirs.first()};
  for (int score = theirs.first(); score <= theirs.last(); ++score)
    payoff.rising.push_back(theirs.share_beaten_by(score));
  last_opponent_.emplace(*goal.opponent, payoff);
  return payoff;
}

std::optional<CardOutlook> Solver::known_outlook(const OutlookQuestion& question) const {
  return load_outlook(rules(), question, job_);
}

CardOutlook Solver::outlook(const OutlookQuestion& question) {
  if (auto known = known_outlook(question)) return *known;
  chances_.reset();  // their memory would add up
  require_outlook_memory(rules(), question, job_);
  CardOutlook outlook = compute_outlook(*model_, *means(question.position.state), question, job_);
  save_outlook(rules(), question, outlook, job_);
  return outlook;
}

double Solver::chance_playing_for_mean(const Position& position, std::optional<InHand> in_hand,
                                       const Goal& goal) {
  const Payoff worth = payoff(goal);
  const Distribution scores = outlook({position, Scores::include, in_hand}).scores;
  double chance = scores.chance_of_at_least(worth.first + static_cast<int>(worth.rising.size()));
  for (int i = 0; i < std::ssize(worth.rising); ++i)
    chance += worth.rising[i] * scores.chance(worth.first + i);
  return std::min(chance, 1.0);
}

}  // namespace rollwise
