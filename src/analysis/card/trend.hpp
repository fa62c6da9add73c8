#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/card/review.hpp"

namespace rollwise::impl {

// One player's games, over time.
struct Trend {
  struct Game : Account {
    std::string source;
    std::string date;
    bool finished = false;
  };

  std::string name;
  std::vector<Game> games;

  // Both leave out unfinished games, unless there are no others.
  [[nodiscard]] Account mean() const;
  // The mean errors of the earlier and of the later half of the games. Nothing for a single game.
  [[nodiscard]] std::optional<std::array<double, 2>> errors_by_half() const;
};

// Gathers reviews by player. Names match without regard to letter case.
class Trends {
 public:
  void add(const std::string& source, const CardGame& game, const GameReview& review);
  // A player's games are in order of date if all have one written year first, else in the order added.
  [[nodiscard]] std::vector<Trend> players() const;

 private:
  std::vector<std::string> names_;
  std::vector<Trend> trends_;
};

}  // namespace rollwise::impl
