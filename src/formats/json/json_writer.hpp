#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "platform/language.hpp"

namespace rollwise::impl {

// Appends JSON to a string as it goes. A document tree would cost more than the answers that bulk output
// holds.
class JsonWriter {
 public:
  JsonWriter(std::string& out, const Language& language) : out_(out), language_(language) {}

  [[nodiscard]] const Language& language() const { return language_; }

  JsonWriter& key(std::string_view name);
  void value(std::string_view text);
  void value(const char* text) { value(std::string_view(text)); }
  void value(const Message& message) { value(language_(message)); }
  void value(double number);
  void value(bool flag) { raw(flag ? "true" : "false"); }
  void value(std::integral auto number) { raw(std::to_string(number)); }
  void null() { raw("null"); }

  template <class Value>
  void field(std::string_view name, const Value& content) {
    key(name).value(content);
  }
  // Left out when empty.
  template <class Value>
  void field(std::string_view name, const std::optional<Value>& content) {
    if (content) field(name, *content);
  }

  // As a number, and as digits too, since JavaScript rounds a number above 2^53.
  void seed(std::uint64_t number) {
    field("seed", number);
    field("seed_text", std::to_string(number));
  }
  // Null when empty.
  void field_or_null(std::string_view name, std::optional<double> number) {
    number ? field(name, *number) : key(name).null();
  }

  void object(const auto& write_fields) { enclose('{', '}', write_fields); }
  void array(const auto& write_items) { enclose('[', ']', write_items); }
  // "name": [{...}, ...], with an object for each item.
  void objects(std::string_view name, const auto& items, const auto& write_fields) {
    key(name).array([&] {
      for (const auto& item : items) object([&] { write_fields(item); });
    });
  }
  // The same, for each index below `count`.
  void numbered_objects(std::string_view name, std::integral auto count, const auto& write_fields) {
    key(name).array([&] {
      for (int index = 0; index < static_cast<int>(count); ++index) object([&] { write_fields(index); });
    });
  }
  void values(std::string_view name, const auto& items) {
    key(name).array([&] {
      for (const auto& item : items) value(item);
    });
  }

  // Text that is JSON already.
  void raw(std::string_view text);

 private:
  void enclose(char open, char close, const auto& write) {
    raw({&open, 1});
    needs_comma_ = false;
    write();
    out_ += close;
    needs_comma_ = true;
  }

  std::string& out_;
  const Language& language_;
  bool needs_comma_ = false;
};

// One object, whose fields `write_fields(JsonWriter&)` gives. Every report function writes fields, so that a
// caller can join several in one object.
std::string json_object(const auto& write_fields, const Language& language = Language::english()) {
  std::string text;
  JsonWriter json(text, language);
  json.object([&] { write_fields(json); });
  return text;
}

}  // namespace rollwise::impl
