#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/card/review.hpp"
#include "analysis/coach/habits.hpp"

namespace rollwise::impl {

// One player's games of one set of rules, over time.
struct Trend {
  struct Game : Account {
    std::string source;
    std::string date;
    bool is_full = false;
    bool is_over = false;
    Grade grade;
    std::vector<Decision> mistakes;  // They are the inaccuracies too, and the costliest comes first.

    [[nodiscard]] bool finished() const { return is_full || is_over; }
  };

  std::string name;
  RuleSet rules;
  std::vector<Game> games;
  Message note;        // why the games are not in order of date
  bool is_bot = true;  // The program played in every one of the games.
  bool is_exact = true;
  Grade grade;
  std::vector<Habit> habits;

  // Both leave out cards that are not full, unless there are no others, and what is unknown.
  [[nodiscard]] Account mean() const;
  // The mean errors of the earlier and of the later half of the games. Nothing for fewer than two.
  [[nodiscard]] std::optional<std::array<double, 2>> errors_by_half() const;
};

// Gathers reviews by player and rules. Names match without regard to letter case.
class Trends {
 public:
  void add(const std::string& source, const CardGame& game, const GameReview& review);
  // A player's games are in order of date if their dates can be ordered, else in the order added.
  [[nodiscard]] std::vector<Trend> players() const;

 private:
  std::multimap<std::string, std::size_t> by_name_;
  std::vector<Trend> trends_;
};

}  // namespace rollwise::impl
