// Games of either kind. The protocol keeps none: each request brings the record and its history.
#include "engine/protocol/operations.hpp"
#include "formats/json/game_json.hpp"
#include "formats/json/move_json.hpp"
#include "formats/json/party_json.hpp"
#include "formats/json/rules_json.hpp"
#include "formats/json/solve_json.hpp"

namespace rollwise::impl {

namespace {

constexpr std::array<std::string_view, 2> action_names{"move", "correction"};

template <class Kind>
auto read_moves(const JsonValue& list, const Kind& session) {
  std::vector<decltype(read_typed_move(list, session.game()))> moves;
  for (const JsonValue& move : list.items()) moves.push_back(read_typed_move(move, session.game()));
  return moves;
}

template <class Kind>
void read_history(const JsonValue& object, Kind& session) {
  auto history = session.history();
  for (const auto& [key, edits] : {std::pair{"done", &history.done}, {"undone", &history.undone}}) {
    if (!object.has(key)) continue;
    for (const JsonValue& edit : object[key].items()) {
      edits->push_back({static_cast<Action>(edit["action"].choice(action_names)),
                        static_cast<std::size_t>(edit["at"].whole()), read_moves(edit["before"], session),
                        read_moves(edit["after"], session)});
      if (!edit.has("seating")) continue;
      const JsonValue seats = edit["seating"];
      edits->back().seating = {Seating{seats.texts_at("players_before"), seats.texts_at("bots_before")},
                               Seating{seats.texts_at("players_after"), seats.texts_at("bots_after")}};
    }
  }
  session.restore(std::move(history));
}

template <class Kind>
void write_edits(JsonWriter& json, const Kind& session, std::size_t most) {
  const auto write_one = [&](const auto& move) { write_typed_move(json, session.game(), move); };
  const auto write_edit = [&](const auto& edit) {
    json.field("action", action_names[static_cast<std::size_t>(edit.action)]);
    json.field("at", edit.at);
    json.objects("before", edit.before, write_one);
    json.objects("after", edit.after, write_one);
    if (!edit.seating) return;
    json.key("seating").object([&] {
      json.values("players_before", edit.seating->front().players);
      json.values("bots_before", edit.seating->front().bots);
      json.values("players_after", edit.seating->back().players);
      json.values("bots_after", edit.seating->back().bots);
    });
  };
  const auto latest = [&](const auto& edits) { return std::span(edits).last(std::min(most, edits.size())); };
  json.objects("done", latest(session.history().done), write_edit);
  json.objects("undone", latest(session.history().undone), write_edit);
}

void write_change(JsonWriter& json, const char* key, const RuleSet& rules,
                  const std::optional<Change>& change) {
  if (!change) return;
  json.key(key).object([&] {
    json.field("action", action_names[static_cast<std::size_t>(change->action)]);
    json.field("entry", change->entry);
    json.field("text", change->text);
    if (!change->details.empty()) json.values("details", change->details);
    if (!change->dropped.empty()) json.values("dropped", change->dropped);
    if (change->prizes.empty()) return;
    json.objects("prizes", change->prizes, [&](const Change::Prizes& moved) {
      json.field("name", moved.player);
      json.field("prize", rules.ladder().prizes()[moved.prize].id);
      json.field("count", moved.count);
    });
  });
}

void write_state(JsonWriter& json, const CardGame& game) {
  write_game(json, game);
}

void write_state(JsonWriter& json, const LadderGame& game) {
  write_table(json, game);
  write_moves(json, game);
}

void write_view(JsonWriter& json, const Game& game) {
  const auto write = [&](const auto& session) {
    const GameHeader& header = session.header();
    const RuleSet& rules = header.rules;
    if (!header.id.empty()) json.field("id", header.id);
    json.field("record", session.record());
    write_history(json, game);
    json.field("date", header.date);
    json.field("screen_dice", header.seed.has_value());
    json.key("rules").object([&] { write_rules(json, rules); });
    write_source(json, "source", rules);
    json.key("state").object([&] { write_state(json, session.game()); });
    write_change(json, "undo", rules, session.next_undo());
    write_change(json, "redo", rules, session.next_redo());
  };
  std::visit(write, game);
}

void start(const Exchange& call) {
  write_view(call.json, call.engine.start(read_start(call.rules(), call.request)));
}

void open(const Exchange& call) {
  Game game = read_game(call.engine, call.request);
  if (const auto id = call.request.find("default_id"))
    std::visit([&](auto& session) { session.identify(id->text()); }, game);
  write_view(call.json, game);
}

void edit(const Exchange& call) {
  Game game = read_game(call.engine, call.request);
  edit_game(game, call.request, call.json);
  write_view(call.json, game);
}

void coach(const Exchange& call) {
  const Match match = match_of(read_game(call.engine, call.request));
  call.answer(match.mistakes_in(read_moves(call.request["moves"], match)));
}

// Each kind of mend takes these keys, in the order of `MendKind`.
constexpr std::array<std::string_view, mend_names.size()> mend_keys{"entry moves",
                                                                    "entry player moves shift",
                                                                    "entry shift",
                                                                    "entry player shift",
                                                                    "entry box",
                                                                    "player name",
                                                                    "players",
                                                                    "player",
                                                                    "player",
                                                                    "",
                                                                    ""};

template <class Game, class GameMove>
Mend<GameMove> read_mend(const JsonValue& object, const Session<Game, GameMove>& session) {
  Mend<GameMove> mend{static_cast<MendKind>(object["kind"].choice(mend_names))};
  const std::string keys = ' ' + std::string(mend_keys[static_cast<std::size_t>(mend.kind)]) + ' ';
  object.allow_keys("kind" + keys);
  // Only an insertion may leave out its entry or its player.
  const auto takes = [&](const char* key, bool is_optional = false) {
    return keys.find(' ' + std::string(key) + ' ') != std::string::npos && (!is_optional || object.has(key));
  };
  if (takes("entry", mend.kind == MendKind::insert)) mend.entry = object["entry"].whole();
  if (takes("player", mend.kind == MendKind::insert)) mend.player = object["player"].text();
  if (takes("moves")) mend.content.moves = read_moves(object["moves"], session);
  if (takes("shift", true)) mend.shifts = object["shift"].flag();
  if (takes("box")) mend.box = session.header().rules.card().find_box(object["box"].text());
  if (takes("name")) mend.names = {object["name"].text()};
  if (takes("players")) mend.names = object.texts_at("players");
  return mend;
}

template <class Game, class GameMove>
std::vector<Mend<GameMove>> read_mends(const JsonValue& list, const Session<Game, GameMove>& session) {
  std::vector<Mend<GameMove>> mends;
  for (const JsonValue& object : list.items()) mends.push_back(read_mend(object, session));
  return mends;
}

template <class Kind>
std::optional<Change> edit_session(Kind& session, const JsonValue& request, JsonWriter& json) {
  const std::string op = request["op"].text();
  if (op == "apply") return session.apply(read_moves(request["moves"], session));
  if (op == "correct")
    return session.correct(request["entry"].whole(), read_moves(request["moves"], session));
  if (op != "mend") return op == "undo" ? session.undo() : session.redo();
  try {
    return session.mend(read_mends(request["mends"], session));
  } catch (const Conflict& conflict) {
    json.key("conflict").object([&] {
      json.field("entry", conflict.entry());
      json.field("text", conflict.message());
    });
    return std::nullopt;
  }
}

void ways(const Exchange& call) {
  const JsonValue& request = call.request;
  request.allow_one_of({"entry", "player"});
  const Match match = match_of(read_game(call.engine, request));
  const CardRules& rules = match.game().rules();
  WaysRequest asked{.entry = request.whole_at("entry"), .player = request.text_at("player")};
  if (request.has("mends")) asked.mends = read_mends(request["mends"], match);
  if (request.has("roll")) asked.roll = read_roll(rules.hands(), request["roll"]);
  const TurnWays answer = match.ways(asked);
  call.json.field("player", answer.player);
  if (answer.box) call.json.field("box", rules.boxes()[*answer.box].id);
  call.json.objects("ways", answer.ways, [&](const Way& way) {
    write_move(call.json, rules, {.fill = way.fill});
    call.json.values("throws", way.throws);
    if (way.wins) call.json.field("wins", true);
    call.json.objects("moves", moves_for(way, asked.roll),
                      [&](const CardMove& move) { write_typed_move(call.json, match.game(), move); });
  });
}

void advance_bots(const Exchange& call) {
  Game game = read_game(call.engine, call.request);
  const Pace pace = call.request.flag_at("one_step") ? Pace::one_step : Pace::until_person;
  std::visit([&](auto& session) { session.advance_bots(pace); }, game);
  write_view(call.json, game);
}

void identify_copies(const Exchange& call) {
  IdentifyRequest request;
  for (const JsonValue& batch : call.request["batches"].items()) {
    auto& copies = request.batches.emplace_back();
    for (const JsonValue& copy : batch.items()) {
      copy.allow_keys("record history");
      copies.emplace_back([copy, &call] { return read_game(call.engine, copy); });
    }
  }
  call.answer(identify(request));
}

}  // namespace

Game read_game(const Engine& engine, const JsonValue& object) {
  Game game = engine.open(read_text(object["record"]));
  if (const auto history = object.find("history"))
    std::visit([&](auto& session) { read_history(*history, session); }, game);
  return game;
}

std::optional<Change> edit_game(Game& game, const JsonValue& request, JsonWriter& json) {
  return std::visit(
      [&](auto& session) {
        std::optional<Change> change = edit_session(session, request, json);
        write_change(json, "change", session.header().rules, change);
        return change;
      },
      game);
}

void write_history(JsonWriter& json, const Game& game, std::size_t most) {
  json.key("history").object(
      [&] { std::visit([&](const auto& session) { write_edits(json, session, most); }, game); });
}

std::vector<Operation> game_operations() {
  return {{"start", "rules players bots level date table seed champions_only settles", start},
          {"open", "record history default_id", open},
          {"apply", "record history moves", edit},
          {"coach", "record moves", coach},
          {"correct", "record history entry moves", edit},
          {"mend", "record history mends", edit},
          {"ways", "record history mends player entry roll", ways},
          {"undo", "record history", edit},
          {"redo", "record history", edit},
          {"advance-bots", "record history one_step", advance_bots},
          {"identify", "batches", identify_copies}};
}

}  // namespace rollwise::impl
