#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/rules/ladder_rules.hpp"

namespace rollwise::impl {

// A roll that contends for the champion prize.
struct Claim {
  int seat = 0;
  RollId roll = 0;
};

enum class TitleChange : std::uint8_t {
  none,        // the roll does not contend
  claimed,     // the prize was vacant
  taken,       // from another player
  fell_short,  // of another player's roll
  tied,        // with another player's roll, which came first
  improved,    // the holder's own roll
  kept,        // the holder threw no better, and the earlier roll stands
  replaced,    // the holder's latest roll stands although it is no better, and still leads
  passed       // the holder's latest roll stands, and another player's now leads
};

// Who holds the champion prize.
class Title {
 public:
  explicit Title(const LadderRules& rules) : rules_(&rules) {}

  [[nodiscard]] const std::optional<Claim>& holder() const { return holder_; }
  TitleChange contend(Claim claim);

 private:
  TitleChange replace_holders_roll(Claim claim, int order);

  const LadderRules* rules_;
  std::optional<Claim> holder_;
  std::vector<Claim> latest_;  // each player's latest, oldest first
};

// The rolls of one rank that would take the prize.
struct Threat {
  int rank = 0;
  std::vector<RollId> rolls;  // weakest first
  std::int64_t ways = 0;
};

// Highest rank first. With no holder, every roll that contends.
std::vector<Threat> threats_to(const LadderRules& rules, const std::optional<Claim>& holder);
std::int64_t ways_of(const std::vector<Threat>& threats);

}  // namespace rollwise::impl
