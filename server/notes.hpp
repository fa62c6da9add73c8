#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/protocol.hpp"

namespace rollwise::impl::server {

// The latest changes to a game that its record does not show: who mended what, and who took which seat.
class Notes {
 public:
  Notes() = default;
  explicit Notes(const JsonValue& stored);

  [[nodiscard]] bool empty() const { return notes_.empty(); }
  // `phone` is the hash of the one that made the change.
  void add(const Message& text, const std::string& phone);
  [[nodiscard]] std::string to_json() const;
  // Gives the `notes` message for one phone.
  [[nodiscard]] std::string message(const std::string& phone, const Language& language) const;

 private:
  struct Note {
    int number;
    std::int64_t time;
    std::string phone;
    Names text;  // A note is worded in every language at once, so that it outlasts changes to the catalogues.
  };

  std::vector<Note> notes_;
};

// Gives the seconds since 1970.
std::int64_t time_now();

}  // namespace rollwise::impl::server
