// Lets guests into a room, keeps it on disk, and tells everybody in it of each change.
#include "server/room.hpp"

#include <new>
#include <utility>

#include "server/secrets.hpp"

namespace rollwise::impl::server {
namespace {

constexpr std::string_view game_part = "game ";

}  // namespace

void Room::receive(Guest& guest, std::string_view message, bool may_work) {
  std::string id;
  try {
    const JsonValue request = JsonValue::parse(message);
    if (const auto given = request.find("id")) id = given->json();
    if (request.has("lang")) guest.language = &Language::named(request["lang"].text(), false);
    if (!may_work) fail("live.too-fast");
    constexpr std::size_t key_length = 12;
    const std::string key =
        id.empty() ? "" : hash_of(guest.phone.hash + request.json()).substr(0, key_length);
    const auto write = [&](JsonWriter& json) {
      if (!id.empty()) json.key("id").raw(id);
      json.key("answer").object([&] { answer({guest, request, json, key}, request["op"].text()); });
    };
    guest.send(json_object(write, *guest.language));
  } catch (const Failure& error) {
    guest.send(error_reply(error, *guest.language, id));
  } catch (const std::bad_alloc&) {
    guest.send(error_reply(Failure(Message("job.no-memory")), *guest.language, id));
  }
}

void Room::answer(const Call& call, const std::string& op) {
  struct Operation {
    std::string keys;
    void (Room::*make)(const Call&);
  };
  static const std::map<std::string, Operation> operations{
      {"create", {"token record rules tables", &Room::create}},
      {"open", {"token", &Room::open}},
      {"ping", {"", nullptr}},
      {"apply", {"revision moves", &Room::edit}},
      {"mend", {"revision mends", &Room::edit}},
      {"undo", {"revision", &Room::edit}},
      {"redo", {"revision", &Room::edit}},
      {"sit", {"seat name key value", &Room::sit}},
      {"free", {"seat key", &Room::free_seat}},
      {"agree", {"hints host_keeps_score", &Room::agree}},
      {"put", {"table revision record", &Room::put_table}}};
  const auto found = operations.find(op);
  if (found == operations.end()) fail("json.unknown-operation", op, Message());
  const auto& [keys, make] = found->second;
  call.request.allow_keys("op id lang " + keys);
  if (make == nullptr) return;
  if (op != "create" && op != "open") {
    if (std::count(guests_.begin(), guests_.end(), &call.guest) == 0) fail("live.not-open");
    if (call.guest.phone.hash.empty()) fail("live.only-watching");
    const auto has_had_it = [&](const auto& numbered) {
      const std::vector<std::string>& requests = numbered.second.requests;
      return std::count(requests.begin(), requests.end(), call.key) > 0;
    };
    if (std::any_of(games_.begin(), games_.end(), has_had_it)) return call.answer.field("repeated", true);
  }
  (this->*make)(call);
}

void Room::load() {
  if (!host_.empty()) return;
  const Parts parts = house_.store.load(code_);
  if (parts.empty()) return;
  const JsonValue room = JsonValue::parse(parts.at(room_part));
  if (room.has("tables")) party_ = read_party(room);
  for (const auto& [name, text] : parts) {
    const JsonValue part = JsonValue::parse(text);
    if (name == "notes") notes_ = Notes(part);
    if (name == "past finals" && party_) {
      party_->past_finals = part.texts_at("records");
      last_revision_ = part["revision"].whole();
    }
    if (name.starts_with(game_part) && part.has("record"))
      games_.insert_or_assign(std::stoi(name.substr(game_part.size())),
                              LiveGame::from_json(house_.engines, part));
  }
  if (games_.contains(0)) last_revision_ = refereed().revision;
  host_ = room["host"].text();
}

void Room::commit(Update update) {
  for (const auto& [number, game] : update.games)
    update.parts[std::string(game_part) + std::to_string(number)] = game ? game->to_json() : "{}";
  std::optional<Notes> notes;
  if (update.note) {
    notes.emplace(notes_).add(update.note, update.phone);
    update.parts["notes"] = notes->to_json();
  }
  house_.store.save(code_, update.parts);

  for (auto& [number, game] : update.games) {
    if (game && number == 0) last_revision_ = game->revision;
    games_.erase(number);
    if (game) games_.emplace(number, *std::move(game));
    send_game(number, guests_);
  }
  if (!notes) return;
  notes_ = *std::move(notes);
  for (const Guest* guest : guests_) {
    if (guest->captain_of == 0) guest->send(notes_.message(guest->phone.hash, *guest->language));
  }
}

void Room::send_game(int number, std::span<Guest* const> guests) const {
  const auto live = games_.find(number);
  std::string shared;
  JsonWriter shared_json(shared, Language::english());
  shared_json.field("table", number);
  if (live != games_.end()) live->second.write_shared(shared_json);
  for (const Guest* guest : guests) {
    if (guest->captain_of != 0 && guest->captain_of != number) continue;
    guest->send(json_object([&](JsonWriter& json) {
      json.key(live == games_.end() ? "gone" : "game").object([&] {
        json.raw(shared);
        if (live != games_.end()) live->second.write_own(json, guest->phone);
      });
    }));
  }
}

void Room::tell_all(const Failure& error) const {
  for (const Guest* guest : guests_) guest->send(error_reply(error, *guest->language));
}

void Room::create(const Call& call) {
  const JsonValue& request = call.request;
  request.allow_one_of({"record", "tables"});
  request.allow_one_of({"record", "rules"});
  const std::string token = read_token(request["token"]);
  const std::string host = hash_of(token);
  load();
  if (host_ == host) return admit(call, token);
  // A refusal tells that the code is in use, so it counts as a guess.
  if (!house_.codes.take(call.guest.address)) fail("live.too-many-codes");
  if (!host_.empty()) fail("live.code-taken");
  house_.codes.spend(call.guest.address, -1);
  if (!house_.rooms.take(call.guest.address)) fail("live.too-many-games", new_rooms.burst);
  if (house_.store.room_count() >= max_rooms) fail("live.server-full", max_rooms);

  Update update;
  std::optional<Party> party;
  if (request.has("record")) {
    LiveGame live = LiveGame::of(house_.engines.open(request));
    if (is_over(live.game)) fail("match.is-over");
    update.games[0] = std::move(live);
  } else {
    party = read_party(request);
    for (int table = 1; table <= std::ssize(party->tables); ++table)
      party->captains.push_back(hash_of(captains_token(token, table)));
  }
  update.parts[room_part] = json_object([&](JsonWriter& json) {
    json.field("host", host);
    if (!party) return;
    json.key("rules").raw(party->rules_json);
    json.values("tables", party->tables);
    json.values("captains", party->captains);
  });
  commit(std::move(update));
  host_ = host;
  party_ = std::move(party);
  admit(call, token);
}

void Room::open(const Call& call) {
  const std::string token = call.request.has("token") ? read_token(call.request["token"]) : "";
  // The guess is paid for first, so that many at once cannot all slip through.
  const bool may_guess = house_.codes.take(call.guest.address);
  load();
  if (host_.empty()) fail(may_guess ? "live.no-such-game" : "live.too-many-codes");
  if (may_guess) house_.codes.spend(call.guest.address, -1);
  // Somebody who guesses codes at a party must not lock out those behind the same router who belong here.
  if (!may_guess && !has_right(hash_of(token))) fail("live.too-many-codes");
  admit(call, token);
}

bool Room::has_right(const std::string& hash) const {
  return hash == host_ || (games_.contains(0) && refereed().is_seated({hash})) ||
         (party_ && std::count(party_->captains.begin(), party_->captains.end(), hash) > 0);
}

void Room::admit(const Call& call, const std::string& token) {
  Guest& guest = call.guest;
  leave(guest);
  guest.phone.hash = token.empty() ? "" : hash_of(token);
  guest.phone.is_host = guest.phone.hash == host_;
  guest.captain_of = 0;
  for (int table = 1; party_ && table <= std::ssize(party_->captains); ++table) {
    if (party_->captains[table - 1] == guest.phone.hash) guest.captain_of = table;
  }
  if (!has_right(guest.phone.hash) && guests_.size() >= max_connections_of_room)
    fail("live.room-full", max_connections_of_room);
  guests_.push_back(&guest);

  for (const auto& [number, game] : games_) send_game(number, std::span(guests_).last(1));
  if (guest.captain_of == 0) guest.send(notes_.message(guest.phone.hash, *guest.language));
  JsonWriter& json = call.answer;
  json.field("host", guest.phone.is_host);
  if (!house_.lan_link.empty()) json.field("lan_link", house_.lan_link);
  if (!party_) return;
  json.key("party").object([&] {
    json.key("rules").raw(party_->rules_json);
    json.values("tables", party_->tables);
    if (guest.captain_of > 0) json.field("captain_of", guest.captain_of);
    if (!guest.phone.is_host) return;
    json.key("tokens").array([&] {
      for (int table = 1; table <= std::ssize(party_->tables); ++table)
        json.value(captains_token(token, table));
    });
  });
}

const LiveGame& Room::refereed() const {
  const auto found = games_.find(0);
  if (found == games_.end()) fail("live.no-final");
  return found->second;
}

}  // namespace rollwise::impl::server
