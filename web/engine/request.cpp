#include "request.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace rollwise::impl::web {
namespace {

int as_whole(const nlohmann::json& value, const char* key) {
  constexpr double largest = 1e9;
  if (!value.is_number_integer() || std::abs(value.get<double>()) > largest) {
    fail("'{}' must be a whole number of at most nine digits", key);
  }
  return value.get<int>();
}

}  // namespace

bool Request::has(const char* key) const {
  return fields_->contains(key);
}

const nlohmann::json& Request::at(const char* key) const {
  if (!has(key)) fail("the request lacks '{}'", key);
  return fields_->at(key);
}

std::string Request::text(const char* key) const {
  return at(key).get<std::string>();
}

std::vector<std::string> Request::texts(const char* key) const {
  return at(key).get<std::vector<std::string>>();
}

double Request::number(const char* key) const {
  if (!at(key).is_number()) fail("'{}' must be a number", key);
  return at(key).get<double>();
}

int Request::whole(const char* key) const {
  return as_whole(at(key), key);
}

std::optional<int> Request::whole_if_given(const char* key) const {
  return has(key) ? std::optional(whole(key)) : std::nullopt;
}

std::vector<int> Request::wholes(const char* key) const {
  std::vector<int> numbers;
  for (const nlohmann::json& value : at(key)) numbers.push_back(as_whole(value, key));
  return numbers;
}

bool Request::flag(const char* key) const {
  return has(key) && at(key).get<bool>();
}

std::vector<Request> Request::parts(const char* key) const {
  std::vector<Request> parts;
  for (const nlohmann::json& part : at(key)) parts.emplace_back(part, std::string_view());
  return parts;
}

RuleSet Request::rules(const char* key) const {
  const nlohmann::json& source = at(key);
  if (source.is_string()) return RuleSet::shipped(source.get<std::string>());
  return RuleSet::parse(Request(source, {}).text("toml"), {"house-rules.toml", 1});
}

TextInput Request::input(const char* key) const {
  const std::string name_key = std::string(key) + "_file";
  return TextInput::from_text(has(name_key.c_str()) ? text(name_key.c_str()) : key,
                              has(key) ? text(key) : std::string(bytes_));
}

}  // namespace rollwise::impl::web
