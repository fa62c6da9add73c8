// The game that the server referees: its moves and mends, its seats, and what its table agrees on.
#include <utility>

#include "server/room.hpp"
#include "server/secrets.hpp"

namespace rollwise::impl::server {
namespace {

// Names whoever is behind a phone.
Message person_at(const LiveGame& live, const Phone& phone) {
  const std::vector<std::string> names = live.names_of(phone);
  return names.empty() ? Message("live.the-host") : Message("list.as-is", names[0]);
}

Message account_of(const Change& change, const std::string& op) {
  std::vector<Message> parts = change.details;
  parts.insert(parts.end(), change.dropped.begin(), change.dropped.end());
  if (parts.empty() || op == "undo") parts.insert(parts.begin(), change.text);
  return Message("live.parts", parts);
}

// Makes a mend of the players that no phone has asked for in so many words.
void mend_players(LiveGame& live, MendKind kind, const std::string& player, std::vector<std::string> names) {
  Game next = live.game;
  std::visit(
      [&]<class Kind>(Kind& session) {
        // Somebody's undo is meant for a move, and must not send a guest away.
        auto history = session.history();
        session.mend(std::array{typename Kind::Slip{.kind = kind, .player = player, .names = names}});
        session.restore(std::move(history));
      },
      next);
  live.go_on(std::move(next), kind != MendKind::rename);
}

bool has_begun(const Game& game) {
  return std::visit([](const auto& session) { return !session.game().moves().empty(); }, game);
}

}  // namespace

void Room::commit(const Call& call, LiveGame next, const Message& note) {
  next.remember(call.key);
  Update update{.note = note, .phone = call.guest.phone.hash};
  update.games[0] = std::move(next);
  commit(std::move(update));
}

void Room::edit(const Call& call) {
  const Phone& phone = call.guest.phone;
  const LiveGame& now = refereed();
  if (!phone.is_host && !now.is_seated(phone)) fail("live.only-watching");
  if (call.request["revision"].whole() != now.revision) fail("live.stale");
  Game game = now.game;
  const std::optional<Change> change = edit_game(game, call.request, call.answer);
  if (!change || change->text.code == "game.no-change") return;
  const std::string op = call.request["op"].text();
  const bool is_move = op == "apply";
  const Touched touched = touched_between(now.game, game);
  if (is_move || !phone.is_host) now.require_right(phone, touched, is_move);
  // The card shows a turn, but not who passed a player over or called time.
  const bool is_news = !is_move || std::count(touched.seats.begin(), touched.seats.end(), true) > 0;
  LiveGame next = now;
  next.go_on(std::move(game), !is_move);
  commit(call, std::move(next),
         is_news ? Message("live.note-" + op, person_at(now, phone), account_of(*change, op)) : Message());
}

void Room::sit(const Call& call) {
  const JsonValue& request = call.request;
  const Phone& phone = call.guest.phone;
  if (party_) fail("live.no-seats");
  LiveGame next = refereed();
  const std::string name = request.text_at("name");
  std::string player = request.text_at("seat");
  if (!request.has("seat")) {
    if (has_begun(next.game) && !phone.is_host) fail("live.has-begun");
    mend_players(next, MendKind::add, player = request["name"].text(), {});
  }
  const int seat = seat_of(players_of(next.game), player);
  player = players_of(next.game)[seat];
  if (header_of(next.game).is_bot(player)) fail("live.bots-seat", player);
  std::string& holder = next.holders[seat];
  const bool has_key = request.has("key") && moving_mark + hash_of(read_token(request["key"])) == holder;
  if (!holder.empty() && holder != phone.hash && !has_key) fail("live.seat-taken", player);
  const bool is_new_here = !next.is_seated(phone);
  holder = phone.hash;
  const bool is_renamed = !name.empty() && name != player;
  if (is_renamed) mend_players(next, MendKind::rename, player, {name});
  if (request.has("value") && is_new_here && !next.secret.empty()) {
    mix_into_dice(next.game, request["value"].text());
    ++next.revision;
  }
  commit(call, std::move(next),
         is_renamed ? Message("live.note-sat-as", name, player) : Message("live.note-sat", player));
}

void Room::free_seat(const Call& call) {
  const Phone& phone = call.guest.phone;
  if (party_) fail("live.no-seats");
  const LiveGame& now = refereed();
  const std::vector<std::string> players = players_of(now.game);
  const int seat = seat_of(players, call.request["seat"].text());
  if (!phone.is_host && !now.holds(phone, seat)) fail("live.not-yours", players[seat]);
  LiveGame next = now;
  const auto key = call.request.find("key");
  next.holders[seat] = key ? moving_mark + hash_of(read_token(*key)) : "";
  commit(call, std::move(next),
         Message(key ? "live.note-moved" : "live.note-freed", person_at(now, phone), players[seat]));
}

void Room::agree(const Call& call) {
  const Phone& phone = call.guest.phone;
  LiveGame next = refereed();
  if (!phone.is_host && !next.is_seated(phone)) fail("live.only-watching");
  call.request.allow_one_of({"hints", "host_keeps_score"});
  const char* note = nullptr;
  if (call.request.has("hints")) {
    // The wish of a phone that has lost its seats goes too.
    std::erase_if(next.for_hints,
                  [&](const std::string& hash) { return hash == phone.hash || !next.is_seated({hash}); });
    if (call.request["hints"].flag()) next.for_hints.push_back(phone.hash);
    note = call.request["hints"].flag() ? "live.note-for-hints" : "live.note-against-hints";
  } else {
    next.host_keeps_score = call.request["host_keeps_score"].flag();
    if (!phone.is_host) fail("live.only-host");
    if (header_of(next.game).seed) fail("live.own-throws");
    note = next.host_keeps_score ? "live.note-keeps-score" : "live.note-own-turns";
  }
  const Message person = person_at(next, phone);
  commit(call, std::move(next), Message(note, person));
}

std::optional<Room::BotTurn> Room::bot_turn() const {
  const auto live = games_.find(0);
  if (guests_.empty() || live == games_.end() || !is_bots_turn(live->second.game)) return std::nullopt;
  return BotTurn{live->second.game, live->second.revision, guests_[0]->address};
}

void Room::take_bot_move(BotTurn moved) {
  if (moved.revision != refereed().revision) return;
  Update update;
  update.games[0].emplace(refereed()).go_on(std::move(moved.game), false);
  commit(std::move(update));
}

}  // namespace rollwise::impl::server
