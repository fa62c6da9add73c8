#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <span>

#include "analysis/batch/policy_score.hpp"
#include "core/rules/rule_set.hpp"
#include "solve/play/mean_table.hpp"

namespace rollwise::impl {

// Questions in bulk, from flat arrays and into them. The caller gives arrays of the right sizes.

// By game, and the first two then by box.
struct CardArrays {
  Cell* points;
  Cell* rounds;  // from 1
  std::int32_t* bonuses;
  std::int32_t* totals;
};

void find_best_cards(const CardRules& rules, std::span<const Cell> faces, const CardArrays& cards,
                     const Job& job);
void find_ranks(const LadderRules& rules, std::span<const Cell> faces, std::int32_t* ranks, const Job& job);

// A card game for programs that learn it, in the rows and actions of its ActionSpace. The first question that
// needs values solves the whole game, whose table then lasts as long as this does. For any thread.
class BatchGame {
 public:
  BatchGame(RuleSet rules, Job job) : rules_(std::move(rules)), job_(std::move(job)), space_(rules_.card()) {}

  [[nodiscard]] const ActionSpace& space() const { return space_; }
  [[nodiscard]] const Job& job() const { return job_; }
  const MeanTable& means();
  double par() { return means().value({space_.rules().empty_card()}); }

  // Each writes a number for each action of each row.
  void legal(std::span<const Cell> rows, bool* legal) const;
  void gains(std::span<const Cell> rows, std::int32_t* gains) const;
  void values(std::span<const Cell> rows, double* values);

  // Each writes an action for each row: the best for the mean, and for this turn's points.
  void optimal(std::span<const Cell> rows, std::int64_t* actions);
  void greedy(std::span<const Cell> rows, std::int64_t* actions) const;

  // The points to come before a turn's first throw: by open boxes, upper sum, watched boxes that have scored,
  // and throws in hand. Fails if that would not fit in memory.
  [[nodiscard]] std::array<std::size_t, 4> table_shape() const;
  void write_table(double* table);

 private:
  void for_each_row(std::span<const Cell> rows, const MeanTable* means, const auto& visit) const;

  RuleSet rules_;
  Job job_;
  ActionSpace space_;
  std::mutex solving_;
  std::unique_ptr<const MeanTable> means_;
};

}  // namespace rollwise::impl
