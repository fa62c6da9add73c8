#pragma once

#include <string>
#include <vector>

#include "core/dice/random.hpp"

namespace rollwise::impl {

// Dice that a server throws, and that every player can check afterwards. The server shows the hash of a
// secret first, players then add values of their own, and each throw follows from all of those. The throws of
// a game are numbered from 1.
struct FairDice {
  struct Pledge {
    std::string text;     // It is lower-case hexadecimal.
    int first_throw = 1;  // It counts from this throw on.
  };

  Pledge seal;  // This is the SHA-256 of the secret.
  std::vector<Pledge> values;
  std::string secret;        // Only the server has it while the game goes on.
  bool is_revealed = false;  // A record holds the secret only then.

  // Gives the generator of one throw, as docs/live.md describes it. It needs the secret.
  [[nodiscard]] Random dice_of(int throw_number) const;
};

inline constexpr int max_mixed_values = 100;

// Fails unless the text can be a seal, a value or a secret.
void check_pledge(const std::string& text);

}  // namespace rollwise::impl
