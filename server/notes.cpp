#include "server/notes.hpp"

#include <ctime>

#include "platform/text.hpp"

namespace rollwise::impl::server {

std::int64_t time_now() {
  return std::time(nullptr);
}

Notes::Notes(const JsonValue& stored) {
  for (const JsonValue& item : stored["notes"].items()) {
    Note& note = notes_.emplace_back(
        Note{item["number"].whole(), item["time"].whole_between(0, 1LL << 50), item["phone"].text()});
    for (const JsonValue& wording : item["text"].members()) note.text[wording.key()] = wording.text();
  }
}

void Notes::add(const Message& text, const std::string& phone) {
  constexpr std::size_t most_notes = 50;
  constexpr int longest_note = 400;
  Note note{notes_.empty() ? 1 : notes_.back().number + 1, time_now(), phone};
  for (const std::string& tag : Language::tags())
    note.text[tag] = shortened(Language::named(tag, false)(text), longest_note);
  if (notes_.size() >= most_notes) notes_.erase(notes_.begin());
  notes_.push_back(std::move(note));
}

std::string Notes::to_json() const {
  return json_object([&](JsonWriter& json) {
    json.objects("notes", notes_, [&](const Note& note) {
      json.field("number", note.number);
      json.field("time", note.time);
      json.field("phone", note.phone);
      json.key("text").object([&] {
        for (const auto& [tag, wording] : note.text) json.field(tag, wording);
      });
    });
  });
}

std::string Notes::message(const std::string& phone, const Language& language) const {
  return json_object([&](JsonWriter& json) {
    json.objects("notes", notes_, [&](const Note& note) {
      json.field("number", note.number);
      json.field("time", note.time);
      json.field("own", !phone.empty() && note.phone == phone);
      json.field("text", language(note.text));
    });
  });
}

}  // namespace rollwise::impl::server
