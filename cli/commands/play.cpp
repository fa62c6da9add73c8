#include <array>
#include <ctime>
#include <filesystem>

#include "platform/text.hpp"
#include "commands/commands.hpp"
#include "formats/records/card_record.hpp"
#include "core/game/player_names.hpp"
#include "job_options.hpp"
#include "core/game/referee.hpp"
#include "play/card_play.hpp"
#include "play/ladder_play.hpp"
#include "formats/rules/shipped.hpp"
#include "terminal/console.hpp"
#include "terminal/prompt.hpp"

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
std::vector<std::string> parse_players(const std::string& text, const char* noun = "Player") {
  const auto count = whole_number(folded(trim(text)));
  if (!count) return parse_names(text);
  if (*count < 1 || *count > max_seats) fail("there cannot be {} players", *count);
  std::vector<std::string> names;
  for (int seat = 1; seat <= *count; ++seat) names.push_back(fmt::format("{} {}", noun, seat));
  return names;
}

std::vector<std::string> ask_for_players() {
  if (!is_terminal(Stream::input) || !is_terminal(Stream::output))
    throw UsageError("a ladder game needs --players: names between commas, or a number");
  Prompt prompt;
  while (const auto line = prompt.ask("Who is playing? Names between commas, or a number: ", {})) {
    try {
      std::vector<std::string> names = parse_players(*line);
      if (std::ssize(names) < min_seats) fail("a table seats at least {} players", min_seats);
      return names;
    } catch (const Error& error) {
      prompt.refuse(error);
    }
  }
  fail("no players were named");
}

// Blames the flag for whatever is wrong with its value.
auto read_flag(const char* flag, const auto& read) {
  try {
    return read();
  } catch (const Error& error) {
    throw UsageError(fmt::format("{}: {}", flag, error.cause()));
  }
}

class PlayCommand : public Command {
 public:
  Usage usage() override {
    return {
        "play",
        "A game or a Bo Bing table in the terminal, saved as a record",
        {"rollwise play --players Red --bots Blue --coach",
         "rollwise play --rules bobing --players Red,Blue,Green",
         "rollwise play table-3.txt --rules bobing-xiamen --table 3 --champions-only"},
        job_.after(
            {{"FILE", "", "The record; one that exists is resumed (default: a new dated file)", &path_},
             rules_.argument(),
             {"--players", "NAMES|N", "Names between commas, in order of play, or a number", &players_},
             {"--bots", "NAMES|N", "Players whom the program plays for; new ones sit last", &bots_},
             {"--real-dice", "", "Type in real dice (the default for a ladder game)", &real_dice_},
             {"--program-dice", "", "Let the program throw (the default for a card game)", &program_dice_},
             seed_.argument(),
             {"--coach", "", "Explain each mistake in a card game", &coach_},
             {"--table", "NAME", "The table's name or number at a party", &table_},
             {"--champions-only", "", "Note only throws for the champion prize", &champions_only_}})};
  }

  Exit run() override {
    require_at_most_one({{"--real-dice", real_dice_}, {"--program-dice", program_dice_}});
    require_at_most_one({{"--real-dice", real_dice_}, {"--seed", seed_.is_given()}});
    for (const auto& flag :
         {std::pair{"--seed", seed_.is_given()}, std::pair{"--program-dice", program_dice_},
          std::pair{"--bots", bots_.has_value()}}) {
      require_at_most_one({{"--champions-only", champions_only_}, flag});
    }
    if (path_ == "-" || path_ == "") throw UsageError("play needs a file to save the game in");

    for (const ShippedFile& shipped : shipped_files()) {
      if (path_ == shipped.name && !fs::exists(shipped.name)) {
        throw UsageError(
            fmt::format("to play {0}, give --rules {0}; the argument names the record", shipped.name));
      }
    }

    RecordFile file(path_ ? *path_ : free_file_name(rules_.load()));
    const bool resumes = file.exists() && fs::file_size(file.path()) > 0;
    RecordText record = resumes ? resumed(file.path()) : RecordText{new_header()};
    if (!record.header.rules.is_ladder())
      return play_cards(read_card_game(std::move(record)), file, job_.job(), coach_);
    if (coach_) throw UsageError("--coach is for card games");
    return play_ladder(std::move(record), file);
  }

 private:
  [[nodiscard]] std::vector<std::string> bots() const {
    return read_flag("--bots", [&] { return parse_players(bots_.value_or(""), "Bot"); });
  }

  // Bots who are not among the players sit down after them.
  [[nodiscard]] std::vector<std::string> players(const std::vector<std::string>& bots) const {
    auto names = read_flag("--players", [&] { return parse_players(players_.value_or("")); });
    for (const std::string& bot : bots) {
      if (!find_name(names, bot)) names.push_back(bot);
    }
    return names;
  }

  RecordHeader new_header() {
    RecordHeader header{.rules = rules_.load(),
                        .players = players(bots()),
                        .bots = bots(),
                        .date = today(),
                        .table = table_.value_or(""),
                        .champions_only = champions_only_};
    if (table_) read_flag("--table", [&] { check_name(header.table); });
    const bool is_ladder = header.rules.is_ladder();
    if (champions_only_ && !is_ladder) throw UsageError("--champions-only is for ladder games");
    if (seed_.is_given() || program_dice_ || (!is_ladder && !real_dice_)) header.seed = seed_.value();
    if (is_ladder && !champions_only_) {
      if (header.players.empty()) header.players = ask_for_players();
      if (const auto seats = std::ssize(header.players); seats < min_seats || seats > max_seats)
        throw UsageError(fmt::format("a table seats {} to {} players, not {}", min_seats, max_seats, seats));
    }
    return header;
  }

  // The flags that started a game may be given again, but none that would have started another.
  RecordText resumed(const std::string& path) {
    RecordText record = read_record_text(TextInput::open(path));
    const RecordHeader& header = record.header;
    const std::array<std::pair<const char*, bool>, 8> conflicts{{
        {"--rules", rules_.is_given() && rules_.load().flattened() != header.rules.flattened()},
        {"--players", players_ && players(header.bots) != header.players},
        {"--bots", bots_ && bots() != header.bots},
        {"--real-dice", real_dice_ && header.seed},
        {"--program-dice", program_dice_ && !header.seed},
        {"--seed", seed_.is_given() && seed_.value() != header.seed},
        {"--table", table_ && table_ != header.table},
        {"--champions-only", champions_only_ && !header.champions_only},
    }};
    for (const auto& [flag, differs] : conflicts) {
      if (!differs) continue;
      throw UsageError(
          fmt::format("{} holds a game that does not agree with {}; leave the flag out to resume "
                      "it, or name a new file",
                      path, flag));
    }
    return record;
  }

  std::optional<std::string> path_;
  RulesOption rules_{"yahtzee"};
  std::optional<std::string> players_;
  std::optional<std::string> bots_;
  std::optional<std::string> table_;
  SeedOption seed_;
  JobOptions job_;
  bool coach_ = false;
  bool real_dice_ = false;
  bool program_dice_ = false;
  bool champions_only_ = false;
};

}  // namespace

std::unique_ptr<Command> play_command() {
  return std::make_unique<PlayCommand>();
}

}  // namespace rollwise::impl::cli
