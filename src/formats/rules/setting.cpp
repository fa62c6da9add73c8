#include "formats/rules/setting.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

// The likely word if there is one, else all that would do.
Message guidance(std::string_view word, const std::vector<std::string>& known) {
  const Message likely = suggestion(word, known);
  return likely ? likely : Message("key.expected", known);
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
  if (found == nullptr)
    fail(place, "key.needed", key.empty() ? Message("key.of-file") : Message("key.of-table", key), name);
  return *found;
}

void Setting::erase(std::string_view name) {
  std::erase_if(items, [&](const Setting& item) { return item.key == name; });
}

void Setting::allow_keys(std::initializer_list<std::string_view> names) const {
  if (kind != Kind::table) fail(place, "key.not-a-table", key);
  for (const Setting& item : items) {
    if (std::find(names.begin(), names.end(), item.key) != names.end()) continue;
    fail(item.place, "key.unknown", item.key,
         Message(key.empty() ? "list.as-is" : "key.within", guidance(item.key, {names.begin(), names.end()}),
                 key));
  }
}

void Setting::refuse_misspelling_of(const std::string& name) const {
  for (const Setting& item : items) {
    if (const Message likely = suggestion(item.key, std::span(&name, 1)))
      fail(item.place, "key.unknown", item.key, likely);
  }
}

const std::string& Setting::as_text() const {
  if (kind != Kind::text) fail(place, "key.not-text", key);
  return text;
}

int Setting::as_number(int least, int most) const {
  if (kind != Kind::number || number < least || number > most) {
    fail(place, "key.not-a-number", key, least, most,
         Message(kind == Kind::text ? "key.without-quotes" : ""));
  }
  return static_cast<int>(number);
}

bool Setting::as_flag() const {
  if (kind != Kind::flag) fail(place, "key.not-a-flag", key);
  return number != 0;
}

int Setting::as_choice(std::initializer_list<std::string_view> choices) const {
  const auto* found = std::find(choices.begin(), choices.end(), as_text());
  if (found == choices.end()) {
    fail(place, "key.not-a-choice", key, text, guidance(text, {choices.begin(), choices.end()}));
  }
  return static_cast<int>(found - choices.begin());
}

int Setting::as_reference(const std::vector<std::string>& ids, const Message& noun) const {
  const auto found = std::find(ids.begin(), ids.end(), as_text());
  if (found == ids.end()) {
    fail(place, "key.no-such", key, text, noun, suggestion(text, ids));
  }
  return static_cast<int>(found - ids.begin());
}

std::vector<Setting> Setting::as_list() const {
  return kind == Kind::list ? items : std::vector{*this};
}

}  // namespace rollwise::impl
