// Bo Bing: a table's moves, the whole event, and the planner.
#include "core/game/player_names.hpp"
#include "game_views.hpp"
#include "host.hpp"
#include "operations.hpp"
#include "formats/json/party_json.hpp"
#include "formats/json/plan_json.hpp"
#include "formats/sheet/rule_sheet.hpp"

namespace rollwise::impl::web {
namespace {

LadderGame open_table(const Request& request) {
  return LadderGame(read_record_text(request.input("record")));
}

void move_at_table(const Request& request, JsonWriter& json) {
  LadderGame game = open_table(request);
  const std::string action = request.text_or_empty("action");
  const std::string player = request.text_or_empty("player");
  if (action == "undo") {
    if (game.rulings().empty()) fail("there is no move to take back");
    game.undo();
  } else if (action == "throw") {
    if (!game.header().seed) fail("this table throws real dice");
    game.play("", game.next_dice(*game.header().seed));
  } else {
    // A captain who notes only champions first hears of a player when they throw one.
    const bool is_stranger = !player.empty() && !find_name(game.players(), player);
    if (game.header().champions_only && is_stranger) game.play(player, "joins");
    game.play(player, request.text("move"));
  }
  write_view(json, game);
}

void gather_event(const Request& request, JsonWriter& json) {
  Event event;
  for (const Request& table : request.parts("tables"))
    event.add(table.text("record_file"), open_table(table));
  write_event(json, event);
  json.field("csv", event_csv(event));
}

void plan_party(const Request& request, JsonWriter& json) {
  const RuleSet rule_set = request.rules();
  const LadderRules& rules = rule_set.ladder();
  const Party party{request.whole("players"), request.whole("tables"), rules.stock(),
                    request.number("seconds_per_throw")};
  check_party(rules, party);
  const Forecast expected = forecast(rules, party, {}, browser_job());
  write_forecast(json, rules, party, expected);
  if (!request.has("minutes")) return;
  const Deadline deadline{request.number("minutes"), request.number("confidence")};
  write_recommendation(json, rules, party, recommend(rules, party, expected, deadline, {}, browser_job()));
}

void print_sheet(const Request& request, JsonWriter& json) {
  json.field("html", rule_sheet(request.rules()));
}

}  // namespace

std::span<const Operation> party_operations() {
  static constexpr Operation operations[] = {
      {"table-move", move_at_table}, {"event", gather_event}, {"plan", plan_party}, {"sheet", print_sheet}};
  return operations;
}

}  // namespace rollwise::impl::web
