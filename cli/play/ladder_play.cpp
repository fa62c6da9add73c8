#include "play/ladder_play.hpp"

#include <algorithm>

#include <utility>

#include "platform/text.hpp"
#include "formats/dice/dice_line.hpp"
#include "core/game/player_names.hpp"
#include "play/ladder_commentary.hpp"
#include "play/play_loop.hpp"
#include "review/ladder_ledger.hpp"
#include "formats/words/ladder_words.hpp"
#include "shared_options.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {
namespace {

struct TypedMove {
  std::string player;  // empty for the one whose turn it is
  std::string move;    // folded
};

// "Red: 144414" as in a record, "144414" alone, or the name and the move with no colon between them.
// The line is trimmed.
TypedMove split_move(const LadderGame& game, std::string_view line) {
  std::string_view rest = line;
  std::string name = take_name(rest, ":");
  if (const std::string move = folded(rest); move.starts_with(':'))
    return {name, std::string(trim(move.substr(1)))};

  const std::string plain = folded(line);
  const std::size_t last_gap = line.rfind(' ');
  if (last_gap == std::string_view::npos || dice_length(plain) == plain.size()) return {"", plain};
  const auto split_at = [&](std::size_t gap) {
    return TypedMove{std::string(trim(line.substr(0, gap))), folded(line.substr(gap + 1))};
  };
  // Dice may have spaces between them, so a seated player's name decides where they start.
  for (std::size_t gap = last_gap; gap != std::string_view::npos && !plain.ends_with(" joins");
       gap = line.rfind(' ', gap - 1)) {
    if (find_name(game.players(), split_at(gap).player)) return split_at(gap);
  }
  return split_at(last_gap);
}

std::string example_dice(const LadderRules& rules) {
  int roll = rules.hands().roll_count() - 1;
  while (roll > 0 && !rules.contends(roll)) --roll;
  return laid_out(rules, static_cast<RollId>(roll));
}

std::string how_to_throw(const LadderGame& game) {
  const std::string dice = example_dice(game.rules());
  if (game.header().champions_only) return fmt::format("Type each champion throw as in 'NAME: {}'.", dice);
  return game.header().seed ? "Press Enter to throw." : fmt::format("Type each throw, as in {}.", dice);
}

std::string help_text(const LadderGame& game) {
  Table table("l");
  if (!game.header().champions_only) {
    table.add({"  roll", "let the program throw for this player"});
    table.add({"  out", "a die left the bowl"});
    table.add({"  skip", "pass this turn"});
  }
  table.add({"  NAME: joins", "seat a player after the last seat, or bring one back"});
  table.add({"  NAME: leaves", "a player goes, with what they have won"});
  table.add({"  undo", "take back the last entry"});
  table.add({"  status", "what is left, the champion and what would beat them"});
  table.add({"  ledger", "who has won what"});
  table.add({"  end", "call time: the game is over as it stands"});
  table.add({"  quit", "stop for now; the game can be resumed"});
  return how_to_throw(game) + " Or type:\n" + table.text();
}

class LadderPlay final : public PlayLoop {
 public:
  LadderPlay(RecordText record, RecordFile& file) : PlayLoop(file), game_(std::move(record)) {}

 private:
  static bool is_bots_turn(const LadderGame& game) {
    return game.referee().turn() >= 0 && game.is_bot(game.referee().turn());
  }

  [[nodiscard]] std::string record() const override { return game_.text(); }
  [[nodiscard]] bool is_over() const override { return game_.referee().is_over(); }

  void begin(const std::string& saving) override {
    print("{}\n", table_heading(game_));
    say(fmt::format("{} {} 'help' lists the rest.", saving, how_to_throw(game_)));
    write_output("\n");
    is_bots_turn(game_) ? advance(game_) : show_table(true);
  }

  void obey(std::string_view line) override {
    const std::string word = folded(line);
    if (word == "help" || word == "?") {
      write_output(help_text(game_));
    } else if (word == "status") {
      show_table(true);
    } else if (word == "ledger") {
      print("{}\n", ledger_text(game_));
    } else if (word == "undo") {
      undo();
    } else if (word.empty() && !game_.header().seed) {
      // Beside real dice, a stray Enter must not throw for somebody.
      say(how_to_throw(game_) + (game_.header().champions_only ? "" : " 'roll' lets the program throw."));
    } else {
      play(split_move(game_, line));
    }
  }

  void play(const TypedMove& typed) {
    const bool program_throws = typed.move == "roll" || (typed.move.empty() && typed.player.empty());
    if (program_throws && game_.header().champions_only) fail("this table notes real throws only");
    LadderGame next = game_;
    next.play(typed.player, program_throws ? next.next_dice(seed()) : typed.move);
    if (!program_throws && game_.header().seed && next.rulings().back().move.is_throw())
      fail("the program throws the dice in this game; press Enter");
    advance(std::move(next));
  }

  // Lets the bots throw, saves, and only then shows what has happened.
  void advance(LadderGame next) {
    while (is_bots_turn(next)) next.play("", next.next_dice(seed()));
    const std::size_t shown = game_.rulings().size();
    commit(std::move(next));
    bool title_was_contested = false;
    for (std::size_t move = shown; move < game_.rulings().size(); ++move) {
      write_output(ruling_text(game_, game_.rulings()[move]));
      title_was_contested = title_was_contested || game_.rulings()[move].title != TitleChange::none;
    }
    show_table(title_was_contested);
  }

  // Goes back past the bots' throws, which they would only make again.
  void undo() {
    LadderGame next = game_;
    std::vector<std::string> undone;
    while (undone.empty() || is_bots_turn(next)) {
      if (next.rulings().empty()) fail("there is nothing to undo");
      undone.push_back(next.line(next.rulings().size() - 1));
      next.undo();
    }
    commit(std::move(next));
    for (const std::string& line : undone) print("Took back '{}'.\n", line);
    show_table(false);
  }

  void commit(LadderGame next) {
    save(next.text());
    game_ = std::move(next);
  }

  void show_table(bool in_full) const {
    if (game_.referee().is_over()) {
      print("\n{}", ledger_text(game_));
    } else {
      say(stock_sentence(game_));
      say(champion_sentence(game_));
      if (in_full) say(threats_sentence(game_));
    }
    write_output("\n");
  }

  [[nodiscard]] std::string prompt_text() const override {
    const Referee& referee = game_.referee();

    if (referee.turn() < 0) return "Champion throw> ";
    return fmt::format("Round {}, {}> ", referee.round(), game_.players()[referee.turn()]);
  }

  [[nodiscard]] std::vector<std::string> completions() const override {
    std::vector<std::string> words{"roll", "out", "skip", "joins", "leaves", "end", "status", "ledger"};
    for (const std::string& name : game_.players()) words.push_back(written_name(name) + ":");
    return words;
  }

  std::uint64_t seed() { return game_.header().seed.value_or(system_seed_.value()); }

  LadderGame game_;

  SeedOption system_seed_;  // for bots and `roll` at a table with real dice
};

}  // namespace

Exit play_ladder(RecordText record, RecordFile& file) {
  return LadderPlay(std::move(record), file).run();
}

}  // namespace rollwise::impl::cli
