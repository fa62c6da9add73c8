#include "platform/text.hpp"
#include "play/play_loop.hpp"
#include "terminal/layout.hpp"
#include "views/advice_view.hpp"
#include "views/card_view.hpp"
#include "views/match_view.hpp"
#include "views/review_view.hpp"

namespace rollwise::impl::cli {

namespace {

using CardPhase = CardGame::Phase;

class CardPlay final : public PlayLoop<Match> {
 public:
  CardPlay(Match match, RecordFile& file, MatchAids aids) : PlayLoop(std::move(match), file), aids_(aids) {}

 private:
  [[nodiscard]] const CardGame& game() const { return session().game(); }

  [[nodiscard]] std::string prompt_text() const override {
    const char* wanted = game().rerolls() > 0 ? "cli.match.keep-or-box" : "cli.match.box";
    if (game().phase() != CardPhase::decision)
      wanted = game().phase() == CardPhase::reroll ? "cli.match.dice" : "cli.match.dice-or-points";
    return worded(wanted, game().name(game().player_to_move()));
  }

  [[nodiscard]] std::vector<std::string> completions() const override {
    std::vector<std::string> words{"keep", "hint", "win", "cards"};
    if (game().rules().announced_column() >= 0) words.emplace_back("announce");
    for (int box = 0; box < game().rules().box_count(); ++box) {
      if (game().card(game().player_to_move()).points(box)) continue;
      const Box& open = game().rules().boxes()[box];
      words.push_back(open.id);
      // A name that starts as the id does would only make Tab ambiguous.
      for (const auto& [tag, name] : open.names) {
        if (tag == language().tag() && !folded(name).starts_with(open.id.front())) words.push_back(name);
      }
    }
    return words;
  }

  void begin(const Message& saving) override {
    print("{}\n", styled(Style::bold, title_of(game().header().rules, language())));
    say("cli.match.begin", saving);
    if (aids_.coach || !game().header().bots.empty()) {
      if (const Outlay outlay = session().estimate(); !outlay.estimate.is_within_reach)
        write_output(wrapped(worded(outlay.warning())));
    }
    session().is_bots_turn() || session().awaits_throw() ? advance(session(), {}, true) : show(true);
  }

  void obey(std::string_view line) override {
    const std::string word = folded(line);
    if (word == "help" || word == "?") {
      write_output(help_table({"cli.match.help-moves",
                               game().rules().announced_column() < 0 ? "" : "cli.match.help-announce",
                               game().header().seed ? "" : "cli.match.help-real-dice", "cli.match.help",
                               game().player_count() > 1 ? "cli.match.help-win" : "", "cli.match.help-mends",
                               "cli.play.help-mends", "cli.play.help"}));
    } else if (word == "hint") {
      hint(aids_.to_win);
    } else if (word == "win" && !game().rules().box_named(word)) {
      if (game().player_count() == 1) fail("cli.play.needs-rival");
      write_output(standing_text(game(), session().standing()));
      if (game().phase() == CardPhase::decision) hint(true);
    } else if (word.empty() || word == "cards") {
      show(!word.empty());
    } else {
      const std::vector<CardMove> moves = session().parse(line);
      const auto last = session().throws_in_doubt(moves);
      const auto number = last ? ask_person(worded("cli.match.which-throw", *last)) : std::nullopt;
      play(number ? session().parse(fmt::format("{} throw {}", line, trim(*number))) : moves);
    }
  }

  [[nodiscard]] std::vector<std::string> entries() const override {
    std::vector<std::string> lines;
    lines.reserve(game().turns().size());
    for (int turn = 0; turn < std::ssize(game().turns()); ++turn)
      lines.push_back(finished_turn_text(game(), turn));
    return lines;
  }

  void go_on(Match& match) const override {
    match.advance_bots();
    if (match.awaits_throw()) match.apply(std::vector<CardMove>{Throw()});
  }

  void hint(bool to_win) const {
    const Advice advice = session().hint(to_win, std::nullopt, std::nullopt, true);
    const std::vector<Option>& options = advice.options;
    const Goal& goal = advice.question.goal;
    const std::string move = instruction(game().rules(), options[0].move);
    goal.is_set()
        ? say("cli.match.hint-to-win", move, describe(game().rules(), goal.basis, game().player_count()))
        : say("cli.match.hint", move);
    print("{}{}{}", reason_text(advice), remark_text(advice), options_table(advice, options_in_a_hint));
  }

  void play(const std::vector<CardMove>& moves) {
    Match next = session();
    std::string advice;
    for (const Message& remark : next.apply(moves).details)
      advice += wrapped(worded("cli.match.claim-extra", remark, next.game().finished_turns()));
    std::string warning;
    for (const Decision& decision :
         aids_.coach ? session().mistakes_in(moves).mistakes : std::vector<Decision>())
      warning +=
          wrapped(styled(Style::yellow, worded("cli.match.coach")) + mistake_text(game().rules(), decision));
    // A person may think again before any die is thrown. A pipe's move stands, and it is told afterwards.
    const auto answer = warning.empty() ? std::nullopt : ask_person(worded("cli.match.play-anyway"), warning);
    const std::string word = answer ? folded(trim(*answer)) : "y";
    if (!word.starts_with('y') && !word.starts_with(worded("cli.match.yes"))) return show(false);
    advance(std::move(next), answer ? advice : advice + warning, false);
  }

  // Lets the program take its steps, saves, and only then shows what has happened.
  void advance(Match next, const std::string& advice, bool with_cards) {
    go_on(next);
    const int shown = game().finished_turns();
    changing() = std::move(next);
    commit();
    write_output(advice);
    for (int turn = shown; turn < game().finished_turns(); ++turn)
      print("{}\n", finished_turn_text(game(), turn));
    show(with_cards);
  }

  void show(bool in_full) const override {
    if (std::exchange(turns_shown_, game().finished_turns()) != game().finished_turns() || in_full) {
      print("\n{}\n", cards_table(game()));
      flush_output();
      if (aids_.to_win && game().player_count() > 1 && !session().is_over())
        print("{}\n", standing_text(game(), session().standing()));
    }
    write_output(session().is_over() ? result_text(game()) : turn_status_text(game()));
  }

  MatchAids aids_;
  mutable int turns_shown_ = 0;
};

}  // namespace

Exit play_match(Match match, RecordFile& file, MatchAids aids) {
  return CardPlay(std::move(match), file, aids).run();
}

}  // namespace rollwise::impl::cli
