#pragma once

#include <string>

#include "formats/json/json_writer.hpp"
#include "mpi_team.hpp"
#include "solve/duel/duel_space.hpp"

namespace rollwise::impl {

// Every rank calls these together, and rank 0's fields are the answer. The job's memory is that of one rank.

// With a `folder` it saves every ply there, and starts from the furthest that all ranks find.
void solve_shared(const DuelSpace& space, MpiTeam& team, const Job& job, const std::string& folder,
                  JsonWriter& json);
// What solving would take, at the rate measured on an ending of the same duel.
void plan_shared(const DuelSpace& space, MpiTeam& team, const Job& job, JsonWriter& json);

}  // namespace rollwise::impl
