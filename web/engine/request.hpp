#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/text_input.hpp"
#include "core/rules/rule_set.hpp"

namespace rollwise::impl::web {

// One question from the page; src/engine/protocol.ts lists them. A view: the JSON and bytes must outlive it.
class Request {
 public:
  Request(const nlohmann::json& fields, std::string_view file_bytes) : fields_(&fields), bytes_(file_bytes) {}

  [[nodiscard]] bool has(const char* key) const;
  [[nodiscard]] std::string text(const char* key) const;
  [[nodiscard]] std::string text_or_empty(const char* key) const { return has(key) ? text(key) : ""; }
  [[nodiscard]] std::vector<std::string> texts(const char* key) const;
  [[nodiscard]] double number(const char* key) const;
  [[nodiscard]] int whole(const char* key) const;
  [[nodiscard]] std::optional<int> whole_if_given(const char* key) const;
  [[nodiscard]] std::vector<int> wholes(const char* key) const;
  [[nodiscard]] bool flag(const char* key) const;
  [[nodiscard]] std::vector<Request> parts(const char* key) const;

  // A shipped name, or the text of a rule file.
  [[nodiscard]] RuleSet rules(const char* key = "rules") const;
  // The text under `key`, or else the bytes that came with the request. Errors name `<key>_file`.
  [[nodiscard]] TextInput input(const char* key) const;

 private:
  [[nodiscard]] const nlohmann::json& at(const char* key) const;

  const nlohmann::json* fields_;
  std::string_view bytes_;
};

}  // namespace rollwise::impl::web
