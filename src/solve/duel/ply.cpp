#include "solve/duel/ply.hpp"

#include <algorithm>

namespace rollwise::impl {

Tile::Tile(const DuelSpace& space, int ply, std::size_t waiting_group, std::size_t mover_group) {
  const auto movers = space.movers(ply).group(mover_group);
  const std::size_t counts =
      std::size_t{1} * space.movers(ply).saved_counts * space.waiting(ply).saved_counts;
  movers_ = movers.size();
  std::size_t size = 0;
  for (const DuelSpace::Card& waiting : space.waiting(ply).group(waiting_group)) {
    for (const DuelSpace::Card& mover : movers) {
      starts_.push_back(size);
      size += counts * DuelSpace::open_leads(waiting, mover).size();
    }
  }
  values_ = ValueBuffer(size);
}

Ply::Ply(const DuelSpace& space, int number, const Team& team)
    : space_(&space),
      number_(number),
      rank_(team.rank()),
      ranks_(team.size()),
      waiting_groups_(space.waiting(number).groups()),
      tiles_((space.movers(number).groups() + ranks_ - 1 - rank_) / ranks_ * waiting_groups_) {}

std::uint64_t Ply::bytes() const {
  std::uint64_t bytes = 0;
  for (const Tile& tile : tiles_) bytes += tile.values().size_bytes();
  return bytes;
}

void Ply::lay_out() {
  for (std::size_t column = rank_; column < space_->movers(number_).groups(); column += ranks_) {
    for (std::size_t row = 0; row < waiting_groups_; ++row)
      tile(row, column) = Tile(*space_, number_, row, column);
  }
}

void Ply::drop_column(std::size_t mover_group) {
  for (std::size_t row = 0; row < waiting_groups_; ++row) tile(row, mover_group) = Tile();
}

ScoreRows Ply::rows(std::size_t waiting, std::size_t mover, int mover_saved) const {
  const DuelSpace::Layer& down = space_->waiting(number_);
  const DuelSpace::Layer& across = space_->movers(number_);
  const ScoreRange leads = DuelSpace::open_leads(down.cards[waiting], across.cards[mover]);
  const double* pair = tiles_[place(waiting / down.group_size, mover / across.group_size)].pair(
      waiting % down.group_size, mover % across.group_size);
  const auto [behind, ahead] = space_->settled(number_);
  return {pair + leads.size() * down.saved_counts * mover_saved, leads, down.saved_counts, behind, ahead};
}

double Ply::chance_of_mover(const Position& mover, const Position& waiting) const {
  const int side = space_->side_to_move(number_);
  const ScoreRows found =
      rows(space_->number(1 - side, waiting.state), space_->number(side, mover.state), mover.state.saved);
  const int lead = waiting.banked - mover.banked;
  if (!found.scores.contains(lead)) return 1 - (lead < found.scores.first ? found.below : found.above);
  const double theirs = found.values[found.scores.size() * waiting.state.saved + (lead - found.scores.first)];
  return std::clamp(1 - theirs, 0.0, 1.0);
}

}  // namespace rollwise::impl
