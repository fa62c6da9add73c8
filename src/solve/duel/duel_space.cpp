#include "solve/duel/duel_space.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "solve/play/table_cost.hpp"

namespace rollwise::impl {
namespace {

// Counting takes a moment for each card. Past this no machine has the memory, so a rough figure will do.
void require_countable(const TurnModel& model, const std::array<Census, 2>& censuses, const Job& job) {
  constexpr std::uint64_t quickly_counted = 2'000'000;
  double pairs = 1;
  bool is_quick = true;
  for (const Census& census : censuses) {
    std::uint64_t widest = 0;
    for (const LayerSize& size : census.layer_sizes()) widest = std::max(widest, size.states());
    pairs *= static_cast<double>(widest);
    is_quick = is_quick && widest <= quickly_counted;
  }
  const double leads = model.most_total() / 2.0;
  if (!is_quick)
    throw TooLarge(duel_task, static_cast<std::uint64_t>(std::min(pairs * leads * sizeof(double), 0x1p63)),
                   job.max_memory);
}

// Steps of the golden ratio fall in with no period of the cards' order.
std::vector<DuelSpace::Card> sample_of(const std::vector<DuelSpace::Card>& cards) {
  constexpr std::size_t sample_size = 128;
  constexpr double golden = 0.6180339887498949;
  if (cards.size() <= sample_size) return cards;
  std::vector<DuelSpace::Card> sample;
  for (double place = 0; sample.size() < sample_size; place = std::fmod(place + golden, 1))
    sample.push_back(cards[static_cast<std::size_t>(place * static_cast<double>(cards.size()))]);
  return sample;
}

}  // namespace

void Duel::require_one_game() const {
  if (is_one_game()) return;
  if (cards[1].state.is_full()) fail("duel.opponent-finished");
  fail("duel.not-one-game", cards[0].state.turns_left(), cards[1].state.turns_left());
}

DuelSpace::Side::Side(Census census, int banked) : space(std::move(census)), numbers(space.size()) {
  for (const std::vector<SetId>& sets : space.layers()) {
    Layer& layer = layers.emplace_back();
    layer.saved_counts = space.layer_sizes()[layers.size() - 1].saved_counts;
    for (const SetId set : sets) {
      space.for_each_lane(set, [&](CardState state) {
        const ScoreRange gained = space.gained(state);
        numbers[space.index(state)] = static_cast<std::uint32_t>(layer.cards.size());
        layer.cards.push_back(
            {state, {banked + gained.first, banked + gained.last}, space.most_to_come(state)});
      });
    }
    // Enough groups to share out and to free one by one, but none so small that its tiles are mostly
    // overhead.
    constexpr std::size_t fewest_groups = 32;
    constexpr std::size_t largest_group = 16;
    layer.group_size = std::clamp<std::size_t>(layer.cards.size() / fewest_groups, 1, largest_group);
  }
}

DuelSpace::DuelSpace(const TurnModel& model, const Duel& start, const Job& job)
    : model_(model), start_(start), settled_(1) {
  start.require_one_game();
  const std::array censuses{model.census(start.cards[0].state), model.census(start.cards[1].state)};
  require_countable(model, censuses, job);
  for (int side = 0; side < 2; ++side) sides_.emplace_back(censuses[side], start.cards[side].banked);
  const double goes_on = 1 - model.chance_of_winning_at_once();
  for (int ply = 0; ply <= first_ply(); ++ply) {
    costs_.push_back(measure(ply));
    settled_.push_back({goes_on * (1 - settled_[ply].ahead), goes_on * (1 - settled_[ply].behind)});
  }
}

bool DuelSpace::contains(const Duel& later) const {
  const int ply = later.turns_left();
  if (ply > first_ply() || later.for_mean != start_.for_mean || (later.for_mean && ply != first_ply()))
    return false;
  const int side = side_to_move(ply);
  const auto& [mover, other] = later.cards;
  if (!sides_[side].space.contains(mover.state) || !sides_[1 - side].space.contains(other.state))
    return false;
  const ScoreRange own = movers(ply).cards[number(side, mover.state)].totals;
  const ScoreRange theirs = waiting(ply).cards[number(1 - side, other.state)].totals;
  return ScoreRange{theirs.first - own.last, theirs.last - own.first}.contains(other.banked - mover.banked);
}

Cost DuelSpace::measure(int ply) const {
  const Layer& rows = waiting(ply);
  const Layer& columns = movers(ply);
  const std::vector<Card> some_rows = sample_of(rows.cards);
  const std::vector<Card> some_columns = sample_of(columns.cards);
  std::size_t leads = 0;
  for (const Card& row : some_rows) {
    for (const Card& column : some_columns) leads += open_leads(row, column).size();
  }
  const double pairs = static_cast<double>(rows.cards.size()) * static_cast<double>(columns.cards.size());
  const double lanes = pairs * rows.saved_counts * static_cast<double>(leads) /
                       static_cast<double>(some_rows.size() * some_columns.size());
  const double bytes = sizeof(double) * lanes * columns.saved_counts + sizeof(std::size_t) * pairs;
  LayerSize one_lane = sides_[side_to_move(ply)].space.layer_sizes()[(ply + 1) / 2];
  one_lane.lanes = 1;
  return {ply == 0 ? 0 : lanes * seconds_to_solve(model_, one_lane),
          static_cast<std::uint64_t>(std::min(bytes, 0x1p56))};
}

double DuelSpace::seconds() const {
  double seconds = 0;
  for (const Cost& cost : costs_) seconds += cost.seconds;
  return seconds;
}

std::string DuelSpace::key() const {
  const auto& [first, second] = start_.cards;
  return table_key(model_, first.state,
                   fmt::format("duel {} lead {} mean {}", model_.name_of(second.state),
                               second.banked - first.banked, start_.for_mean.value_or(-1)));
}

}  // namespace rollwise::impl
