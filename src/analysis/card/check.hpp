#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solve/best/filled_card.hpp"

namespace rollwise::impl {

// One line of someone's output for `best`: a whole card, or its total alone.
struct Answer {
  Place place;
  std::vector<std::int64_t> numbers;
};

struct Fault {
  enum class Kind : std::uint8_t { missing, malformed, impossible, does_not_add_up, not_optimal };

  Kind kind;
  Message reason;
};

inline constexpr std::array fault_kind_names{"missing", "malformed", "impossible", "does-not-add-up",
                                             "not-optimal"};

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

}  // namespace rollwise::impl
