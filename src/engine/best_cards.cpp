#include "engine/best_cards.hpp"

#include <algorithm>
#include <set>

#include "formats/dice/answers.hpp"
#include "formats/dice/roll_reader.hpp"
#include "platform/parallel.hpp"
#include "solve/best/best_card.hpp"
#include "solve/best/by_states.hpp"

namespace rollwise::impl {

namespace {

void judge_games(const BestRequest& request, const SolvedGames& batch, AnswerReader& answers,
                 BestTally& tally) {
  for (std::size_t i = 0; i < batch.cards.size(); ++i) {
    const std::int64_t number = batch.first + static_cast<std::int64_t>(i);
    JudgedGame game{{number, batch.game(i), batch.cards[i], answers.next()}, request.rules};
    game.faults = game.answer ? judge(request.rules, game.rolls, game.answer->numbers, game.best)
                              : std::vector<Fault>{{Fault::Kind::missing, Message("check.missing")}};
    tally.wrong += game.faults.empty() ? 0 : 1;
    request.report(game);
  }
}

}  // namespace

BestTally find_best(const BestRequest& request) {
  // Reading is serial, so more workers than this only take memory.
  constexpr int most_workers = 12;
  struct Worker {
    std::optional<BestCardSolver>
        solver;  // It is made on first use, since a short input needs one worker only.
    SolvedGames batch;
    std::string text;
  };
  const CardRules& rules = request.rules;
  require_best_card(rules);
  if (request.answers && !rules.is_plain()) fail("columns.no-check");
  std::optional<AnswerReader> answers;
  if (request.answers) answers.emplace(request.answers(), request.note);
  // Answers are read in the order of their games, so one worker judges them all.
  std::vector<Worker> workers(answers ? 1 : std::min(request.threads, most_workers));
  BestTally tally;
  const auto work = [&](int id) {
    auto& [solver, batch, text] = workers[id];
    if (!solver) solver.emplace(rules);
    solver->solve(batch.rolls, batch.cards, request.detail);
    if (answers) judge_games(request, batch, *answers, tally);
    text.clear();
    if (request.format) request.format(batch, text);
  };
  const auto deliver = [&](int id) {
    if (request.deliver) request.deliver(workers[id].text);
  };
  for (const TextSource& open : request.inputs) {
    RollReader input(open(), rules.hands(), {rules.box_count(), request.note});
    const auto take = [&](int id) {
      SolvedGames& batch = workers[id].batch;
      do {
        if (!input.read(batch.rolls, request.batch_games * rules.boxes().size())) return false;
        batch.first = tally.games + 1;
        tally.games += std::ssize(batch.rolls) / rules.box_count();
      } while (tally.games < request.first || batch.first > request.last);
      return true;
    };
    run_in_order({take, work, deliver}, static_cast<int>(workers.size()));
  }
  if (const auto surplus = answers ? answers->next() : std::nullopt) tally.surplus = surplus->place;
  return tally;
}

void stream_rolls(TextInput input, const Hands& hands, const Notes& note,
                  const std::function<void(std::span<const RollId>)>& take) {
  RollReader reader(std::move(input), hands, {.note = note});
  for (std::vector<RollId> rolls; reader.read(rolls);) take(rolls);
}

void generate_games(const GenerateRequest& request, const std::function<void(std::string_view)>& deliver) {
  const auto& [rules, kind, seed, count] = request;
  if (kind == GameKind::openings) {
    std::set<std::string> rolls;
    for (int roll = 0; roll < rules.hands().roll_count(); ++roll)
      rolls.insert(rules.hands().dice(roll).text(" ") + '\n');
    for (const std::string& roll : rolls) deliver(roll);
    return;
  }
  std::optional<GameGenerator> generator;
  if (!rules.is_ladder() || kind != GameKind::uniform) generator.emplace(rules.card(), kind);
  for (std::int64_t game = 0; game < count; ++game) {
    Random dice(seed, 2 * static_cast<std::uint64_t>(game));
    Random order(seed, 2 * static_cast<std::uint64_t>(game) + 1);
    std::string text;
    for (const Dice roll : generator ? generator->game(dice) : std::vector{dice.roll(rules.hands().kind())}) {
      for (const int face : shuffled_faces(roll, order)) text.append({static_cast<char>('0' + face), ' '});
      text.back() = '\n';
    }
    deliver(text);
  }
}

}  // namespace rollwise::impl
