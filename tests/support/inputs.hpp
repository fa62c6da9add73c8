#pragma once

#include <string>
#include <utility>
#include <vector>

#include "formats/dice/roll_reader.hpp"
#include "platform/language.hpp"

namespace rollwise::impl::testing {

// Arrives a byte at a time, as through a slow pipe.
inline TextInput trickled(std::string name, std::string bytes) {
  return {std::move(name), [bytes = std::move(bytes), done = std::size_t{0}](std::span<char> buffer) mutable {
            const std::size_t count = bytes.copy(buffer.data(), 1, done);
            done += count;
            return count;
          }};
}

struct ReadRolls {
  std::string rolls;  // each sorted, with a space after it
  std::string error;
  std::vector<std::string> notes;
};

inline ReadRolls read_rolls(TextInput input, const Hands& hands, int rolls_per_game) {
  ReadRolls result;
  const auto note = [&](const Place& /*place*/, const Message& text) {
    result.notes.push_back(Language::english()(text));
  };
  RollReader reader(std::move(input), hands, {rolls_per_game, note});
  try {
    for (std::vector<RollId> rolls; reader.read(rolls);) {
      for (const RollId roll : rolls) result.rolls += hands.dice(roll).text() + ' ';
    }
  } catch (const Error& error) {
    result.error = error.what();
  }
  return result;
}

}  // namespace rollwise::impl::testing
