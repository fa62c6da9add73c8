#include <array>
#include <filesystem>

#include "flags.hpp"
#include "platform/embedded.hpp"
#include "platform/text.hpp"
#include "play/play_loop.hpp"
#include "terminal/console.hpp"
#include "views/ledger_view.hpp"

namespace rollwise::impl::cli {
namespace {

namespace fs = std::filesystem;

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

// Refuses the slips by which the record would get a name that was meant for something else.
void check_record_path(const Flags& flags, const std::string& path) {
  for (const char* key : {"players", "bots"}) {
    // The shell has cut "Red, Blue" in two, and Blue would be the record.
    if (flags.has(key) && (folded(trim(flags.text_at(key))).ends_with(',') || path.starts_with(',')))
      throw UsageError("cli.play.names-cut", path);
  }
  if (path == "-" || path.empty()) throw UsageError("cli.play.needs-file");
  for (const EmbeddedFile& shipped : embedded_rules()) {
    if (path == shipped.name && !fs::exists(path)) throw UsageError("cli.play.rules-as-file", path);
  }
}

// Here `--rules` are the party's, as in a review of the same tables.
GameHeader gather_final(const Flags& flags, const Engine& engine) {
  const auto party = flags.chooses_rules() ? std::optional(flags.rules()) : std::nullopt;
  std::vector<Table> tables;
  for (const std::string& path : flags.texts_at("final"))
    tables.push_back(table_of(engine.open(TextInput::open(path), party)));
  const Event event = gather_event(tables);
  note_oddities(event);
  for (const auto& [name, game] : event.tables()) {
    if (!game.referee().champion()) note(worded("cli.final.no-champion", name));
    if (!game.referee().is_over()) note(worded("cli.final.not-over", name));
  }
  GameHeader header = final_of(event);
  if (!flags.has("players") && std::ssize(header.players) < min_seats)
    fail("cli.final.needs-two", header.players.size());
  return header;
}

Game start_game(const Flags& flags, const Engine& engine, const GameHeader& asked) {
  GameHeader header = read_start(asked.rules, flags);
  header.players = asked.players;
  header.date = today();
  if (flags.has("table")) read_flag("--table", [&] { check_name(header.table); });
  const bool is_ladder = header.rules.is_ladder();
  if (header.champions_only && !is_ladder) throw UsageError("cli.play.for-ladders", "--champions-only");
  if (flags.has("program_dice") || (!is_ladder && !flags.has("real_dice"))) header.seed = read_seed(flags);
  if (!is_ladder || header.champions_only) return engine.start(std::move(header));
  if (header.players.empty() && header.bots.empty()) header.players = ask_for_players();
  return read_flag("--players", [&] { return engine.start(std::move(header)); });
}

// The flags that started a game may be given again, but none that would have started another.
void refuse_conflicts(const Flags& flags, const GameHeader& asked, const std::string& path,
                      const GameHeader& header) {
  const bool other_rules = asked.rules.flattened() != header.rules.flattened();
  const std::array<std::pair<const char*, bool>, 11> differences{{
      {"final", other_rules || (!flags.has("players") && asked.players != header.players)},
      {"rules", other_rules},
      {"set", other_rules},
      {"players", with_bots_seated(asked.players, header.bots) != header.players},
      {"bots", flags.texts_at("bots") != header.bots},
      {"level", read_level(flags) != header.level},
      {"real_dice", header.seed.has_value()},
      {"program_dice", !header.seed},
      {"seed", read_seed(flags) != header.seed},
      {"table", flags.text_at("table") != header.table},
      {"champions_only", !header.champions_only},
  }};
  for (const auto& [key, differs] : differences) {
    if (differs && flags.has(key)) throw UsageError("cli.play.conflict", path, flags[key].key());
  }
}

Exit run_play(Flags& flags) {
  for (const char* key : {"program_dice", "seed"}) flags.allow_one_of({"real_dice", key});
  if (flags.has("file")) check_record_path(flags, flags.text_at("file"));
  const Engine engine = flags.engine();
  // This holds the rules and the players, which a final brings with it.
  GameHeader asked = flags.has("final") ? gather_final(flags, engine) : GameHeader{.rules = flags.rules()};
  if (flags.has("players"))
    asked.players = read_flag("--players", [&] { return parse_players(flags.text_at("players")); });
  if (flags.has("bots"))
    flags.set_flag("--bots",
                   read_flag("--bots", [&] { return parse_players(flags.text_at("bots"), "cli.play.bot"); }));

  RecordFile file(flags.has("file") ? flags.text_at("file") : free_file_name(asked.rules));
  const bool resumes = file.exists() && fs::file_size(file.path()) > 0;
  Game game = resumes ? engine.open(TextInput::open(file.path())) : start_game(flags, engine, asked);
  if (resumes)
    std::visit([&](const auto& session) { refuse_conflicts(flags, asked, file.path(), session.header()); },
               game);
  const MatchAids aids{flags.has("coach"), flags.has("to_win")};
  if (auto* match = std::get_if<Match>(&game)) {
    if (aids.to_win && match->game().player_count() == 1) throw UsageError("cli.play.needs-rival");
    return play_match(std::move(*match), file, aids);
  }
  if (aids.coach || aids.to_win) throw UsageError("cli.play.for-cards", aids.coach ? "--coach" : "--to-win");
  return play_table(table_of(std::move(game)), file);
}

}  // namespace

Command play_command() {
  return {"play",
          run_play,
          "yahtzee",
          {"rollwise play --players Red --bots Blue --coach",
           "rollwise play --players Red --bots Blue --level casual --to-win",
           "rollwise play --rules bobing --players Red,Blue,Green",
           "rollwise play table-3.txt --rules bobing-xiamen --table 3 --champions-only",
           "rollwise play final.txt --final examples/party/table-*.txt"},
          with_engine_flags({{"FILE"},
                             rules_flag,
                             changes_flag,
                             {"--players", "NAMES|N"},
                             {"--bots", "NAMES|N"},
                             level_flag,
                             {"--real-dice"},
                             rare({"--program-dice"}),
                             {"--seed", "N"},
                             {"--coach"},
                             {"--to-win"},
                             {"--table", "NAME"},
                             {"--champions-only"},
                             many({"--final", "RECORD"})})};
}

}  // namespace rollwise::impl::cli
