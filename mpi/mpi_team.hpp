#pragma once

#include <mpi.h>

#include <cstdint>
#include <vector>

#include "solve/duel/team.hpp"

namespace rollwise::impl {

// Every rank that mpirun started. MPI must be initialized.
class MpiTeam final : public Team {
 public:
  MpiTeam() : Team(ask(MPI_Comm_rank), ask(MPI_Comm_size)) {}

  void exchange(std::span<const Parcel> outgoing, std::span<const Parcel> incoming) override {
    std::vector<MPI_Request> requests;
    for (const auto& [from, values] : incoming) {
      MPI_Irecv(values.data(), static_cast<int>(values.size()), MPI_DOUBLE, from, 0, MPI_COMM_WORLD,
                &requests.emplace_back());
    }
    for (const auto& [to, values] : outgoing) {
      MPI_Isend(values.data(), static_cast<int>(values.size()), MPI_DOUBLE, to, 0, MPI_COMM_WORLD,
                &requests.emplace_back());
      bytes_sent_ += values.size_bytes();
    }
    MPI_Waitall(static_cast<int>(requests.size()), requests.data(), MPI_STATUSES_IGNORE);
  }

  bool all_agree(bool own) override {
    MPI_Allreduce(MPI_IN_PLACE, &own, 1, MPI_CXX_BOOL, MPI_LAND, MPI_COMM_WORLD);
    return own;
  }

  // Everyone's number, by rank.
  [[nodiscard]] std::vector<double> gather(double own) const {
    std::vector<double> all(size());
    MPI_Allgather(&own, 1, MPI_DOUBLE, all.data(), 1, MPI_DOUBLE, MPI_COMM_WORLD);
    return all;
  }

  [[nodiscard]] std::uint64_t bytes_sent() const { return bytes_sent_; }

 private:
  static int ask(int (*question)(MPI_Comm, int*)) {
    int answer = 0;
    question(MPI_COMM_WORLD, &answer);
    return answer;
  }

  std::uint64_t bytes_sent_ = 0;
};

}  // namespace rollwise::impl
