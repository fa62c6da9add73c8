#include "solve/solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solve/play/outlook_store.hpp"

namespace rollwise::impl {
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

template <class Table>
std::shared_ptr<const Table> solve_if_it_fits(const auto&... arguments) {
  try {
    return std::make_shared<Table>(arguments...);
  } catch (const TooLarge&) {
    return nullptr;
  }
}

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

bool Solver::Spending::calls_for_whole_game(double share) {
  constexpr double least_share = 1.0 / 256;
  const bool has_paid_enough = spent_ >= 0.5;
  spent_ = has_paid_enough ? 0 : spent_ + std::max(share, least_share);
  return has_paid_enough;
}

double Solver::share_of_game(CardState state) const {
  return std::ldexp(1.0, size_of(state.open) - rules().box_count());
}

std::shared_ptr<const MeanTable> Solver::solve_means(CardState state) {
  constexpr double slower_than_loading = 1.0 / 64;
  const CardState empty = rules().empty_card();
  std::shared_ptr<const MeanTable> whole;
  if (spent_on_means_.calls_for_whole_game(share_of_game(state))) {
    whole = solve_if_it_fits<MeanTable>(*model_, empty, job_);
  } else if (job_.store != nullptr && state != empty && share_of_game(state) >= slower_than_loading) {
    whole = MeanTable::stored(*model_, empty, job_);
  }
  if (whole && whole->covers(state)) return whole;
  return std::make_shared<MeanTable>(*model_, state, job_);
}

std::uint64_t Solver::bytes() const {
  std::uint64_t bytes = chances_ ? chances_->bytes() : 0;
  for (const auto& table : means_) bytes += table->bytes();
  return bytes;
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

  // A table from the empty card helps only while the target stays the same, and only for scores that a card
  // can have.
  if (std::exchange(last_target_, goal.target) != goal.target) spent_on_chances_ = {};
  const Position start{rules().empty_card()};
  if (goal.target && spent_on_chances_.calls_for_whole_game(share_of_game(position.state)) &&
      StateSpace(rules(), start.state).can_gain(position.state, position.banked)) {
    chances_ = solve_if_it_fits<ChanceTable>(*model_, start, wanted, remaining_job());
  }
  if (!chances_) chances_ = std::make_shared<ChanceTable>(*model_, position, wanted, remaining_job());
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

}  // namespace rollwise::impl
