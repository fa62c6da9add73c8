#include "engine/protocol.hpp"

#include <map>
#include <new>

#include "engine/protocol/operations.hpp"
#include "formats/dice/dice_line.hpp"
#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl {

namespace {

const Operation& find_operation(const std::string& name) {
  static const std::map<std::string, Operation> operations = [] {
    std::map<std::string, Operation> all;
    for (const auto group : {question_operations, best_operations, game_operations}) {
      for (const Operation& operation : group()) all.emplace(operation.name, operation);
    }
    return all;
  }();
  if (const auto found = operations.find(name); found != operations.end()) return found->second;
  std::vector<std::string> names;
  names.reserve(operations.size());
  for (const auto& [known, operation] : operations) names.push_back(known);
  fail("json.unknown-operation", name, suggestion(name, names));
}

std::string reply(const std::string& id, const char* key, const Language& language,
                  const auto& write_fields) {
  return json_object(
      [&](JsonWriter& json) {
        if (!id.empty()) json.key("id").raw(id);
        json.key(key).object([&] { write_fields(json); });
      },
      language);
}

}  // namespace

RuleSet read_rules(const JsonValue& source) {
  if (source.is_text()) return shipped_rules(source.text());
  source.allow_keys("toml");
  return parse_rules(source["toml"].text(), {"house-rules.toml", 1});
}

TextInput read_text(const JsonValue& text) {
  if (text.is_text()) return TextInput::from_text(text.key(), text.text());
  text.allow_keys(text.has("bytes") ? "name bytes" : "name text");
  std::string name = text.has("name") ? text["name"].text() : text.key();
  if (!text.has("bytes")) return TextInput::from_text(std::move(name), text["text"].text());
  const std::string characters = text["bytes"].text();
  std::string bytes;
  for (std::string_view rest = characters; !rest.empty();) {
    const char32_t byte = take_character(rest);
    if (byte > 0xFF) fail("json.bytes");
    bytes += static_cast<char>(byte);
  }
  return TextInput::from_text(std::move(name), std::move(bytes));
}

void write_fault(JsonWriter& json, const Place& place, const Message& cause) {
  json.field("code", cause.code);
  json.field("message", printable(json.language()(cause)));
  json.field("file", place.file);
  json.field("line", place.line);
}

std::string error_reply(const Failure& error, const Language& language, const std::string& id) {
  return reply(id, "error", language,
               [&](JsonWriter& json) { write_fault(json, error.place(), error.message()); });
}

std::string answer_request(const Engine& engine, std::string_view request, const Language& language) {
  std::string id;
  const Language* wanted = &language;
  try {
    const JsonValue fields = JsonValue::parse(request);
    if (const auto given = fields.find("id")) id = given->json();
    wanted = &Language::named(fields.has("lang") ? fields["lang"].text() : std::string(language.tag()),
                              !fields.flag_at("by_name"));
    const Operation& operation = find_operation(fields["op"].text());
    fields.allow_keys("op id lang by_name " + operation.keys);
    const Engine asked = fields.flag_at("exact") ? engine.exactly() : engine;
    return reply(id, "answer", *wanted, [&](JsonWriter& json) { operation.answer({asked, fields, json}); });
  } catch (const Failure& error) {
    return error_reply(error, *wanted, id);
  } catch (const std::bad_alloc&) {
    return error_reply(Failure(Message("job.no-memory")), *wanted, id);
  }
}

Advice answer_advice_line(const Engine& engine, const RuleSet& rules, const AdviceRequest& defaults,
                          std::string_view line, std::optional<JsonValue>& id) {
  line = trim(line);
  if (!line.starts_with('{')) {
    AdviceRequest request = defaults;
    request.in_hand.roll = parse_roll(line, rules.hands());
    return engine.advise(rules, request);
  }
  static const std::string allowed = "id " + advice_keys;
  const JsonValue keys = JsonValue::parse(line);
  id = keys.find("id");
  keys.allow_keys(allowed);
  return (keys.flag_at("exact") ? engine.exactly() : engine)
      .advise(rules, read_advice(rules.card(), keys, defaults));
}

void serve_lines(TextInput input, std::size_t longest_line,
                 const std::function<void(std::string_view)>& answer,
                 const std::function<void(const Failure&)>& refuse) {
  for (LineReader lines(std::move(input), longest_line);;) {
    try {
      const auto line = lines.next();
      if (!line) return;
      if (!trim(*line).empty()) at_place(lines.place(), [&] { answer(*line); });
    } catch (const Failure& error) {
      if (error.line() == 0) throw;  // A failed read or write is the fault of no line.
      refuse(error);
    }
  }
}

}  // namespace rollwise::impl
