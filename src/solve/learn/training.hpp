#pragma once

#include "platform/job.hpp"
#include "solve/learn/network.hpp"

namespace rollwise::impl {

inline constexpr std::string_view training_task = "task.training";

// Gives about what it takes to learn from so many games.
Cost training_cost(const TurnModel& model, const Features& features, std::int64_t games);

// Learns a game by playing it. One seed and one count of games give the same weights on any number of
// threads, and on any processor.
Network train_network(const TurnModel& model, const std::shared_ptr<const Features>& features,
                      std::int64_t games, std::uint64_t seed, const Job& job);

}  // namespace rollwise::impl
