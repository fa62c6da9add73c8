#include "play/card_play.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"
#include "formats/dice/dice_line.hpp"
#include "analysis/card/autoplay.hpp"
#include "formats/records/card_record.hpp"
#include "core/game/player_names.hpp"
#include "analysis/card/review.hpp"
#include "play/play_loop.hpp"
#include "shared_options.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"
#include "views/advice_view.hpp"
#include "views/card_view.hpp"
#include "views/review_view.hpp"

namespace rollwise::impl::cli {
namespace {

using Phase = CardGame::Phase;

std::string help_text(const CardGame& game) {
  Table table("l");
  if (!game.header().seed)
    table.add({"  13346", "the dice thrown; after a keep, the whole hand or just the new dice"});
  table.add({"  keep 33", "keep those dice and throw the rest; '33' does too, and 'keep -' keeps none"});
  table.add({"  BOX", "score the dice there; the start of its name is enough, and Tab completes it"});
  if (!game.header().seed) {
    table.add({"  BOX 25", "a whole turn without its dice; add 'extra 100' if it earned that"});
    table.add({"  keep 33 >+", "keep dice for a bonus throw"});
  }
  table.add({"  hint", "the best moves"});
  table.add({"  undo", "take back your last entry"});
  table.add({"  cards", "show the cards"});
  table.add({"  quit", "stop for now; the game can be resumed"});
  return table.text();
}

// At the prompt a player may repeat their name, leave out 'keep', or give only the dice just thrown.
std::string as_in_record(const CardGame& game, std::string_view line) {
  std::string_view rest = line;
  const std::string name = take_name(rest, ":");
  std::string text = folded(rest);
  if (!text.starts_with(':')) {
    text = folded(line);
  } else if (const std::string next = game.name(game.player_to_move());
             find_name(std::span(&next, 1), name)) {
    text.erase(0, 1);
  } else {
    fail("it is the turn of {}", quoted_text(next));
  }
  const std::string_view typed = trim(std::string_view(text).substr(0, text.find('>')));
  if (game.phase() == Phase::first_throw || (typed != "-" && dice_length(typed) < typed.size())) return text;
  const DiceKind kind = game.rules().hands().kind();
  const Dice dice = parse_some_dice(typed, kind);
  if (dice.size() == kind.count) return text;
  if (game.phase() == Phase::decision) return "keep " + text;
  const int thrown = kind.count - game.kept().size();
  if (dice.size() != thrown) fail("give the {}, or the whole hand", counted(thrown, "new die", "new dice"));
  return game.kept().text() + dice.text();
}

class CardPlay final : public PlayLoop {
 public:
  CardPlay(CardGame game, RecordFile& file, Job job, bool coach)
      : PlayLoop(file),
        game_(std::move(game)),
        solver_(game_.header().rules, std::move(job)),
        coach_(coach) {}

 private:
  [[nodiscard]] std::string record() const override { return write_card_game(game_); }
  [[nodiscard]] bool is_over() const override { return game_.phase() == Phase::over; }

  [[nodiscard]] std::string prompt_text() const override {
    const char* wanted = game_.rolls_left() > 0 ? "keep or box" : "box";
    if (game_.phase() != Phase::decision)
      wanted = game_.phase() == Phase::reroll ? "dice" : "dice, or box and points";
    return fmt::format("{} ({})> ", game_.name(game_.player_to_move()), wanted);
  }

  [[nodiscard]] std::vector<std::string> completions() const override {
    std::vector<std::string> words{"keep", "hint", "cards"};
    for (int box = 0; box < game_.rules().box_count(); ++box) {
      if (!game_.card(game_.player_to_move()).points(box)) words.push_back(game_.rules().boxes()[box].id);
    }
    return words;
  }

  void begin(const std::string& saving) override {
    print("{}\n", styled(Style::bold, game_.header().rules.name()));
    say(saving + " 'help' lists what to type.");
    if (awaits_person(game_) || is_over()) {
      show(true);
    } else {
      advance(game_, {}, true);
    }
  }

  void obey(std::string_view line) override {
    const std::string word = folded(line);
    if (word == "help" || word == "?") {
      write_output(help_text(game_));
    } else if (word == "hint") {
      hint();
    } else if (word == "undo") {
      take_back();
    } else if (word.empty() || word == "cards") {
      show(!word.empty());
    } else {
      play(as_in_record(game_, line));
    }
  }

  void play(const std::string& text) {
    CardGame next = game_;
    if (game_.header().seed &&
        (text.find('>') != std::string::npos || text.find_first_of("123456789") == 0)) {
      fail("the program throws the dice in this game; to keep every die, name a box");
    }
    play_turn_text(next, text);
    const std::string advice = coach_ ? coaching(next) : "";
    advance(std::move(next), advice, false);
  }

  // About the decisions that lead from the present game to `next`.
  std::string coaching(CardGame next) {
    std::string advice;
    while (next.turns() != game_.turns()) {
      const Turn turn = next.turns().back();
      next.take_back();
      if (next.phase() != Phase::decision) continue;
      const Decision decision = judge_next_move(
          solver_, next, turn.fill ? Move{.fill = *turn.fill} : Move{.keep = turn.keeps.back()});
      if (decision.verdict < Verdict::mistake) continue;
      advice.insert(0, wrapped(styled(Style::yellow, "Coach: ") +
                               mistake_text(game_.rules(), decision, explain_loss(solver_, decision))));
    }
    return advice;
  }

  // Lets the program take its steps, saves, and only then shows what has happened.
  void advance(CardGame next, const std::string& advice, bool with_cards) {
    while (play_program_step(next, solver_, bot_seed_.value())) {
    }
    save(write_card_game(next));
    const int shown = std::exchange(game_, std::move(next)).finished_turns();
    write_output(advice);
    for (int turn = shown; turn < game_.finished_turns(); ++turn)
      print("{}\n", finished_turn_text(game_, turn));
    show(with_cards || game_.finished_turns() > shown);
  }

  void take_back() {
    CardGame earlier = game_;
    if (!undo(earlier)) fail("there is nothing to undo");
    save(write_card_game(earlier));
    const int shown = std::exchange(game_, std::move(earlier)).finished_turns();
    say("Taken back.");
    show(game_.finished_turns() < shown);
  }

  void hint() {
    constexpr std::size_t most_shown = 5;
    if (game_.phase() != Phase::decision) fail("a hint needs dice to decide about");
    const auto options =
        advise(solver_, {game_.card(game_.player_to_move()).position(), {game_.roll(), game_.rolls_left()}});
    print("{}.\n{}", instruction(game_.rules(), options[0].move),
          options_table(game_.rules(), std::span(options).first(std::min(most_shown, options.size()))));
  }

  void show(bool with_cards) const {
    if (with_cards) print("\n{}\n", cards_table(game_));
    write_output(is_over() ? result_text(game_) : turn_status_text(game_));
  }

  CardGame game_;
  Solver solver_;
  bool coach_;
  SeedOption bot_seed_;  // for bots at a table with real dice
};

}  // namespace

Exit play_cards(CardGame game, RecordFile& file, Job job, bool coach) {
  return CardPlay(std::move(game), file, std::move(job), coach).run();
}

}  // namespace rollwise::impl::cli
