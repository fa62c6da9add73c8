#include "engine/engine.hpp"

#include "analysis/identity/game_register.hpp"
#include "engine/solvers.hpp"
#include "formats/dice/question_text.hpp"
#include "formats/records/card_record.hpp"
#include "formats/records/ladder_record.hpp"
#include "formats/rules/final_rules.hpp"
#include "solve/learn/self_play.hpp"
#include "solve/learn/weight_file.hpp"

namespace rollwise::impl {

Match match_of(Game game) {
  if (const auto* table = std::get_if<Table>(&game))
    fail(Place{table->source()}, "rules.needs-card", table->header().rules.name());
  return std::get<Match>(std::move(game));
}

Table table_of(Game game) {
  if (const auto* match = std::get_if<Match>(&game))
    fail(Place{match->source()}, "rules.needs-ladder", match->header().rules.name());
  return std::get<Table>(std::move(game));
}

OddsAnswer odds(const OddsRequest& request) {
  return {request, compute_odds(request.rules, request.question)};
}

CardSums add_up(const CardRequest& request) {
  const CardRules& rules = request.rules.card();
  Card card = request.card;
  int saved = request.saved;
  with_throws_in_hand(rules, card.position(), saved);  // This fails if the card cannot have left so many.
  if (request.fill) {
    card.fill(*request.fill);
    card = parse_card(card_text(card), rules);  // Only reading a whole card checks its extra points.
    saved += rules.throws_gained(rules.throws() - std::max(request.throws_made, 1));
  }
  return {request.rules, card, with_throws_in_hand(rules, card.position(), saved).state.saved};
}

Event gather_event(std::span<const Table> tables, std::optional<RuleSet> rules) {
  std::vector<EventTable> records;
  for (const Table& table : tables) records.push_back({table.source(), table.game()});
  return Event(std::move(records), std::move(rules));
}

GameHeader final_of(const Event& event) {
  GameHeader header{.rules = final_rules(event.rules())};
  for (const Finalist& finalist : event.finalists()) header.players.push_back(finalist.name);
  return header;
}

Engine::Engine(Job job) : solvers_(std::make_shared<Solvers>(std::move(job))) {}

std::string_view Engine::version() {
  return ROLLWISE_VERSION;
}

Engine Engine::exactly() const {
  Engine engine = *this;
  engine.solvers_ = std::make_shared<Solvers>(solvers_->exactly());
  return engine;
}

Game Engine::start(GameHeader header) const {
  check_names(header.bots);
  header.players = with_bots_seated(std::move(header.players), header.bots);
  check_names(header.players);
  for (std::size_t seat = 0; const std::string& name : header.players) {
    if (find_name(std::span(header.players).first(seat++), name)) fail("names.twice", name);
  }
  for (const std::string& label : {header.date, header.table}) {
    if (!label.empty()) check_name(label);
  }
  if (header.champions_only && !header.rules.is_ladder()) fail("record.noted-for-ladders");
  if (header.level != Level::perfect && header.bots.empty()) fail("key.unused", "level", "bots");
  Game game = header.rules.is_ladder() ? Game(Table(LadderGame(std::move(header)), ""))
                                       : Game(Match(solvers_, CardGame(std::move(header)), ""));
  std::visit([](auto& session) { session.identify(); }, game);
  return game;
}

Game Engine::open(TextInput record, std::optional<RuleSet> rules, std::span<const std::string> changes,
                  const Notes& note) const {
  const std::string source = record.name();
  if (!changes.empty()) {
    // The record must be read once to learn its rules, and a pipe cannot be read twice.
    const std::string whole = read_whole(std::move(record), max_record_bytes);
    rules = changed_rules(read_record_text(TextInput::from_text(source, whole), rules).header.rules, changes);
    record = TextInput::from_text(source, whole);
  }
  RecordText text = read_record_text(std::move(record), rules);
  if (text.header.rules.is_ladder()) return Table(read_ladder_game(std::move(text)), source);
  return Match(solvers_, read_card_game(std::move(text), note), source);
}

Advice Engine::advise(const RuleSet& rules, const AdviceRequest& request) const {
  check_goal(request);
  Advice advice = solvers_->use(rules, [&](Solver& solver) { return impl::advise(solver, request); });
  advice.rules = rules;
  return advice;
}

double Engine::chance_playing_for_mean(const RuleSet& rules, const Question& question) const {
  return solvers_->use(rules, [&](Solver& solver) {
    return solver.chance_playing_for_mean(question.position, question.in_hand, question.goal);
  });
}

Solution Engine::solve(const SolveRequest& request) const {
  const Position& position = request.position;
  return solvers_->use(request.rules, [&](Solver& solver) {
    Solution solution{request.rules, position};
    if (const auto target = request.target) {
      const Goal goal{.target = target};
      solver.require_room({position});
      const double chance = std::min(solver.chances(position, goal)->value(position), 1.0);
      std::vector<Disagreement> disagreements = opening_disagreements(solver, position, goal);
      solution.target = {*target, chance, solver.chance_playing_for_mean(position, std::nullopt, goal),
                         std::move(disagreements)};
    }
    if (request.distribution) solution.outlook = solver.outlook({position});
    if (request.distribution && position.state == solver.model().start())
      solution.skill = worth_of_skill(solver);
    const bool is_exact = request.waits ? solver.can_solve(position.state) : solver.is_exact(position.state);
    if (solution.target || solution.outlook || is_exact) {
      solution.expected = solver.means(position.state)->value(position);
      return solution;
    }
    constexpr int games = 400;
    const Strength strength =
        measure_strength(solver.model(), *solver.network(), position, games, solver.job());
    solution.expected = strength.mean;
    solution.margin = strength.margin;
    return solution;
  });
}

Trained Engine::train(const TrainRequest& request) const {
  return solvers_->use(request.rules, [&](Solver& solver) {
    const auto network = solver.train(request.games, request.seed);
    const auto [games, seed, error] = network->schooling();
    const Position start{solver.model().start()};
    const auto measured = static_cast<int>(std::clamp<std::int64_t>(games / 10, 100, 10'000));
    const auto [mean, margin] = measure_strength(solver.model(), *network, start, measured, solver.job());
    Trained trained{request.rules, games, seed, mean, margin, error, weight_file(*network)};
    if (solver.is_exact(start.state)) trained.optimum = solver.expected(start);
    trained.games_in_use = solver.network()->schooling().games;
    return trained;
  });
}

DuelSolution Engine::duel(const DuelRequest& request) const {
  const Duel& duel = request.duel;
  return {request, solvers_->use(request.rules, [&](Solver& solver) {
            return solver.winning().duel(duel)->chance(duel.cards[0], duel.cards[1]);
          })};
}

Outlay Engine::estimate(const SolveRequest& request) const {
  return {
      request.rules,
      solvers_->use(request.rules, [&](Solver& solver) { return solver.estimate(request.position.state); }),
      request.rules.card().round_at(request.position.state)};
}

RulesComparison Engine::compare(const RuleSet& first, const RuleSet& second) const {
  // Neither game is solved unless both fit.
  for (const RuleSet* rules : {&first, &second})
    solvers_->use(*rules, [](Solver& solver) { solver.require_room(boxes_of_whole_game(solver.rules())); });
  GameComparison comparison;
  for (std::size_t side = 0; const RuleSet* rules : {&first, &second})
    solvers_->use(*rules, [&](Solver& solver) { add_side(comparison, side++, solver); });
  return {{first, second}, comparison};
}

Simulated Engine::simulate(const SimulateRequest& request) const {
  Simulation simulation = request.simulation;
  if (request.keep_record) {
    simulation.record = [&](std::int64_t number, const CardGame& game) {
      request.keep_record(number, write_record(game));
    };
  }
  return {request.rules, request.simulation,
          solvers_->use(request.rules, [&](Solver& solver) { return impl::simulate(solver, simulation); })};
}

Puzzles Engine::puzzles(const PuzzlesRequest& request) const {
  return {request.rules, solvers_->use(request.rules, [&](Solver& solver) {
            return make_puzzles(solver, request.seed, request.levels);
          })};
}

TrendReport Engine::trends(std::span<const Match> matches) const {
  TrendReport report;
  GameRegister known;
  for (const Match& match : matches) {
    const auto copy = known.note_on(known.add({played_game({match.source()}, match.game())})[0]);
    if (copy) report.notes.push_back(*copy);
    report.rules.push_back(match.header().rules);
  }
  report.games = matches.size() - report.notes.size();
  for (const Match& match : matches) {
    for (const Message& remark : remarks_on(match.game())) report.notes.push_back({{match.source()}, remark});
  }
  Trends trends;
  // The more games there are, the fewer bots it takes in each to place a player.
  const int bots = 1 + bots_for_a_grade / static_cast<int>(known.games().size() + 1);
  for (double done = 0; const std::size_t number : known.games()) {
    const Match& match = matches[number];
    solvers_->job().report("task.reviewing", done++ / static_cast<double>(known.games().size()));
    trends.add(match.source(), match.game(), solvers_->use(match.header().rules, [&](Solver& solver) {
      return review_game(solver, match.game(), {.chances = Budget::of_endings(), .bots = bots});
    }));
  }
  report.players = trends.players();
  return report;
}

Plan Engine::plan(const PlanRequest& request) const {
  const auto& [rules, party, sampling, deadline] = request;
  Plan plan{rules, party, forecast(rules.ladder(), party, sampling, solvers_->job())};
  if (deadline)
    plan.recommendation =
        recommend(rules.ladder(), party, plan.forecast, *deadline, sampling, solvers_->job());
  return plan;
}

}  // namespace rollwise::impl
