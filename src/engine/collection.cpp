// Gathers records and score sheets: it tells which are copies of one game, and sums them up.
#include <algorithm>
#include <map>

#include "engine/engine.hpp"
#include "engine/solvers.hpp"
#include "platform/embedded.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

constexpr std::size_t telling_bytes = std::size_t{32} << 10;

// The start of a zip archive, which .xlsx, .ods and .numbers are, and of the older .xls.
bool is_workbook(std::string_view start) {
  return start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0");
}

Notes into(std::vector<Finding>& findings) {
  return [&findings](const Place& place, const Message& cause) { findings.push_back({place, cause}); };
}

// Rules that were edited keep their name, so the groups that share one are numbered from the oldest.
void number_versions(std::vector<Statistics>& groups) {
  for (Statistics& group : groups) {
    int earlier = 0;
    int namesakes = 0;
    for (const Statistics& other : groups) {
      if (&other == &group || other.rules.name() != group.rules.name()) continue;
      ++namesakes;
      earlier += std::pair(other.began, &other) < std::pair(group.began, &std::as_const(group)) ? 1 : 0;
    }
    if (namesakes > 0) group.version = earlier + 1;
  }
}

bool is_record(TextInput& input) {
  for (const std::string_view line : split(input.peek(telling_bytes), "\r\n")) {
    std::string label = folded(line.substr(0, std::min(line.find('#'), std::size_t{100})));
    std::erase(label, ' ');
    if (label.starts_with("rules:") && label.find_first_of(",;") == std::string::npos) return true;
  }
  return false;
}

void add_record(const PlayedGame& game, GameRegister& known, StatisticsReport& report) {
  const auto verdict = known.add({game})[0];
  report.arrivals.count(verdict.likeness);
  if (const auto note = known.note_on(verdict)) report.notes.push_back(*note);
}

void add_sheet(const std::string& file, ScoreSheet sheet, GameRegister& known, StatisticsReport& report) {
  SheetAccount& account = report.sheets.emplace_back(account_of(file, sheet));
  report.notes.insert(report.notes.end(), sheet.notes.begin(), sheet.notes.end());
  for (const GameRegister::Verdict& verdict : known.add(std::move(sheet.games))) {
    account.arrivals.count(verdict.likeness);
    report.arrivals.count(verdict.likeness);
    if (verdict.likeness != Likeness::same && verdict.likeness != Likeness::is_new)
      report.notes.push_back(*known.note_on(verdict));
  }
  if (account.arrivals.known > 0)
    report.notes.push_back({{file}, Message("stats.same-games", account.arrivals.known)});
}

// Whatever is wrong with the file becomes one of the report's problems.
void add_file(const Engine& engine, const StatsRequest::File& file, GameRegister& known,
              StatisticsReport& report) {
  std::string name;
  try {
    TextInput input = file.text();
    name = input.name();
    if (is_workbook(input.peek(telling_bytes))) fail("stats.workbook");
    if (is_record(input)) {
      const Match match = match_of(engine.open(std::move(input), std::nullopt, {}, into(report.notes)));
      add_record(played_game({name}, match.game()), known, report);
    } else {
      add_sheet(name, read_score_sheet(std::move(input), file.rules(), file.map), known, report);
    }
  } catch (const Failure& error) {
    report.problems.push_back({error.file().empty() ? Place{name} : error.place(), error.message()});
  }
}

// Gives the means and rates of optimal play, in the form that the statistics use for a person. Without
// `may_wait`, it gives them only if that takes no solving.
std::optional<PlayerFigures> optimal_figures(Solver& solver, bool may_wait) {
  const OutlookQuestion question = boxes_of_whole_game(solver.rules());
  auto outlook = solver.known_outlook(question);
  if (!outlook && may_wait && solver.is_exact(question.position.state)) outlook = solver.outlook(question);
  return outlook ? std::optional(figures_of(solver.rules(), *outlook)) : std::nullopt;
}

// Gives the game with all that undo and redo could make of it, since a copy of any of those is older than
// this.
template <class Kind>
PlayedGame with_former_selves(Kind session) {
  PlayedGame game = played_game({session.source()}, session.game());
  while (session.next_redo()) session.redo();
  const auto& done = session.history().done;
  const auto is_correction = [](const auto& edit) { return edit.action == Action::correction; };
  game.former.push_back(played_game({}, session.game()).steps);
  while (std::any_of(done.begin(), done.end(), is_correction) && session.next_undo()) {
    if (session.undo().action == Action::correction)
      game.former.push_back(played_game({}, session.game()).steps);
  }
  return game;
}

}  // namespace

Copies identify(const IdentifyRequest& request) {
  GameRegister known;
  Copies copies;
  for (const auto& batch : request.batches) {
    std::vector<PlayedGame> games;
    games.reserve(batch.size());
    for (const auto& open : batch)
      games.push_back(
          std::visit([](auto session) { return with_former_selves(std::move(session)); }, open()));
    for (const GameRegister::Verdict& verdict : known.add(std::move(games)))
      copies.verdicts.push_back(verdict);
  }
  return copies;
}

bool is_sheet(TextInput input, const std::optional<RuleSet>& rules) {
  if (is_workbook(input.peek(telling_bytes))) return true;
  if (is_record(input)) return false;
  const auto is_card_game = [](const EmbeddedFile& file) { return !shipped_rules(file.name).is_ladder(); };
  const std::string_view any =
      std::find_if(embedded_rules().begin(), embedded_rules().end(), is_card_game)->name;
  try {
    return !read_score_sheet(std::move(input), rules && !rules->is_ladder() ? *rules : shipped_rules(any), {})
                .games.empty();
  } catch (const Failure& error) {
    return error.message().code == "stats.other-game" || error.message().code == "stats.unknown-headings";
  }
}

StatisticsReport Engine::stats(const StatsRequest& request) const {
  StatisticsReport report;
  GameRegister known;
  for (const StatsRequest::File& file : request.files) add_file(*this, file, known, report);
  std::map<std::size_t, Tally> tallies;
  for (const std::size_t number : known.games()) {
    const PlayedGame& game = known.copy(number);
    report.problems.insert(report.problems.end(), game.problems.begin(), game.problems.end());
    if (game.is_over) {
      tallies.try_emplace(known.group_of(game.rules), game.rules).first->second.add(game);
    } else {
      report.notes.push_back({game.place, Message("stats.unfinished")});
    }
  }
  for (auto& [group, tally] : tallies) {
    Statistics all = tally.sum_up(into(report.notes));
    if (all.cards == 0) continue;
    try {
      all.optimal =
          solvers_->use(all.rules, [&](Solver& solver) { return optimal_figures(solver, request.may_wait); });
    } catch (const TooLarge& error) {
      report.notes.push_back({{}, Message("stats.no-optimal", error.message())});
    }
    report.groups.push_back(std::move(all));
  }
  number_versions(report.groups);
  std::stable_sort(report.groups.begin(), report.groups.end(),
                   [](const Statistics& a, const Statistics& b) { return a.cards > b.cards; });
  return report;
}

}  // namespace rollwise::impl
