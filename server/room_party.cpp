// A party: the tables that captains send in, and the final that follows their champions.
#include <utility>

#include "server/room.hpp"

namespace rollwise::impl::server {
namespace {

const LadderGame& table_in(const Game& game) {
  return std::get<Table>(game).game();
}

std::string champion_at(const LadderGame& table) {
  const std::optional<Claim>& champion = table.referee().champion();
  return champion ? table.players()[champion->seat] : "";
}

// A final that was set aside comes back with its champions, as when the correction is undone.
Game final_among(const Engine& engine, const GameHeader& header, std::vector<std::string>& past_finals) {
  for (auto record = past_finals.rbegin(); record != past_finals.rend(); ++record) {
    Game past = engine.open(TextInput::from_text("final", *record));
    const std::vector<std::string> names = players_of(past);
    if (!std::is_permutation(names.begin(), names.end(), header.players.begin(), header.players.end()))
      continue;
    past_finals.erase(std::prev(record.base()));
    return past;
  }
  return engine.start(header);
}

}  // namespace

Room::Party Room::read_party(const JsonValue& object) {
  const JsonValue source = object["rules"];
  Party party{source.json(), read_rules(source), object.texts_at("tables"), object.texts_at("captains")};
  if (!party.rules.is_ladder()) fail("rules.needs-ladder", party.rules.name());
  if (party.tables.empty() || std::ssize(party.tables) > max_party_tables)
    fail("plan.tables", max_party_tables, party.tables.size());
  check_names(party.tables);
  return party;
}

void Room::put_table(const Call& call) {
  if (!party_) fail("live.not-a-party");
  Party& party = *party_;
  const int number = static_cast<int>(call.request["table"].whole_between(1, std::ssize(party.tables)));
  const std::string& name = party.tables[number - 1];
  if (!call.guest.phone.is_host && call.guest.captain_of != number) fail("live.other-table", name);

  const auto found = games_.find(number);
  const LiveGame* now = found == games_.end() ? nullptr : &found->second;
  Game game =
      house_.engines.common.open(TextInput::from_text("record", call.request["record"].text()), party.rules);
  const GameHeader& header = header_of(game);
  if (header.table != name || header.seed || !header.bots.empty() || header.settles || header.id.empty())
    fail("live.not-this-table", name);
  // Of two records with one id only one would count, so a captain could put another table out of the party.
  for (const auto& [other, live] : games_) {
    if (other != number && comparable_name(header_of(live.game).id) == comparable_name(header.id))
      fail("live.not-this-table", name);
  }
  if (now != nullptr && record_of(now->game) == record_of(game)) return;
  if (call.request["revision"].whole() != (now == nullptr ? 0 : now->revision)) fail("live.stale");

  Update update;
  std::vector<std::string> past_finals = party.past_finals;
  const std::string champion = now == nullptr ? "" : champion_at(table_in(now->game));
  if (champion_at(table_in(game)) != champion && party.rules.ladder().has_champion_rolls())
    follow_champions(event_with(number, &game), update, past_finals);
  LiveGame& next = update.games[number].emplace(now == nullptr ? LiveGame::of(game) : *now);
  next.times.resize(table_in(game).moves().size(), time_now());
  if (now != nullptr) next.go_on(std::move(game), false);
  next.remember(call.key);
  commit(std::move(update));
  party.past_finals = std::move(past_finals);
}

// Gives the party's tables, with `game` in the place of one if it is given.
Event Room::event_with(int number, const Game* game) const {
  std::map<int, const Game*> games;
  for (const auto& [table, live] : games_) games[table] = &live.game;
  if (game != nullptr) games[number] = game;
  games.erase(0);
  std::vector<Table> tables;
  tables.reserve(games.size());
  for (const auto& [table, one] : games) tables.push_back(std::get<Table>(*one));
  return gather_event(tables);
}

void Room::follow_champions(const Event& after, Update& update, std::vector<std::string>& past_finals) const {
  constexpr std::size_t most_past_finals = 10;
  const auto now = games_.find(0);
  const bool has_begun = now != games_.end() && table_in(now->second.game).all_throws() > 0;
  std::optional<Game> final;
  if (has_begun) final = final_after_change(std::get<Table>(now->second.game), event_with(0, nullptr), after);
  if (has_begun && !final) {
    if (past_finals.size() >= most_past_finals) past_finals.erase(past_finals.begin());
    past_finals.push_back(record_of(now->second.game));
    update.note = Message("live.note-final-again");
  }
  const GameHeader header = final_of(after);
  if (!final && std::ssize(header.players) >= min_seats)
    final = final_among(house_.engines.common, header, past_finals);
  std::optional<LiveGame>& next = update.games[0];
  if (final) next = LiveGame::of(*std::move(final));
  if (next) next->revision = next->mended = last_revision_ + 1;
  update.parts["past finals"] = json_object([&](JsonWriter& json) {
    json.values("records", past_finals);
    json.field("revision", last_revision_);
  });
}

}  // namespace rollwise::impl::server
