#include "engine/api/batches.hpp"

#include <algorithm>
#include <limits>

#include "analysis/card/autoplay.hpp"
#include "solve/best/best_card.hpp"

namespace rollwise::impl {
namespace {

constexpr std::size_t items_between_reports = 4096;

RollId roll_in_array(const Hands& hands, const Cell* faces) {
  HandId hand = hands.empty();
  for (const Cell face : std::span(faces, hands.kind().count)) {
    if (face < 1 || face > hands.kind().sides) fail("dice.not-a-face", face, hands.kind().sides);
    hand = hands.with(hand, face);
  }
  return hand;
}

void report_now_and_then(const Job& job, std::size_t done, std::size_t count) {
  if (done % items_between_reports == 0)
    job.report("task.reviewing", static_cast<double>(done) / static_cast<double>(count));
}

int best_action_in_row(ActionValues& values, const Spot& spot) {
  return spot.state.is_full() ? 0 : values.best(spot);
}

}  // namespace

void find_best_cards(const CardRules& rules, std::span<const Cell> faces, const CardArrays& cards,
                     const Job& job) {
  constexpr std::size_t games_at_once = 256;
  const std::size_t boxes = rules.box_count();
  const std::size_t dice = rules.hands().kind().count;
  const std::size_t games = faces.size() / (boxes * dice);
  BestCardSolver solver(rules);
  std::vector<RollId> rolls;
  std::vector<FilledCard> solved;
  for (std::size_t game = 0; game < games;) {
    job.report("task.reviewing", static_cast<double>(game) / static_cast<double>(games));
    rolls.resize(std::min(games_at_once, games - game) * boxes);
    for (std::size_t i = 0; i < rolls.size(); ++i)
      rolls[i] = roll_in_array(rules.hands(), &faces[(game * boxes + i) * dice]);
    solver.solve(rolls, solved);
    for (const FilledCard& card : solved) {
      for (std::size_t box = 0; box < boxes; ++box) {
        cards.points[game * boxes + box] = static_cast<Cell>(card.points[box]);
        cards.rounds[game * boxes + box] = static_cast<Cell>(card.round[box] + 1);
      }
      cards.bonuses[game] = card.bonus;
      cards.totals[game++] = card.total;
    }
  }
}

void find_ranks(const LadderRules& rules, std::span<const Cell> faces, std::int32_t* ranks, const Job& job) {
  const std::size_t dice = rules.hands().kind().count;
  for (std::size_t i = 0, count = faces.size() / dice; i < count; ++i) {
    report_now_and_then(job, i, count);
    ranks[i] = rules.rank_of(roll_in_array(rules.hands(), &faces[i * dice]));
  }
}

const MeanTable& BatchGame::means() {
  const std::scoped_lock lock(solving_);
  if (means_) return *means_;
  // Rows come from anywhere in a game, so no layer can be left to solve later.
  const Census census(space_.rules(), space_.rules().empty_card());
  const MeanPlan plan(space_.model(), census.layer_sizes());
  job_.require_memory(MeanTable::task, plan.cost.bytes);
  means_ = std::make_unique<MeanTable>(space_.model(), std::make_shared<StateSpace>(census), plan, job_);
  return *means_;
}

// With `means`, the rows must also be in that table.
void BatchGame::for_each_row(std::span<const Cell> rows, const MeanTable* means, const auto& visit) const {
  const std::size_t width = space_.columns().count;
  for (std::size_t i = 0, count = rows.size() / width; i < count; ++i) {
    report_now_and_then(job_, i, count);
    const Spot spot = space_.read(&rows[i * width], i);
    if (means != nullptr && !spot.state.is_full() && !means->covers(spot.state)) fail("batch.impossible", i);
    visit(i, spot);
  }
}

void BatchGame::legal(std::span<const Cell> rows, bool* legal) const {
  for_each_row(rows, nullptr, [&](std::size_t i, const Spot& spot) {
    space_.write_legal(spot, legal + i * space_.actions());
  });
}

void BatchGame::gains(std::span<const Cell> rows, std::int32_t* gains) const {
  const CardRules& rules = space_.rules();
  for_each_row(rows, nullptr, [&](std::size_t i, const Spot& spot) {
    std::int32_t* const own = gains + i * space_.actions();
    std::fill_n(own, space_.actions(), 0);
    for (const Fill fill : rules.legal_fills(spot.state, spot.in_hand))
      own[space_.masks() + fill.box] = rules.gain(spot.state, fill);
  });
}

void BatchGame::values(std::span<const Cell> rows, double* values) {
  ActionValues judge(space_, means());
  for_each_row(rows, &means(),
               [&](std::size_t i, const Spot& spot) { judge.write(spot, values + i * space_.actions()); });
}

void BatchGame::optimal(std::span<const Cell> rows, std::int64_t* actions) {
  ActionValues judge(space_, means());
  for_each_row(rows, &means(),
               [&](std::size_t i, const Spot& spot) { actions[i] = best_action_in_row(judge, spot); });
}

void BatchGame::greedy(std::span<const Cell> rows, std::int64_t* actions) const {
  const PointsSoFar points;
  ActionValues judge(space_, points);
  for_each_row(rows, nullptr,
               [&](std::size_t i, const Spot& spot) { actions[i] = best_action_in_row(judge, spot); });
}

std::array<std::size_t, 4> BatchGame::table_shape() const {
  const CardRules& rules = space_.rules();
  const std::array<std::size_t, 4> shape{
      box_bit(rules.box_count()), static_cast<std::size_t>(rules.upper_cap()) + 1,
      box_bit(size_of(rules.watched_boxes())),
      static_cast<std::size_t>(space_.highest()[space_.columns().saved]) + 1};
  job_.require_memory(MeanTable::task, sizeof(double) * shape[0] * shape[1] * shape[2] * shape[3]);
  return shape;
}

void BatchGame::write_table(double* table) {
  const MeanTable& solved = means();
  const CardRules& rules = space_.rules();
  const BoxSet watched = rules.watched_boxes();
  const int most_saved = space_.highest()[space_.columns().saved];
  CardState state;
  for (ColumnState& column = state.columns[0]; column.open <= rules.all_boxes(); ++column.open) {
    report_now_and_then(job_, column.open, rules.all_boxes());
    for (column.upper = 0; column.upper <= rules.upper_cap(); ++column.upper) {
      do {
        for (state.saved = 0; state.saved <= most_saved; ++state.saved) {
          *table++ = space_.allows(state) && solved.covers(state) ? solved.value({state})
                                                                  : std::numeric_limits<double>::quiet_NaN();
        }
        column.scored = (column.scored - watched) & watched;
      } while (column.scored != 0);
    }
  }
}

}  // namespace rollwise::impl
