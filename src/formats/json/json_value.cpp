#include "formats/json/json_value.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "platform/error.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

using Json = nlohmann::json;

JsonValue JsonValue::parse(std::string_view text) {
  constexpr int deepest_nesting = 8;
  // The parser would keep the last of two equal keys, and so hide a box that is given twice.
  std::vector<std::set<std::string>> seen(deepest_nesting + 2);
  const auto check = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > deepest_nesting) fail("json.too-deep");
    if (event == Json::parse_event_t::object_start) seen[depth + 1].clear();
    if (event == Json::parse_event_t::key && !seen[depth].insert(parsed.get<std::string>()).second)
      fail("key.twice", parsed.get<std::string>());
    return true;
  };
  try {
    auto object = std::make_shared<const Json>(Json::parse(text, check));
    if (!object->is_object()) fail("json.not-an-object");
    return {std::move(object), ""};
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    constexpr std::size_t longest = 200;
    fail("json.invalid", message.substr(message.find(' ') + 1, longest));
  }
}

std::optional<JsonValue> JsonValue::find(const char* key) const {
  if (!value_->is_object()) fail("json.object", key_);
  const auto found = value_->find(key);
  if (found == value_->end() || found->is_null()) return std::nullopt;
  return JsonValue({value_, &*found}, key);
}

JsonValue JsonValue::operator[](const char* key) const {
  auto found = find(key);
  if (!found) fail("json.missing", key);
  return std::move(*found);
}

void JsonValue::allow_keys(std::string_view known) const {
  if (!value_->is_object()) fail("json.object", key_);
  const std::string spaced = ' ' + std::string(known) + ' ';
  for (const auto& member : value_->items()) {
    const std::string& key = member.key();
    if (!key.empty() && key.find(' ') == std::string::npos &&
        spaced.find(' ' + key + ' ') != std::string::npos)
      continue;
    const std::vector<std::string_view> keys = split(known, " ");
    fail("key.unknown", key, suggestion(key, std::vector<std::string>(keys.begin(), keys.end())));
  }
}

bool JsonValue::is_text() const {
  return value_->is_string();
}

bool JsonValue::is_number() const {
  return value_->is_number();
}

bool JsonValue::is_flag() const {
  return value_->is_boolean();
}

std::string JsonValue::text() const {
  if (!is_text()) fail("key.not-text", key_);
  return value_->get<std::string>();
}

std::string JsonValue::json() const {
  return value_->dump();
}

double JsonValue::number() const {
  if (!value_->is_number()) fail("json.number", key_);
  return value_->get<double>();
}

int JsonValue::whole(int most) const {
  const double number = value_->is_number() ? value_->get<double>() : -1;
  if (number < 0 || number > most || number != static_cast<int>(number))
    fail("json.whole-number", key_, most);
  return static_cast<int>(number);
}

bool JsonValue::flag() const {
  if (!is_flag()) fail("json.flag", key_);
  return value_->get<bool>();
}

int JsonValue::choice(std::span<const std::string_view> choices) const {
  const auto found = std::find(choices.begin(), choices.end(), text());
  if (found == choices.end()) fail("key.not-a-choice", key_, text(), Message("key.expected", choices));
  return static_cast<int>(found - choices.begin());
}

std::vector<JsonValue> JsonValue::items() const {
  if (!value_->is_array()) fail("json.list", key_);
  std::vector<JsonValue> items;
  for (const Json& item : *value_) items.push_back({{value_, &item}, key_});
  return items;
}

std::vector<JsonValue> JsonValue::members() const {
  if (!value_->is_object()) fail("json.object", key_);
  std::vector<JsonValue> members;
  for (const auto& member : value_->items()) {
    if (!member.value().is_null()) members.push_back({{value_, &member.value()}, member.key()});
  }
  return members;
}

std::vector<std::string> JsonValue::texts_at(const char* key) const {
  std::vector<std::string> texts;
  if (const auto list = find(key)) {
    for (const JsonValue& item : list->items()) texts.push_back(item.text());
  }
  return texts;
}

std::optional<int> JsonValue::whole_at(const char* key, int most) const {
  const auto value = find(key);
  return value ? std::optional(value->whole(most)) : std::nullopt;
}

}  // namespace rollwise::impl
