#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "platform/error.hpp"

namespace rollwise::impl {

// One value of a rule file. It remembers where it was written, so that an error in merged files still names
// the right file and line. The readers fail with that place when the value is not what they ask for.
struct Setting {
  enum class Kind : std::uint8_t { text, number, decimal, flag, list, table };

  Kind kind = Kind::table;
  std::string key;  // a list's items carry the list's key
  Place place;
  std::string text;            // also the digits of a decimal
  std::int64_t number = 0;     // 0 or 1 for a flag
  std::vector<Setting> items;  // a list's or a table's, in the order written

  [[nodiscard]] const Setting* find(std::string_view name) const;
  [[nodiscard]] Setting* find(std::string_view name);
  [[nodiscard]] const Setting& at(std::string_view name) const;
  void erase(std::string_view name);
  // Requires a table with no other keys.
  void allow_keys(std::initializer_list<std::string_view> names) const;

  // Reports a misspelt key as that, before its absence causes some other error.
  void refuse_misspelling_of(const std::string& name) const;

  [[nodiscard]] const std::string& as_text() const;
  [[nodiscard]] int as_number(int least, int most) const;
  [[nodiscard]] bool as_flag() const;
  // The position of the text among `choices`.
  [[nodiscard]] int as_choice(std::initializer_list<std::string_view> choices) const;
  // The position of the text among the ids of things called `noun`.
  [[nodiscard]] int as_reference(const std::vector<std::string>& ids, const Message& noun) const;
  [[nodiscard]] int as_reference(const std::vector<std::string>& ids, std::string_view noun) const {
    return as_reference(ids, Message("list.as-is", noun));
  }
  // A list's items; any other value counts as a list of one.
  [[nodiscard]] std::vector<Setting> as_list() const;
};

}  // namespace rollwise::impl
