#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "platform/embedded.hpp"
#include "platform/message.hpp"

namespace rollwise::impl {

// One catalogue of locales/, which is read when a phrase is first needed. The app must word its own phrases
// before the engine has loaded, so tests/phrase_cases.toml holds it to the same wording as this class.
class Language {
 public:
  Language(EmbeddedFile catalogue, bool shows_ids) : catalogue_(catalogue), shows_ids_(shows_ids) {}

  static const Language& english();
  // For a tag or a locale such as "zh", "zh-CN" or "zh_CN.UTF-8". Null if there is no catalogue for it.
  // Without `shows_ids`, messages call boxes and ranks by their names, for people who never type one.
  static const Language* find(std::string_view locale, bool shows_ids = true);
  // The same, but it fails.
  static const Language& named(std::string_view locale, bool shows_ids = true);
  static std::vector<std::string> tags();

  [[nodiscard]] std::string_view tag() const { return catalogue_.name; }
  [[nodiscard]] bool has(std::string_view code) const { return phrase(code) != nullptr; }

  // In English where this language lacks the phrase or the name.
  std::string operator()(const Message& message) const;
  std::string operator()(const Names& names) const;
  template <class... Terms>
  std::string operator()(std::string_view code, const Terms&... terms) const {
    return (*this)(Message(code, terms...));
  }

  // Rewrites figures such as "-1,234.5%" with this language's marks.
  [[nodiscard]] std::string number(std::string_view english) const;
  // Rewrites a day such as "2026-09-25" in this language's order. Any other text stays as it is.
  [[nodiscard]] std::string date(const std::string& text) const;

 private:
  using Phrases = std::map<std::string, std::string, std::less<>>;
  [[nodiscard]] const std::string* phrase(std::string_view code) const;

  EmbeddedFile catalogue_;
  bool shows_ids_;
  mutable std::once_flag is_read_;
  mutable Phrases phrases_;
  mutable std::once_flag is_fetched_;
  mutable Phrases fetched_;
};

}  // namespace rollwise::impl
