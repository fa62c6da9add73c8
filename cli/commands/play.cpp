#include <array>
#include <ctime>
#include <filesystem>

#include "commands/commands.hpp"
#include "platform/text.hpp"

#include "options.hpp"

#include "platform/embedded.hpp"
#include "play/play_loop.hpp"
#include "terminal/console.hpp"
#include "terminal/prompt.hpp"
#include "views/ledger_view.hpp"

namespace rollwise::impl::cli {
namespace {

namespace fs = std::filesystem;

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  return fmt::format("{}-{:02}-{:02}", 1900 + local.tm_year, 1 + local.tm_mon, local.tm_mday);
}

std::string free_file_name(const RuleSet& rules) {
  const std::string stem =
      fmt::format("{}-{}", rules.shipped_name().empty() ? "game" : rules.shipped_name(), today());
  std::string name = stem + ".txt";
  for (int copy = 2; fs::exists(fs::symlink_status(name)); ++copy)
    name = fmt::format("{}-{}.txt", stem, copy);
  return name;
}

// Names between commas, or how many players there are.
std::vector<std::string> parse_players(const std::string& text, const char* numbered = "cli.play.player") {
  const auto count = whole_number(folded(trim(text)));
  if (!count) return parse_names(text);
  if (*count < 1 || *count > max_seats) fail("cli.play.player-count", *count);
  std::vector<std::string> names;
  for (int seat = 1; seat <= *count; ++seat) names.push_back(file_language()(numbered, seat));
  return names;
}

std::vector<std::string> ask_for_players() {
  if (!is_terminal(Stream::input) || !is_terminal(Stream::output)) throw UsageError("cli.play.needs-players");
  Prompt prompt;
  while (const auto line = prompt.ask(worded("cli.play.who"), {})) {
    try {
      std::vector<std::string> names = parse_players(*line);
      if (std::ssize(names) < min_seats) fail("table.seats", min_seats, max_seats, names.size());
      return names;
    } catch (const Failure& error) {
      prompt.refuse(error);
    }
  }
  fail("cli.play.nobody");
}

// Blames the flag for whatever is wrong with its value.
auto read_flag(const char* flag, const auto& read) {
  try {
    return read();
  } catch (const Failure& error) {
    throw UsageError("file.at", flag, error.message());
  }
}

class PlayCommand : public Command {
 public:
  Usage usage() override {
    return {"play",
            {"rollwise play --players Red --bots Blue --coach",
             "rollwise play --players Red --bots Blue --level casual --to-win",
             "rollwise play --rules bobing --players Red,Blue,Green",
             "rollwise play table-3.txt --rules bobing-xiamen --table 3 --champions-only",
             "rollwise play final.txt --final examples/party/table-*.txt"},
            options_.after({{"FILE", "", &path_},
                            rules_.argument(),
                            rules_.changes(),
                            {"--players", "NAMES|N", &players_},
                            {"--bots", "NAMES|N", &bots_},
                            {.name = "--level",
                             .value = "LEVEL",
                             .target = &level_,
                             .choices = {level_names.begin(), level_names.end()}},
                            {"--real-dice", "", &real_dice_},
                            rare({"--program-dice", "", &program_dice_}),
                            seed_.argument(),
                            {"--coach", "", &coach_},
                            {"--to-win", "", &to_win_},
                            {"--table", "NAME", &table_},
                            {"--champions-only", "", &champions_only_},
                            {"--final", "RECORD", &final_of_}})};
  }

  Exit run() override {
    require_at_most_one({{"--real-dice", real_dice_}, {"--program-dice", program_dice_}});
    require_at_most_one({{"--real-dice", real_dice_}, {"--seed", seed_.is_given()}});
    for (const auto& flag :
         {std::pair{"--seed", seed_.is_given()}, std::pair{"--program-dice", program_dice_},
          std::pair{"--bots", bots_.has_value()}}) {
      require_at_most_one({{"--champions-only", champions_only_}, flag});
    }
    for (const auto& names : {players_, bots_}) {
      // The shell has cut "Red, Blue" in two, and Blue would be the record.
      const bool is_cut = names && path_ && (folded(trim(*names)).ends_with(',') || path_->starts_with(','));
      if (is_cut) throw UsageError("cli.play.names-cut", *path_);
    }
    if (path_ == "-" || path_ == "") throw UsageError("cli.play.needs-file");

    for (const EmbeddedFile& shipped : embedded_rules()) {
      if (path_ == shipped.name && !fs::exists(shipped.name)) {
        throw UsageError("cli.play.rules-as-file", shipped.name);
      }
    }

    const Engine engine = options_.engine();
    if (!final_of_.empty()) gather_final(engine);
    RecordFile file(path_ ? *path_ : free_file_name(rules()));
    const bool resumes = file.exists() && fs::file_size(file.path()) > 0;
    Game game = resumes ? engine.open(TextInput::open(file.path())) : started(engine);
    if (resumes)
      std::visit([&](const auto& session) { refuse_conflicts(file.path(), session.header()); }, game);
    if (auto* match = std::get_if<Match>(&game)) {
      if (to_win_ && match->game().player_count() == 1) throw UsageError("cli.play.needs-rival");
      return play_match(std::move(*match), file, {coach_, to_win_});
    }
    if (coach_ || to_win_) throw UsageError("cli.play.for-cards", coach_ ? "--coach" : "--to-win");
    return play_table(std::get<Table>(std::move(game)), file);
  }

 private:
  // Here `--rules` are the party's, as in a review of the same tables.
  void gather_final(const Engine& engine) {
    const auto party = rules_.is_given() ? std::optional(rules_.load()) : std::nullopt;
    std::vector<EventTable> tables;
    for (const std::string& path : final_of_) {
      const Game game = engine.open(TextInput::open(path), party);
      const auto* table = std::get_if<Table>(&game);
      if (table == nullptr)
        fail(Place{path}, "rules.needs-ladder", std::get<Match>(game).header().rules.name());
      tables.push_back({table->source(), table->game()});
    }
    const Event event(std::move(tables));
    note_oddities(event);
    for (const auto& [name, game] : event.tables()) {
      if (!game.referee().champion()) note(worded("cli.final.no-champion", name));
      if (!game.referee().is_over()) note(worded("cli.final.not-over", name));
    }
    final_ = GameHeader{.rules = final_rules(event.rules())};
    for (const Finalist& finalist : event.finalists()) final_->players.push_back(finalist.name);
    if (!players_ && std::ssize(final_->players) < min_seats)
      fail("cli.final.needs-two", final_->players.size());
  }

  RuleSet rules() { return final_ ? final_->rules : rules_.load(); }

  [[nodiscard]] std::vector<std::string> bots() const {
    return read_flag("--bots", [&] { return parse_players(bots_.value_or(""), "cli.play.bot"); });
  }

  [[nodiscard]] std::vector<std::string> players() const {
    return read_flag("--players", [&] { return parse_players(players_.value_or("")); });
  }

  [[nodiscard]] Level level() const { return level_ ? level_named(*level_) : Level::perfect; }

  Game started(const Engine& engine) {
    GameHeader header{.rules = rules(),
                      .players = final_ && !players_ ? final_->players : players(),
                      .bots = bots(),
                      .date = today(),
                      .table = table_.value_or(""),
                      .champions_only = champions_only_,
                      .level = level()};
    if (level_ && header.rules.is_ladder()) throw UsageError("cli.play.for-cards", "--level");
    if (level_ && header.bots.empty()) throw UsageError("cli.play.level-needs-bots");
    if (table_) read_flag("--table", [&] { check_name(header.table); });
    const bool is_ladder = header.rules.is_ladder();
    if (champions_only_ && !is_ladder) throw UsageError("cli.play.for-ladders", "--champions-only");
    if (seed_.is_given() || program_dice_ || (!is_ladder && !real_dice_)) header.seed = seed_.value();
    if (!is_ladder || champions_only_) return engine.start(std::move(header));
    if (header.players.empty() && header.bots.empty()) header.players = ask_for_players();
    return read_flag("--players", [&] { return engine.start(std::move(header)); });
  }

  // The flags that started a game may be given again, but none that would have started another.
  void refuse_conflicts(const std::string& path, const GameHeader& header) {
    const std::array<std::pair<const char*, bool>, 10> conflicts{{
        {"--final", final_ && (rules().flattened() != header.rules.flattened() ||
                               (!players_ && final_->players != header.players))},
        {"--rules", rules_.is_given() && rules().flattened() != header.rules.flattened()},
        {"--players", players_ && with_bots_seated(players(), header.bots) != header.players},
        {"--bots", bots_ && bots() != header.bots},
        {"--level", level_ && level() != header.level},
        {"--real-dice", real_dice_ && header.seed},
        {"--program-dice", program_dice_ && !header.seed},
        {"--seed", seed_.is_given() && seed_.value() != header.seed},
        {"--table", table_ && table_ != header.table},
        {"--champions-only", champions_only_ && !header.champions_only},
    }};
    for (const auto& [flag, differs] : conflicts) {
      if (differs) throw UsageError("cli.play.conflict", path, flag);
    }
  }

  std::optional<std::string> path_;
  RulesOption rules_{"yahtzee"};
  std::optional<std::string> players_;
  std::optional<std::string> bots_;
  std::optional<std::string> level_;
  std::optional<std::string> table_;
  std::vector<std::string> final_of_;
  std::optional<GameHeader> final_;
  SeedOption seed_;
  EngineOptions options_;
  bool coach_ = false;
  bool to_win_ = false;
  bool real_dice_ = false;
  bool program_dice_ = false;
  bool champions_only_ = false;
};

}  // namespace

std::unique_ptr<Command> play_command() {
  return std::make_unique<PlayCommand>();
}

}  // namespace rollwise::impl::cli
