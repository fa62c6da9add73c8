#include "support/parser_checks.hpp"

#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "analysis/card/check.hpp"
#include "engine/protocol.hpp"
#include "formats/dice/answers.hpp"
#include "formats/dice/question_text.hpp"
#include "formats/records/card_record.hpp"
#include "formats/records/ladder_record.hpp"
#include "formats/rules/rule_file.hpp"
#include "platform/table_cache.hpp"
#include "platform/text.hpp"
#include "platform/unicode.hpp"
#include "support/inputs.hpp"
#include "support/room_check.hpp"

namespace rollwise::impl::testing {
namespace {

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

// What the program wrote itself must never be refused.
auto reread(const auto& read) {
  try {
    return read();
  } catch (const Error& error) {
    throw std::logic_error(std::string("refused its own output: ") + error.what());
  }
}

const CardRules& yahtzee() {
  static const RuleSet rules = shipped_rules("yahtzee");
  return rules.card();
}

void check_dice(const std::string& bytes) {
  const int per_game = static_cast<int>(bytes.size() % 3);
  const ReadRolls whole = read_rolls(TextInput::from_text("in", bytes), yahtzee().hands(), per_game);
  const ReadRolls slow = read_rolls(trickled("in", bytes), yahtzee().hands(), per_game);
  require(whole.rolls == slow.rolls && whole.error == slow.error, "a slow pipe reads the same as a file");
  require(printable(whole.error) == whole.error, "errors are safe to print");
}

void check_pattern(const std::string& bytes) {
  static const Hands hands({4, 3});
  const Condition condition = parse_condition(std::span(&bytes, 1), hands.kind());
  bool matches = false;
  for (int roll = 0; roll < hands.roll_count(); ++roll)
    matches = matches || condition.best_match(hands.dice(roll));
  require(matches, "some roll matches an accepted pattern");
}

void check_rules(const std::string& bytes) {
  const RuleSet rules = parse_rules(bytes, {"rules", 1});
  const RuleSet again = reread([&] { return parse_rules(rules.flattened(), {"rules", 1}); });
  require(again.flattened() == rules.flattened(), "flattening is stable");
  require(rules.is_ladder() || again.card().fingerprint() == rules.card().fingerprint(),
          "flattened rules play the same");
}

void check_position(const std::string& bytes) {
  const Position position =
      bytes.starts_with('{')
          ? read_advice(yahtzee(), JsonValue::parse(bytes), AdviceRequest(yahtzee())).position
          : parse_card(bytes, yahtzee()).position();
  require(position.banked >= 0 && position.state.columns[0].upper <= yahtzee().bonus().threshold,
          "positions are in range");
}

void check_record(const std::string& bytes) {
  const auto parse = [](const std::string& text) {
    return read_record_text(TextInput::from_text("record", text));
  };
  RecordText record = parse(bytes);
  if (record.header.rules.is_ladder()) {
    const std::string text = write_record(read_ladder_game(std::move(record)));
    require(reread([&] { return write_record(read_ladder_game(parse(text))); }) == text,
            "a table reads back as written");
    return;
  }
  const CardGame game = read_card_game(std::move(record));
  const CardGame again = reread([&] { return read_card_game(parse(write_record(game))); });
  require(again.turns() == game.turns() && again.header().players == game.header().players,
          "a game reads back as written");
}

void check_answers(const std::string& bytes) {
  static const std::vector<RollId> game = parse_rolls(
      "66666 66666 12345 12346 11122 33345 44456 55556 22256 66611 11224 13456 44444", yahtzee().hands());
  AnswerReader answers(TextInput::from_text("answers", bytes));
  const FilledCard unreachable{.total = max_target};
  while (const auto answer = answers.next()) {
    const bool is_right = judge(yahtzee(), game, answer->numbers, unreachable).empty();
    require(!is_right || answer->numbers == std::vector<std::int64_t>{max_target},
            "no card reaches an impossible total");
  }
}

// The small budget and the refused progress keep every job short.
void check_request(const std::string& bytes) {
  static const Engine engine(
      {.max_memory = 1 << 16, .progress = [](std::string_view, double) { return false; }});
  try {
    const std::string reply = answer_request(engine, bytes);
    require(reply.starts_with('{') && reply.find('\n') == std::string::npos && is_utf8(reply),
            "a reply is one line of JSON");
  } catch (const Cancelled&) {
    return;
  }
}

void check_sheet(const std::string& bytes) {
  static const RuleSet rules = parse_rules(
      "extends = 'yahtzee'\nremove = ['threes', 'fours', 'fives', 'sixes', 'three-of-a-kind', "
      "'four-of-a-kind', 'full-house', 'small-straight', 'large-straight']\nbonus.threshold = 9",
      {"short", 1});
  const StatsRequest::File file{
      [&] { return TextInput::from_text("sheet", bytes); }, [] { return rules; }, {{"yb", "extra"}}};
  for (const Statistics& all : Engine({}).stats({{file}}).groups) {
    std::int64_t cards = 0;
    std::int64_t wins = 0;
    for (const PlayerFigures& player : all.players) {
      require(!player.has_totals() || (player.worst <= player.mean && player.mean <= player.best),
              "a mean lies between the worst and the best");
      cards += player.games;
      wins += player.wins;
    }
    require(cards == all.cards && wins <= all.games,
            "each card counts once, and each game has a winner at most");
  }
}

// The bytes damage a saved table: the first two choose its new length, and the rest are laid over it.
void check_cache(const std::string& bytes) {
  const std::string folder =
      std::filesystem::temp_directory_path() / ("rollwise-check-" + std::to_string(::getpid()));
  TableCache cache(folder);
  const std::array saved{1.5, 2.5, 3.5};
  static const std::string intact = [&] {
    cache.save("key", saved);
    return (std::ostringstream() << std::ifstream(cache.path_of("key")).rdbuf()).str();
  }();
  std::string damaged = intact;
  for (std::size_t i = 2; i < bytes.size(); ++i)
    damaged[i % damaged.size()] = static_cast<char>(damaged[i % damaged.size()] ^ bytes[i]);
  if (bytes.size() >= 2 && bytes[0] != '\0') damaged.resize(static_cast<unsigned char>(bytes[1]));
  std::filesystem::create_directories(folder);
  std::ofstream(cache.path_of("key")) << damaged;
  std::array<double, 3> loaded{};
  const bool is_loaded = cache.load("key", loaded);
  std::filesystem::remove_all(folder);
  require(is_loaded == (damaged == intact) && (!is_loaded || loaded == saved),
          "only an intact table is loaded");
}

}  // namespace

void ParserCheck::operator()(const std::string& bytes) const {
  try {
    run(bytes);
  } catch (const Error& error) {
    require(printable(error.what()) == error.what(), "errors are safe to print");
  }
}

std::span<const ParserCheck> parser_checks() {
  static constexpr std::array<ParserCheck, 10> checks{{{"dice", check_dice},
                                                       {"patterns", check_pattern},
                                                       {"rules", check_rules},
                                                       {"positions", check_position},
                                                       {"records", check_record},
                                                       {"answers", check_answers},
                                                       {"requests", check_request},
                                                       {"messages", check_messages},
                                                       {"sheets", check_sheet},
                                                       {"cache", check_cache}}};
  return checks;
}

}  // namespace rollwise::impl::testing
