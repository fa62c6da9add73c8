#include "solve/duel/ply_solver.hpp"

#include <algorithm>
#include <optional>

#include "platform/parallel.hpp"
#include "solve/turn/turn_block.hpp"

namespace rollwise::impl {
namespace {

// This says how a turn ends unless it wins at once, for each mover and each count of its throws in hand.
using FixedTurns = std::vector<std::vector<FillChance>>;

FixedTurns turns_by(const Valuation& valuation, const TurnModel& model, const DuelSpace::Layer& movers) {
  std::vector<CardState> states;
  for (const DuelSpace::Card& card : movers.cards) {
    for (CardState state = card.state; state.saved < movers.saved_counts; ++state.saved)
      states.push_back(state);
  }
  TurnBlock block(model);
  const auto on_points = block.endings_from(valuation, states);
  FixedTurns turns(on_points.begin(), on_points.end());
  for (const RollId roll : model.winning_rolls()) {
    const auto after_win = block.endings_from(valuation, states, model.first_throw(states[0], roll));
    for (std::size_t state = 0; state < states.size(); ++state) {
      for (const auto& [fill, chance] : after_win[state])
        turns[state].push_back({fill, -chance * model.hands().chance(roll)});
    }
  }
  return turns;
}

// Solves a pair of cards, with the mover's leads across the lanes.
class alignas(64) PairSolver {
 public:
  PairSolver(const DuelSpace& space, const Ply& later, const FixedTurns& fixed_turns)
      : space_(space),
        model_(space.model()),
        later_(later),
        fixed_turns_(fixed_turns),
        waiting_(space.waiting(later.number() + 1)),
        movers_(space.movers(later.number() + 1)),
        side_(space.side_to_move(later.number() + 1)),
        lanes_(model_, model_.winning_rolls()) {}

  void solve(std::size_t waiting, std::size_t mover, double* pair) {
    const CardState state = movers_.cards[mover].state;
    const ScoreRange leads = DuelSpace::open_leads(waiting_.cards[waiting], movers_.cards[mover]);
    const std::size_t size = leads.size();
    if (size == 0) return;
    const std::size_t width = padded_lanes(size);
    result_.resize(width * movers_.saved_counts);
    for (int waiting_saved = 0; waiting_saved < waiting_.saved_counts; ++waiting_saved) {
      const auto after = [&](Fill fill) {
        const ScoreRows rows =
            later_.rows(space_.number(side_, model_.after(state, fill)), waiting, waiting_saved);
        return padder_.lanes(rows, model_.gain(state, fill) - leads.last, static_cast<int>(width));
      };
      padder_.clear();
      if (fixed_turns_.empty()) {
        lanes_.solve(state, movers_.saved_counts, {result_.data(), width},
                     [&](const TurnEnd& end) { return TurnLanes::Outcome{after(end.fill), 0, end.rolls}; });
      } else {
        follow_fixed_turns(mover, width, after);
      }
      // The ply holds the other player's view: the opposite lead, and the rest of the chance.
      for (int saved = 0; saved < movers_.saved_counts; ++saved) {
        double* row = pair + size * (saved * waiting_.saved_counts + waiting_saved);
        for (std::size_t lane = 0; lane < size; ++lane)
          row[size - 1 - lane] = 1 - result_[saved * width + lane];
      }
    }
  }

 private:
  void follow_fixed_turns(std::size_t mover, std::size_t width, const auto& after) {
    std::fill(result_.begin(), result_.end(), model_.chance_of_winning_at_once());
    for (int saved = 0; saved < movers_.saved_counts; ++saved) {
      double* row = &result_[saved * width];
      for (const auto& [fill, chance] : fixed_turns_[mover * movers_.saved_counts + saved]) {
        const auto [values, stride] = after(fill);
        const double* from = values + stride * (saved + fill.throws);
        for (std::size_t lane = 0; lane < width; ++lane) row[lane] += chance * from[lane];
      }
    }
  }

  const DuelSpace& space_;
  const TurnModel& model_;
  const Ply& later_;
  const FixedTurns& fixed_turns_;
  const DuelSpace::Layer& waiting_;
  const DuelSpace::Layer& movers_;
  int side_;
  TurnLanes lanes_;
  RowPadder padder_;
  std::vector<double> result_;
};

// Each process has solved one row of tiles, from `first_group` on, and gives every tile to its column's
// owner.
void turn_over(const DuelSpace& space, std::size_t first_group, std::vector<Tile> row, Ply& ply, Team& team) {
  std::vector<Team::Parcel> outgoing;
  std::vector<Team::Parcel> incoming;
  const std::size_t end = std::min(first_group + team.size(), space.waiting(ply.number()).groups());
  for (std::size_t column = 0; column < space.movers(ply.number()).groups(); ++column) {
    if (team.owner(column) != team.rank()) {
      if (!row.empty()) outgoing.push_back({team.owner(column), row[column].values()});
      continue;
    }
    for (std::size_t group = first_group; group < end; ++group) {
      const bool is_own = team.owner(group) == team.rank();
      Tile& tile = ply.tile(group, column);
      tile = is_own ? std::move(row[column]) : Tile(space, ply.number(), group, column);
      if (!is_own) incoming.push_back({team.owner(group), tile.values()});
    }
  }
  team.exchange(outgoing, incoming);
}

}  // namespace

Ply last_ply(const DuelSpace& space, const Team& team) {
  Ply ply(space, 0, team);
  ply.lay_out();
  for (const Tile& tile : ply.tiles()) std::fill(tile.values().begin(), tile.values().end(), 0.5);
  return ply;
}

Ply solve_ply(const DuelSpace& space, Ply& later, const PlyWork& work) {
  Ply ply(space, later.number() + 1, work.team);
  const DuelSpace::Layer& waiting = space.waiting(ply.number());
  const DuelSpace::Layer& movers = space.movers(ply.number());
  const FixedTurns fixed_turns =
      work.for_mean == nullptr ? FixedTurns() : turns_by(*work.for_mean, space.model(), movers);
  std::vector<std::optional<PairSolver>> solvers(work.threads);
  for (std::size_t first = 0; first < waiting.groups(); first += work.team.size()) {
    std::vector<Tile> row;
    if (const std::size_t group = first + work.team.rank(); group < waiting.groups()) {
      for (std::size_t column = 0; column < movers.groups(); ++column)
        row.emplace_back(space, ply.number(), group, column);
      // One waiting card at a time, so that what it reads stays in the cache.
      const std::size_t items = waiting.group(group).size() * row.size();
      parallel_for(items, work.threads, [&](std::size_t item, int worker) {
        const std::size_t own = item / row.size();
        const std::size_t column = item % row.size();
        const std::size_t card = group * waiting.group_size + own;
        if (worker == 0) work.progress(static_cast<double>(card) / static_cast<double>(waiting.cards.size()));
        auto& solver = solvers[worker];
        if (!solver) solver.emplace(space, later, fixed_turns);
        for (std::size_t mover = 0; mover < movers.group(column).size(); ++mover)
          solver->solve(card, column * movers.group_size + mover, row[column].pair(own, mover));
      });
      if (!work.keeps_later) later.drop_column(group);
    }
    turn_over(space, first, std::move(row), ply, work.team);
  }
  return ply;
}

}  // namespace rollwise::impl
