#include "solve/solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/game/card_game.hpp"
#include "core/model/gain_runs.hpp"
#include "solve/play/outlook_store.hpp"
#include "solve/play/table_cost.hpp"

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

}  // namespace

Solver::Solver(RuleSet rules, Job job)
    : rule_set_(std::move(rules)),
      model_(std::make_unique<TurnModel>(rule_set_.card())),
      job_(std::move(job)) {}

bool Solver::Spending::calls_for_whole_game(double share, double seconds_for_whole) {
  constexpr double seconds_for_any_table = 0.001;
  const double least_share = std::min(1.0 / 256, seconds_for_any_table / seconds_for_whole);
  const bool has_paid_enough = spent_ >= 0.5;
  spent_ = has_paid_enough ? 0 : spent_ + std::max(share, least_share);
  return has_paid_enough;
}

double Solver::share_of_game(CardState state) const {
  return std::ldexp(1.0, size_of(state.open) - rules().box_count());
}

const Census& Solver::whole_game() {
  if (!whole_game_) whole_game_.emplace(rules(), rules().empty_card());
  return *whole_game_;
}

std::shared_ptr<const MeanTable> Solver::means(CardState state) {
  if (auto known = known_means(state)) return known;
  const MeanPlan whole = MeanPlan::fitting(*model_, whole_game().layer_sizes(), job_);
  const bool would_serve = size_of(state.open) > whole.fewest_open && can_wait_for(whole.cost);
  if (state == rules().empty_card() ||
      (would_serve && spent_on_means_.calls_for_whole_game(share_of_game(state), whole.cost.seconds))) {
    if (auto table = solve_means(whole_game()); table->covers(state)) return table;
  }
  return solve_means(Census(rules(), state));
}

std::shared_ptr<const MeanTable> Solver::whole_means(CardState state) {
  if (auto known = known_means(state); known && known->is_whole()) return known;
  Census census(rules(), state);
  const MeanPlan plan(*model_, census.layer_sizes());
  job_.require_memory(MeanTable::task, plan.cost.bytes);
  return keep(
      std::make_shared<MeanTable>(*model_, std::make_shared<StateSpace>(std::move(census)), plan, job_));
}

std::shared_ptr<const MeanTable> Solver::known_means(CardState state) {
  const auto covers = [&](const auto& table) { return table->covers(state); };
  if (const auto found = std::find_if(means_.rbegin(), means_.rend(), covers); found != means_.rend()) {
    std::rotate(means_.rbegin(), found, found + 1);
    return means_.back();
  }
  constexpr double slower_than_loading = 1.0 / 64;
  if (job_.store == nullptr || share_of_game(state) < slower_than_loading) return nullptr;
  const MeanPlan plan = MeanPlan::fitting(*model_, whole_game().layer_sizes(), job_);
  if (size_of(state.open) <= plan.fewest_open) return nullptr;
  auto whole = MeanTable::stored(whole_game(), plan, job_);
  return whole && covers(whole) ? keep(std::move(whole)) : nullptr;
}

std::shared_ptr<const MeanTable> Solver::solve_means(const Census& census) {
  const MeanPlan plan = MeanPlan::fitting(*model_, census.layer_sizes(), job_);
  job_.require_memory(MeanTable::task, plan.cost.bytes);
  while (!means_.empty() && !remaining_job().has_room(plan.cost.bytes)) means_.erase(means_.begin());
  return keep(std::make_shared<MeanTable>(*model_, std::make_shared<StateSpace>(census), plan, job_));
}

// There is room for a table for each card of a game, unless they are large.
std::shared_ptr<const MeanTable> Solver::keep(std::shared_ptr<const MeanTable> table) {
  constexpr std::size_t most_tables = max_card_players + 1;
  means_.push_back(std::move(table));
  while (means_.size() > most_tables || (means_.size() > 2 && bytes() > job_.max_memory / 4))
    means_.erase(means_.begin());
  return means_.back();
}

Cost Solver::cost_of(const LayerSizes& sizes) const {
  return MeanPlan::fitting(*model_, sizes, job_).cost;
}

// One long wait may serve every later game. Where there can be no such table, a wait serves only one.
bool Solver::can_wait_for(const Cost& cost) {
  constexpr double for_whole_game = 10 * 60;
  constexpr double for_one_game = 2 * 60;
  const auto is_within = [&](const Cost& of, double seconds) {
    return of.bytes <= job_.max_memory && job_.shared_out(of).seconds <= seconds;
  };
  return is_within(cost, for_one_game) ||
         (is_within(cost, for_whole_game) && is_within(cost_of(whole_game().layer_sizes()), for_whole_game));
}

bool Solver::is_within_reach(CardState state) {
  return known_means(state) || can_wait_for(cost_of(Census(rules(), state).layer_sizes()));
}

void Solver::require_within_reach(CardState state) {
  if (is_within_reach(state)) return;
  const Estimate later = estimate(state);
  const Cost& cost = later.cost;
  const Message cause = cost.bytes <= job_.max_memory
                            ? cost.in_words(MeanTable::task)
                            : TooLarge(MeanTable::task, cost.bytes, job_.max_memory).message();
  fail(later.first_round > rules().box_count() ? cause
                                               : Message("solve.advice-later", cause, later.first_round));
}

Estimate Solver::estimate(CardState state) {
  Estimate estimate{.first_round = rules().box_count() - size_of(state.open) + 1};
  if (known_means(state)) return estimate;
  const Census census(rules(), state);
  const Cost cost = cost_of(census.layer_sizes());
  estimate.cost = job_.shared_out(cost);
  estimate.is_within_reach = can_wait_for(cost);
  if (estimate.is_within_reach) return estimate;
  for (int open = size_of(state.open); open > 0 && !can_wait_for(cost_of(census.largest_from(open))); --open)
    ++estimate.first_round;
  return estimate;
}

std::uint64_t Solver::bytes() const {
  std::uint64_t bytes = winning_.bytes() + (chances_ ? chances_->bytes() : 0);
  for (const auto& table : means_) bytes += table->bytes();
  return bytes;
}

Job Solver::remaining_job() const {
  Job job = job_;
  for (const auto& table : means_) job.held_memory += table->bytes();
  return job;
}

std::shared_ptr<const Valuation> Solver::chances(const Position& position, const Goal& goal) {
  return goal.opponents.empty() ? best_payoffs(position, Payoff::at_least(goal.target.value_or(0)))
                                : winning_.chances(position, goal);
}

std::shared_ptr<const Valuation> Solver::best_payoffs(const Position& position, const Payoff& wanted) {
  if (chances_ && chances_->payoff().rising == wanted.rising) {
    if (auto known = std::make_shared<ShiftedChances>(chances_, wanted); known->covers(position))
      return known;
  }
  chances_.reset();

  // A table from the empty card helps only while the target stays the same, and only for scores that a card
  // can have.
  const std::optional<int> target = wanted.rising.empty() ? std::optional(wanted.first) : std::nullopt;
  if (std::exchange(last_target_, target) != target) spent_on_chances_ = {};
  const Position start{rules().empty_card()};
  if (target && pays_to_solve_whole(position)) {
    try {
      chances_ = std::make_shared<ChanceTable>(*model_, start, wanted, remaining_job());
    } catch (const TooLarge&) {
      chances_ = nullptr;  // the position's own table may still fit
    }
  }
  if (!chances_) chances_ = std::make_shared<ChanceTable>(*model_, position, wanted, remaining_job());
  return chances_;
}

bool Solver::pays_to_solve_whole(const Position& position) {
  const MeanPlan plan = MeanPlan::fitting(*model_, whole_game().layer_sizes(), job_);
  return plan.fewest_open == 0 &&
         spent_on_chances_.calls_for_whole_game(share_of_game(position.state), plan.cost.seconds) &&
         GainRuns::can_gain(StateSpace(whole_game()), position.state, position.banked);
}

std::optional<CardOutlook> Solver::known_outlook(const OutlookQuestion& question) const {
  return load_outlook(rules(), question, job_);
}

std::pair<std::shared_ptr<const StateSpace>, Cost> Solver::room_for(const OutlookQuestion& question) const {
  const CardState start = question.position.state;
  const auto same = std::find_if(means_.begin(), means_.end(),
                                 [&](const auto& table) { return table->space()->start() == start; });
  const auto space =
      same != means_.end()
          ? (*same)->space()
          : std::make_shared<const StateSpace>(countable(Census(rules(), start), outlook_task, job_));
  const Cost cost = outlook_cost(*model_, *space, question.scores);
  job_.require_memory(outlook_task, cost.bytes);
  return {space, cost};
}

CardOutlook Solver::outlook(const OutlookQuestion& question) {
  if (auto known = known_outlook(question)) return *known;
  chances_.reset();  // their memory would add up
  const auto [space, cost] = room_for(question);
  job_.announce(outlook_task, cost);
  CardOutlook outlook = compute_outlook(*model_, *space, *whole_means(space->start()), question, job_);
  save_outlook(rules(), question, outlook, job_);
  return outlook;
}

double Solver::chance_playing_for_mean(const Position& position, std::optional<InHand> in_hand,
                                       const Goal& goal) {
  if (!goal.opponents.empty()) return winning_.chance_playing_for_mean(position, in_hand, goal);
  return outlook({position, Scores::include, in_hand}).scores.chance_of_at_least(goal.target.value_or(0));
}

}  // namespace rollwise::impl
