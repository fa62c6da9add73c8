#pragma once

#include <cstddef>
#include <span>

namespace rollwise::impl {

// The processes that share a duel, as one of them sees it. As it stands it is a team of one.
class Team {
 public:
  struct Parcel {
    int rank;  // at the other end
    std::span<double> values;
  };

  Team() = default;
  Team(int rank, int size) : rank_(rank), size_(size) {}
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  virtual ~Team() = default;

  [[nodiscard]] int rank() const { return rank_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int owner(std::size_t group) const { return static_cast<int>(group % size_); }

  // Every process calls these together. Parcels between two processes arrive in the order given.
  virtual void exchange(std::span<const Parcel> /*outgoing*/, std::span<const Parcel> /*incoming*/) {}
  virtual bool all_agree(bool own) { return own; }

 private:
  int rank_ = 0;
  int size_ = 1;
};

}  // namespace rollwise::impl
