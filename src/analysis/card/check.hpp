#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/dice/roll_reader.hpp"
#include "formats/dice/answers.hpp"
#include "solve/best/filled_card.hpp"

namespace rollwise::impl {

struct Fault {
  enum class Kind : std::uint8_t { missing, malformed, impossible, does_not_add_up, not_optimal };

  Kind kind;
  std::string reason;
};

// Everything wrong with an answer; nothing if it is any of the optimal cards, or their total.
std::vector<Fault> judge(const CardRules& rules, std::span<const RollId> game,
                         std::span<const std::int64_t> answer, const FilledCard& best);

struct CheckedGame {
  std::int64_t number = 0;  // from 1
  std::span<const RollId> rolls;
  FilledCard best;
  std::optional<Answer> answer;
  std::vector<Fault> faults;
};

// Pairs games with answers, in order.
class AnswerChecker {
 public:
  AnswerChecker(const CardRules& rules, AnswerReader answers) : rules_(rules), answers_(std::move(answers)) {}

  // May be called for several inputs in turn.
  void check(RollReader games, const std::function<void(const CheckedGame&)>& report);
  // After the last input: the first answer that has no game.
  std::optional<Answer> surplus() { return answers_.next(); }

  [[nodiscard]] std::int64_t games() const { return games_; }
  [[nodiscard]] std::int64_t wrong() const { return wrong_; }

 private:
  const CardRules& rules_;
  AnswerReader answers_;
  std::int64_t games_ = 0;
  std::int64_t wrong_ = 0;
};

}  // namespace rollwise::impl
