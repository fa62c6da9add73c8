#include "solve/duel/duel_table.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "solve/duel/ply_files.hpp"
#include "solve/duel/ply_solver.hpp"
#include "solve/play/table_cost.hpp"

namespace rollwise::impl {
namespace {

// Below this, solving again is about as quick as the disk.
constexpr double seconds_worth_files = 0.5;

// The folder holds one small duel for each game: the latest. A note says where it starts.
class LatestDuel {
 public:
  LatestDuel(const TurnModel& model, const Job& job)
      : model_(model), job_(job), key_(table_key(model, {}, "latest duel")) {}

  [[nodiscard]] std::unique_ptr<const DuelSpace> space() const {
    Note note{};
    if (job_.duels == nullptr || !job_.duels->load(key_, note)) return nullptr;
    std::array<Position, 2> cards;
    std::memcpy(static_cast<void*>(&cards), note.data(), sizeof cards);
    return std::make_unique<DuelSpace>(model_, Duel{cards}, job_);
  }

  void replace_with(const Duel& duel) const {
    if (const auto old = space()) {
      Team alone;
      for (int ply = 0; ply <= old->first_ply(); ++ply) PlyFiles(*old, *job_.duels, alone).remove(ply);
    }
    Note note{};
    std::memcpy(note.data(), &duel.cards, sizeof duel.cards);
    job_.duels->save(key_, note);
  }

 private:
  using Note = std::array<double, sizeof(Duel::cards) / sizeof(double)>;

  const TurnModel& model_;
  const Job& job_;
  std::string key_;
};

}  // namespace

DuelPlan::DuelPlan(const DuelSpace& space, const Job& job) : cost{space.seconds()} {
  constexpr std::uint64_t largest_whole = std::uint64_t{1} << 30;
  constexpr std::uint64_t largest_opening = std::uint64_t{64} << 20;
  for (int ply = 0; ply <= space.first_ply(); ++ply) cost.bytes += space.cost(ply).bytes;
  if (cost.bytes <= std::min(largest_whole, job.max_memory)) return;

  const std::uint64_t room = std::min(largest_opening, job.max_memory / 16);
  std::uint64_t kept = 0;
  for (lowest_kept = space.first_ply() + 1; lowest_kept > 0; kept += space.cost(--lowest_kept).bytes) {
    if (lowest_kept < space.first_ply() && kept + space.cost(lowest_kept - 1).bytes > room) break;
  }
  cost.bytes = kept + passing_bytes(space, lowest_kept);
}

std::uint64_t DuelPlan::passing_bytes(const DuelSpace& space, int end) {
  std::uint64_t widest = 0;
  for (int ply = 0; ply < end; ++ply) widest = std::max(widest, space.cost(ply).bytes);
  // While one ply turns into the next, a row of tiles and the allocator's gaps come on top.
  return widest + widest / 8;
}

DuelTable::DuelTable(std::unique_ptr<const DuelSpace> space, const Valuation* means, const Job& job)
    : DuelTable(std::move(space)) {
  const DuelPlan plan(*space_, job);
  const int first = space_->first_ply();
  const bool uses_files = job.duels != nullptr && plan.cost.seconds >= seconds_worth_files;
  if (uses_files && plan.lowest_kept > 0 && load(plan.lowest_kept, first, job)) return;
  job.require_memory(duel_task, plan.cost.bytes);
  job.announce(duel_task, plan.cost);
  solve(plan, means, job);
  if (uses_files) save(job);
}

void DuelTable::solve(const DuelPlan& plan, const Valuation* means, const Job& job) {
  constexpr double seconds_between_checkpoints = 5;
  Team alone;
  std::optional<PlyFiles> files;
  if (job.duels != nullptr && plan.lowest_kept > 0) files.emplace(*space_, *job.duels, alone);
  std::optional<Ply> resumed = files ? files->load_furthest(plan.lowest_kept - 1) : std::nullopt;
  plies_.push_back(resumed ? std::move(*resumed) : last_ply(*space_, alone));
  int checkpoint = plies_[0].number();
  double done = 0;
  for (int ply = 0; ply <= checkpoint; ++ply) done += space_->cost(ply).seconds;
  if (resumed && job.notice)
    job.notice(Message("duel.resumed", static_cast<int>(100 * done / plan.cost.seconds)));

  double saved = done;
  for (int ply = checkpoint + 1; ply <= space_->first_ply(); ++ply) {
    const double seconds = space_->cost(ply).seconds;
    const PlyWork work{alone, job.threads, ply > plan.lowest_kept,
                       space_->start().for_mean == space_->side_to_move(ply) ? means : nullptr,
                       [&](double share) {
                         job.report(duel_task, (done + share * seconds) / std::max(plan.cost.seconds, 1e-9));
                       }};
    Ply solved = solve_ply(*space_, plies_.back(), work);
    if (!work.keeps_later) plies_.pop_back();
    plies_.push_back(std::move(solved));
    done += seconds;
    if (files && ply < plan.lowest_kept && done - saved >= seconds_between_checkpoints &&
        files->save(plies_.back())) {
      files->remove(std::exchange(checkpoint, ply));
      saved = done;
    }
  }
}

bool DuelTable::load(int lowest, int highest, const Job& job) {
  Team alone;
  const PlyFiles files(*space_, *job.duels, alone);
  for (int number = lowest; number <= highest; ++number) {
    std::optional<Ply> ply = files.load(number);
    if (!ply) {
      plies_.clear();
      return false;
    }
    plies_.push_back(std::move(*ply));
  }
  return true;
}

void DuelTable::save(const Job& job) const {
  const bool is_whole = plies_[0].number() == 0;
  if (is_whole && space_->start().for_mean) return;
  if (is_whole) LatestDuel(space_->model(), job).replace_with(space_->start());
  Team alone;
  const PlyFiles files(*space_, *job.duels, alone);
  if (!std::all_of(plies_.begin(), plies_.end(), [&](const Ply& ply) { return files.save(ply); })) return;
  for (int checkpoint = 0; checkpoint < plies_[0].number(); ++checkpoint) files.remove(checkpoint);
}

std::shared_ptr<DuelTable> DuelTable::stored(const TurnModel& model, const Duel& later, const Job& job) {
  auto space = LatestDuel(model, job).space();
  const int ply = later.turns_left();
  if (!space || !space->contains(later)) return nullptr;
  const int next = std::max(ply - 1, 0);
  if (space->cost(ply).bytes + space->cost(next).bytes > job.max_memory) return nullptr;
  const std::shared_ptr<DuelTable> table(new DuelTable(std::move(space)));
  return table->load(next, ply, job) ? table : nullptr;
}

bool DuelTable::covers(const Duel& later) const {
  const int ply = later.turns_left();
  return std::max(ply - 1, 0) >= plies_[0].number() && ply <= plies_.back().number() &&
         space_->contains(later);
}

double DuelTable::chance(const Position& mover, const Position& waiting) const {
  return plies_[Duel{{mover, waiting}}.turns_left() - plies_[0].number()].chance_of_mover(mover, waiting);
}

std::uint64_t DuelTable::bytes() const {
  std::uint64_t bytes = 0;
  for (const Ply& ply : plies_) bytes += ply.bytes();
  return bytes;
}

}  // namespace rollwise::impl
