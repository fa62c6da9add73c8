#include "server/live_game.hpp"

#include <utility>

#include "server/limits.hpp"
#include "server/secrets.hpp"

namespace rollwise::impl::server {
namespace {

// Each move writes the history to disk, so it is kept short. Beyond it, undo still takes back moves.
constexpr std::size_t edits_kept = 20;
constexpr std::size_t requests_kept = 32;

}  // namespace

Game Engines::open(const JsonValue& object) const {
  Game game = read_game(common, object);
  return header_of(game).level == Level::champion ? read_game(champions, object) : game;
}

LiveGame LiveGame::of(Game game) {
  std::visit([](auto& session) { session.identify(); }, game);
  LiveGame live{std::move(game)};
  live.holders.resize(players_of(live.game).size());
  if (header_of(live.game).seed) seal_dice(live.game, live.secret = new_secret());
  return live;
}

LiveGame LiveGame::from_json(const Engines& engines, const JsonValue& object) {
  LiveGame live{engines.open(object),
                object["revision"].whole(),
                object["mended"].whole(),
                object["secret"].text(),
                object.texts_at("holders"),
                object.texts_at("for_hints"),
                object.flag_at("host_keeps_score"),
                object.texts_at("requests")};
  for (const JsonValue& time : object["times"].items())
    live.times.push_back(time.whole_between(0, 1LL << 50));
  restore_secret(live.game, live.secret);
  return live;
}

std::string LiveGame::to_json() const {
  const std::string record = record_of(game);
  if (record.size() > max_live_record_bytes) fail("live.record-too-large", max_live_record_bytes >> 10);
  return json_object([&](JsonWriter& json) {
    json.field("record", record);
    write_history(json, game, edits_kept);
    json.field("revision", revision);
    json.field("mended", mended);
    json.field("secret", secret);
    json.values("holders", holders);
    json.values("for_hints", for_hints);
    json.field("host_keeps_score", host_keeps_score);
    json.values("requests", requests);
    json.values("times", times);
  });
}

void LiveGame::go_on(Game next, bool is_mend) {
  const std::vector<std::string> before = players_of(game);
  const std::vector<std::string> after = players_of(next);
  const std::vector<std::string> former = std::exchange(holders, std::vector<std::string>(after.size()));
  for (int seat = 0; seat < std::ssize(after); ++seat) {
    if (const auto old = former_seat(before, after, seat)) holders[seat] = former[*old];
  }
  game = std::move(next);
  if (is_over(game)) restore_secret(game, secret);
  ++revision;
  if (is_mend) mended = revision;
}

void LiveGame::remember(const std::string& request) {
  if (request.empty()) return;
  if (requests.size() >= requests_kept) requests.erase(requests.begin());
  requests.push_back(request);
}

void LiveGame::require_right(const Phone& phone, const Touched& touched, bool is_move) const {
  for (std::size_t seat = 0; seat < holders.size(); ++seat) {
    if (touched.turns[seat] && !plays(phone, seat))
      fail(is_move ? "live.not-your-turn" : "live.not-yours", players_of(game)[seat]);
  }
  for (std::size_t seat = 0; seat < holders.size(); ++seat) {
    if (touched.seats[seat] && !phone.is_host && !holds(phone, seat))
      fail("live.not-yours", players_of(game)[seat]);
  }
}

std::vector<std::string> LiveGame::names_of(const Phone& phone) const {
  std::vector<std::string> names;
  for (std::size_t seat = 0; std::string & name : players_of(game)) {
    if (holds(phone, seat++)) names.push_back(std::move(name));
  }
  return names;
}

void LiveGame::write_shared(JsonWriter& json) const {
  json.field("revision", revision);
  json.field("mended", mended);
  json.field("record", record_of(game));
  write_history(json, game, 1);
  const auto agrees = [&](const std::string& holder) {
    return holder.empty() || std::count(for_hints.begin(), for_hints.end(), holder) > 0;
  };
  json.field("hints", !for_hints.empty() && std::all_of(holders.begin(), holders.end(), agrees));
  json.field("host_keeps_score", host_keeps_score);
  if (!times.empty()) json.values("times", times);
}

void LiveGame::write_own(JsonWriter& json, const Phone& phone) const {
  json.field("host", phone.is_host);
  json.field("for_hints", std::count(for_hints.begin(), for_hints.end(), phone.hash) > 0);
  json.numbered_objects("seats", holders.size(), [&](int seat) {
    const char* const elsewhere = holders[seat].starts_with(moving_mark) ? "moving" : "other";
    json.field("holder", holders[seat].empty() ? "none" : holds(phone, seat) ? "you" : elsewhere);
    json.field("plays", plays(phone, seat));
  });
}

}  // namespace rollwise::impl::server
