#include "solve/solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solve/learn/training.hpp"
#include "solve/learn/weight_file.hpp"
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

Solver::Solver(RuleSet rules, Job job, std::shared_ptr<TableShelf> shelf)
    : rule_set_(std::move(rules)),
      model_(std::make_unique<TurnModel>(rule_set_.card())),
      tables_(shelf ? std::move(shelf) : std::make_shared<TableShelf>(job.max_memory)),
      job_(std::move(job)) {
  job_.shelf = &tables_;
}

bool Solver::Spending::calls_for_whole_game(double share, double seconds_for_whole) {
  // Even a tiny table takes a moment to lay out, so that many of them also call for the whole game. The
  // charge for that is capped, so that it takes 128 of them even in a tiny game.
  constexpr double seconds_for_any_table = 0.001;
  const double least_share = std::min(1.0 / 256, seconds_for_any_table / seconds_for_whole);
  const bool has_paid_enough = spent_ >= 0.5;
  spent_ = has_paid_enough ? 0 : spent_ + std::max(share, least_share);
  return has_paid_enough;
}

// Each filled box halves the work that is left.
double Solver::share_of_game(CardState state) const {
  return std::ldexp(1.0, state.turns_left() - rules().box_count());
}

const Census& Solver::whole_game() {
  if (!whole_game_) whole_game_.emplace(model_->census(model_->start()));
  return *whole_game_;
}

std::shared_ptr<const MeanTable> Solver::means(CardState state) {
  if (auto known = known_means(state)) return known;
  const MeanPlan whole = MeanPlan::fitting(*model_, whole_game().layer_sizes(), job_.max_memory);
  const bool would_serve = state.turns_left() > whole.fewest_open && is_exact(model_->start());
  if (state != model_->start() && would_serve &&
      spent_on_means_.calls_for_whole_game(share_of_game(state), whole.cost.seconds)) {
    try {
      if (auto table = solve_means(whole_game(), whole); table->covers(state)) return table;
    } catch (const TooLarge&) {  // NOLINT(bugprone-empty-catch): the position's own table may still fit
    }
  }
  const Census census = model_->census(state);
  try {
    return solve_means(census, MeanPlan::fitting(*model_, census.layer_sizes(), job_.max_memory));
  } catch (const TooLarge&) {
    // Other tables are in use, so this plan keeps only the opening.
    return solve_means(census, MeanPlan::fitting(*model_, census.layer_sizes(), 0));
  }
}

std::shared_ptr<const MeanTable> Solver::whole_means(CardState state) {
  if (auto known = known_means(state); known && known->is_whole()) return known;
  const Census census = model_->census(state);
  return solve_means(census, MeanPlan(*model_, census.layer_sizes()));
}

std::shared_ptr<const MeanTable> Solver::known_means(CardState state) {
  const auto covers = [&](const MeanTable& table) { return table.covers(state); };
  if (auto known = tables_.find<MeanTable>(covers)) return known;
  // Reading the whole game's table takes about as long as solving this share of it.
  constexpr double slower_than_loading = 1.0 / 64;
  if (job_.store == nullptr || share_of_game(state) < slower_than_loading) return nullptr;
  const MeanPlan plan = MeanPlan::fitting(*model_, whole_game().layer_sizes(), job_.max_memory);
  if (state.turns_left() <= plan.fewest_open) return nullptr;
  auto whole = MeanTable::stored(*model_, whole_game(), plan, job_);
  return whole && covers(*whole) ? tables_.keep(std::move(whole)) : nullptr;
}

std::shared_ptr<const MeanTable> Solver::solve_means(const Census& census, const MeanPlan& plan) {
  job_.require_memory(MeanTable::task, plan.cost.bytes);
  return tables_.keep(std::make_shared<MeanTable>(*model_, std::make_shared<StateSpace>(census), plan, job_));
}

bool Solver::is_small_game() {
  if (!is_small_game_) {
    const Cost cost = MeanPlan(*model_, whole_game().layer_sizes()).cost;
    is_small_game_ = cost.seconds <= Budget::whole_game_seconds && cost.bytes <= Budget::bytes;
  }
  return *is_small_game_;
}

bool Solver::is_exact(const CardState& state) {
  return insists_on_exact_ || is_small_game() || is_exact_ending(*model_, state);
}

bool Solver::can_solve(const CardState& state) {
  const auto [seconds, bytes] = Budget::value_of_game;
  const Cost cost = MeanPlan::fitting(*model_, model_->census(state).layer_sizes(), bytes).cost;
  return insists_on_exact_ || (cost.seconds <= seconds && cost.bytes <= bytes);
}

std::shared_ptr<const Valuation> Solver::points(const CardState& state) {
  if (is_exact(state)) return means(state);
  return network();
}

const std::shared_ptr<const Features>& Solver::features() {
  if (!features_) features_ = std::make_shared<Features>(rules(), model_->graph());
  return features_;
}

std::int64_t Solver::usual_training() {
  return 1 +
         static_cast<std::int64_t>(Budget::learning_seconds / training_cost(*model_, *features(), 1).seconds);
}

std::shared_ptr<const Network> Solver::network() {
  if (!network_) network_ = known_network(features(), job_);
  return network_ ? network_ : network_ = train(std::nullopt, 1);
}

std::shared_ptr<const Network> Solver::train(std::optional<std::int64_t> games, std::uint64_t seed) {
  if (!games) games = usual_training();
  job_.announce(training_task, training_cost(*model_, *features(), *games));
  const std::string file = weight_file(train_network(*model_, features(), *games, seed, job_));
  store_weight_file(rules(), file, job_);
  auto trained = read_weight_file(features(), file);
  const auto known = known_network(features(), job_);
  network_ = known && known->schooling().games >= *games ? known : trained;
  return trained;
}

Estimate Solver::estimate(const CardState& state) {
  Estimate estimate{.is_exact = is_exact(state)};
  if (!estimate.is_exact && !network_) network_ = known_network(features(), job_);
  if (estimate.is_exact ? known_means(state) != nullptr : network_ != nullptr) return estimate;
  estimate.cost = job_.on_this_device(
      estimate.is_exact
          ? MeanPlan::fitting(*model_, model_->census(state).layer_sizes(), job_.max_memory).cost
          : training_cost(*model_, *features(), usual_training()));
  estimate.is_within_reach = estimate.cost.bytes <= job_.max_memory;
  return estimate;
}

bool Solver::is_quick(CardState state) {
  return MeanPlan(*model_, whole_game().layer_sizes()).cost.seconds <= Budget::unnoticed_seconds ||
         MeanPlan(*model_, model_->census(state).layer_sizes()).cost.seconds <= Budget::unnoticed_seconds;
}

std::shared_ptr<const BonusTable> Solver::bonuses(CardState state, BonusTally tally) {
  const auto serves = [&](const BonusTable& table) { return table.covers(state, tally); };
  if (auto known = tables_.find<BonusTable>(serves)) return known;
  // The whole game's table may be in the store, and serves every player. Only an ending is solved alone.
  constexpr double share_of_an_ending = 1.0 / 16;
  const double share = share_of_game(state);
  const bool takes_whole =
      is_quick(model_->start()) && (share > share_of_an_ending ||
                                    spent_on_bonuses_.calls_for_whole_game(share, Budget::unnoticed_seconds));
  return tables_.keep(
      std::make_shared<BonusTable>(*model_, takes_whole ? whole_game() : model_->census(state), tally, job_));
}

std::shared_ptr<const Valuation> Solver::chances(const Position& position, const Goal& goal) {
  return goal.opponents.empty() ? best_payoffs(position, Payoff::at_least(goal.target.value_or(0)))
                                : winning_.chances(position, goal);
}

std::shared_ptr<const Valuation> Solver::best_payoffs(const Position& position, const Payoff& wanted) {
  const auto has_payoff = [&](const ChanceTable& table) { return table.payoff().rising == wanted.rising; };
  if (auto alike = tables_.find<ChanceTable>(has_payoff)) {
    if (auto known = std::make_shared<ShiftedChances>(std::move(alike), wanted); known->covers(position))
      return known;
  }
  tables_.forget<ChanceTable>();
  // A table from the empty card helps only while the target stays the same, and only for scores that a card
  // can have.
  const std::optional<int> target = wanted.rising.empty() ? std::optional(wanted.first) : std::nullopt;
  if (std::exchange(last_target_, target) != target) spent_on_chances_ = {};
  const auto solve_from = [&](const Position& start) {
    return tables_.keep(std::make_shared<ChanceTable>(*model_, start, wanted, job_));
  };
  try {
    return solve_from(target && pays_to_solve_whole(position) ? Position{model_->start()} : position);
  } catch (const TooLarge&) {
    return solve_from(position);  // The position's own table may still fit.
  }
}

bool Solver::pays_to_solve_whole(const Position& position) {
  const MeanPlan plan = MeanPlan::fitting(*model_, whole_game().layer_sizes(), job_.max_memory);
  return plan.fewest_open == 0 && is_exact(model_->start()) &&
         spent_on_chances_.calls_for_whole_game(share_of_game(position.state), plan.cost.seconds) &&
         StateSpace(whole_game()).can_gain(position.state, position.banked);
}

std::optional<CardOutlook> Solver::known_outlook(const OutlookQuestion& question) const {
  return load_outlook(rules(), *model_, question, job_);
}

std::pair<std::shared_ptr<const StateSpace>, Cost> Solver::room_for(const OutlookQuestion& question) const {
  const CardState start = question.position.state;
  std::shared_ptr<const StateSpace> space;
  if (const auto same =
          tables_.find<MeanTable>([&](const MeanTable& table) { return table.space()->start() == start; })) {
    space = same->space();
  } else {
    space = std::make_shared<const StateSpace>(countable(model_->census(start), outlook_task, job_));
  }
  const Cost cost = outlook_cost(*model_, *space, question.scores);
  job_.require_memory(outlook_task, cost.bytes);
  return {space, cost};
}

CardOutlook Solver::outlook(const OutlookQuestion& question) {
  if (auto known = known_outlook(question)) return *known;
  tables_.forget<ChanceTable>();  // Both are large, and no question needs them together.
  const auto [space, cost] = room_for(question);
  job_.announce(outlook_task, cost);
  CardOutlook outlook =
      compute_outlook(rules(), *model_, *space, *whole_means(space->start()), question, job_);
  save_outlook(rules(), *model_, question, outlook, job_);
  return outlook;
}

double Solver::chance_playing_for_mean(const Position& position, std::optional<InHand> in_hand,
                                       const Goal& goal) {
  if (!goal.opponents.empty()) return winning_.chance_playing_for_mean(position, in_hand, goal);
  return outlook({position, Scores::include, in_hand}).scores.chance_of_at_least(goal.target.value_or(0));
}

}  // namespace rollwise::impl
