#include "formats/rules/setting.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

// The likely word if there is one, else all that would do.
std::string guidance(std::string_view word, const std::vector<std::string>& known) {
  const std::string likely = suggestion(word, known);
  return likely.empty() ? "; expected " + listed(known, "or") : likely;
}

}  // namespace

const Setting* Setting::find(std::string_view name) const {
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Setting& item) { return item.key == name; });
  return kind != Kind::table || found == items.end() ? nullptr : &*found;
}

Setting* Setting::find(std::string_view name) {
  const Setting* found = std::as_const(*this).find(name);
  return found == nullptr ? nullptr : &items[static_cast<std::size_t>(found - items.data())];
}

const Setting& Setting::at(std::string_view name) const {
  const Setting* found = find(name);
  if (found == nullptr) fail(place, "{} needs '{}'", key.empty() ? "the file" : "this " + key, name);
  return *found;
}

void Setting::erase(std::string_view name) {
  std::erase_if(items, [&](const Setting& item) { return item.key == name; });
}

void Setting::allow_keys(std::initializer_list<std::string_view> names) const {
  if (kind != Kind::table) fail(place, "'{0}' must be a table, written [{0}]", key);
  for (const Setting& item : items) {
    if (std::find(names.begin(), names.end(), item.key) != names.end()) continue;
    fail(item.place, "unknown key {}{}{}", quoted_text(item.key),
         key.empty() ? "" : fmt::format(" in '{}'", key), guidance(item.key, {names.begin(), names.end()}));
  }
}

const std::string& Setting::as_text() const {
  if (kind != Kind::text) fail(place, "'{}' must be text in quotes", key);
  return text;
}

int Setting::as_number(int least, int most) const {
  if (kind != Kind::number || number < least || number > most) {
    fail(place, "'{}' must be a whole number from {} to {}{}", key, least, most,
         kind == Kind::text ? ", without quotes" : "");
  }
  return static_cast<int>(number);
}

bool Setting::as_flag() const {
  if (kind != Kind::flag) fail(place, "'{}' must be true or false, without quotes", key);
  return number != 0;
}

int Setting::as_choice(std::initializer_list<std::string_view> choices) const {
  const auto* found = std::find(choices.begin(), choices.end(), as_text());
  if (found == choices.end()) {
    fail(place, "'{}' cannot be {}{}", key, quoted_text(text),
         guidance(text, {choices.begin(), choices.end()}));
  }
  return static_cast<int>(found - choices.begin());
}

int Setting::as_reference(const std::vector<std::string>& ids, std::string_view noun) const {
  const auto found = std::find(ids.begin(), ids.end(), as_text());
  if (found == ids.end()) {
    fail(place, "'{}' names {}, but there is no such {}{}", key, quoted_text(text), noun,
         suggestion(text, ids));
  }
  return static_cast<int>(found - ids.begin());
}

std::vector<Setting> Setting::as_list() const {
  return kind == Kind::list ? items : std::vector{*this};
}

}  // namespace rollwise::impl
