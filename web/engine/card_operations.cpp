// Card games: moves, bots, hints and reviews.
#include "analysis/card/autoplay.hpp"
#include "formats/records/card_record.hpp"
#include "game_views.hpp"
#include "host.hpp"
#include "operations.hpp"
#include "formats/json/game_json.hpp"
#include "formats/json/solve_json.hpp"
#include "solvers.hpp"

namespace rollwise::impl::web {
namespace {

using Phase = CardGame::Phase;

CardGame open_game(const Request& request) {
  return read_card_game(read_record_text(request.input("record")));
}

void make_move(const Request& request, JsonWriter& json) {
  CardGame game = open_game(request);
  if (request.flag("undo") && !undo(game)) fail("there is no move to take back");
  if (request.has("turn")) {
    game = with_turn_replaced(game, request.whole("turn"), request.text("text"));
  } else if (request.has("text")) {
    play_turn_text(game, request.text("text"));
  }
  if (request.flag("roll")) {
    if (!game.header().seed) fail("this game is played with real dice");
    game.throw_dice(seeded_throw(game, *game.header().seed));
  }
  write_view(json, game);
}

// One step that is worth showing: a keep comes with the throw that follows it.
void move_for_bot(const Request& request, JsonWriter& json) {
  CardGame game = open_game(request);
  Solver& solver = ready_solver_for(game.header().rules);
  const auto seed = static_cast<std::uint64_t>(request.whole("seed"));
  play_program_step(game, solver, seed);
  if (game.phase() == Phase::reroll) play_program_step(game, solver, seed);
  write_view(json, game);
}

void give_hint(const Request& request, JsonWriter& json) {
  const CardGame game = open_game(request);
  if (game.phase() != Phase::decision) fail("there is no move to choose now");
  const Question question{game.card(game.player_to_move()).position(), {game.roll(), game.rolls_left()}};
  write_advice(json, game.rules(), question, advise(ready_solver_for(game.header().rules), question));
}

void review(const Request& request, JsonWriter& json) {
  const CardGame game = open_game(request);
  Solver& solver = solver_for(game.header().rules);
  GameReview result = review_game(solver, game);
  if (request.flag("percentiles"))
    place_totals(result, game, solver.outlook({{game.rules().empty_card()}}).scores);
  write_review(json, game, result);
}

void follow_trends(const Request& request, JsonWriter& json) {
  const std::vector<Request> records = request.parts("games");
  Trends trends;
  for (double done = 0; const Request& record : records) {
    const CardGame game = open_game(record);
    trends.add(record.text_or_empty("record_file"), game, review_game(solver_for(game.header().rules), game));
    browser_job().report("reviewing games", ++done / static_cast<double>(records.size()));
  }
  write_trends(json, trends.players());
}

}  // namespace

std::span<const Operation> card_operations() {
  static constexpr Operation operations[] = {{"card-move", make_move},
                                             {"bot-move", move_for_bot},
                                             {"hint", give_hint},
                                             {"review", review},
                                             {"trends", follow_trends}};
  return operations;
}

}  // namespace rollwise::impl::web
