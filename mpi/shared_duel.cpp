#include "shared_duel.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <limits>
#include <numeric>

#include "solve/duel/duel_table.hpp"
#include "solve/duel/ply_files.hpp"
#include "solve/duel/ply_solver.hpp"

namespace rollwise::impl {
namespace {

Ply next_ply(const DuelSpace& space, Ply& later, Team& team, const Job& job) {
  return solve_ply(space, later, {.team = team, .threads = job.threads, .progress = [](double) {}});
}

double peak_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

// Strikes boxes until the rest of the duel takes only a few seconds.
DuelSpace sample_of(const DuelSpace& space, const Job& job) {
  constexpr double most_seconds = 8;
  for (Duel duel = space.start();;) {
    if (DuelSpace sample(space.model(), duel, job); sample.seconds() <= most_seconds) return sample;
    CardState& state = duel.cards[0].state;
    const InHand plain_roll = space.model().first_throw(state, space.model().special_rolls());
    const Fill first = space.model().legal_moves(state, plain_roll)[0].fill;
    state = space.model().after(state, {first.box, first.points});
    std::swap(duel.cards[0], duel.cards[1]);
  }
}

}  // namespace

void solve_shared(const DuelSpace& space, MpiTeam& team, const Job& job, const std::string& folder,
                  JsonWriter& json) {
  job.require_memory(duel_task, DuelPlan::passing_bytes(space, space.first_ply() + 1) / team.size());
  const auto say = [&](const std::string& line) {
    if (team.rank() == 0) fmt::print(stderr, "{}\n", line);
  };
  TableCache checkpoints(fmt::format("{}/rank-{}", folder, team.rank()),
                         std::numeric_limits<std::uint64_t>::max());
  const PlyFiles files(space, checkpoints, team);
  std::optional<Ply> resumed = folder.empty() ? std::nullopt : files.load_furthest(space.first_ply());
  Ply ply = resumed ? std::move(*resumed) : last_ply(space, team);
  json.field("resumed_at", ply.number());
  if (resumed) say(fmt::format("resuming after ply {} of {}", ply.number(), space.first_ply()));

  std::uint64_t largest_share = ply.bytes();
  while (ply.number() < space.first_ply()) {
    ply = next_ply(space, ply, team, job);
    largest_share = std::max(largest_share, ply.bytes());
    if (!folder.empty()) {
      if (!files.save(ply)) fail(Place{folder}, "duel.not-saved", ply.number());
      files.remove(ply.number() - 1);
    }
    say(fmt::format("ply {} of {} is done", ply.number(), space.first_ply()));
  }
  const auto& [player, opponent] = space.start().cards;
  if (team.rank() == 0) json.field("chance", ply.chance_of_mover(player, opponent));
  json.values("share_bytes", team.gather(static_cast<double>(largest_share)));
  json.values("peak_bytes", team.gather(peak_bytes()));
  json.values("sent_bytes", team.gather(static_cast<double>(team.bytes_sent())));
}

void plan_shared(const DuelSpace& space, MpiTeam& team, const Job& job, JsonWriter& json) {
  const DuelSpace sample = sample_of(space, job);
  const std::clock_t start = std::clock();
  for (Ply ply = last_ply(sample, team); ply.number() < sample.first_ply();)
    ply = next_ply(sample, ply, team, job);
  const std::vector<double> seconds = team.gather(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  const auto values_in = [](const DuelSpace& of) {
    double bytes = 0;
    for (int ply = 1; ply <= of.first_ply(); ++ply) bytes += static_cast<double>(of.cost(ply).bytes);
    return bytes / sizeof(double);
  };
  const double values = values_in(space);
  const double rate = values_in(sample) / std::accumulate(seconds.begin(), seconds.end(), 0.0);
  const auto memory = static_cast<double>(DuelPlan::passing_bytes(space, space.first_ply() + 1));
  json.field("estimate", true);
  json.field("values", values);
  json.field("measured_values_per_processor_second", rate);
  json.field("processor_hours", values / rate / 3600);
  json.field("memory_bytes", memory);
  // With many ranks nearly every value moves once. A checkpoint stays until the next is whole.
  json.field("traffic_bytes", values * sizeof(double));
  json.field("disk_bytes", 2 * memory);
}

}  // namespace rollwise::impl
