#include <algorithm>

#include "platform/parallel.hpp"
#include "platform/text.hpp"
#include "commands/commands.hpp"
#include "formats/json/best_json.hpp"
#include "shared_options.hpp"
#include "solve/best/best_card.hpp"
#include "terminal/console.hpp"
#include "views/best_view.hpp"

namespace rollwise::impl::cli {
namespace {

// Reading is serial, so more workers than this only take memory.
constexpr int most_workers = 12;
// A batch is best all that one read brought, so that each worker parses its own and none waits on another's.
// Long answers come in smaller batches, to bound the text that a worker holds.
constexpr std::size_t batch_games = 4096;
constexpr std::size_t batch_long_answers = 512;

struct Worker {
  std::optional<BestCardSolver> solver;  // made on first use, since a short input needs one worker only
  std::vector<RollId> rolls;
  std::int64_t first_game = 0;
  std::vector<FilledCard> cards;
  std::string text;
};

class BestCommand : public Command {
 public:
  Usage usage() override {
    return {
        "best",
        "The best card for rolls already thrown",
        {"rollwise best examples/sample.txt",
         "rollwise best examples/sample.txt --check examples/answers.txt"},
        {{"FILE", "", "Rolls, one a line and one for each box in a game (default: standard input)", &files_},
         rules_.argument(),
         {"--explain", "", "Show which round went to which box", &explain_},
         {"--totals", "", "Print only each game's total", &totals_},
         {"--check", "FILE", "Judge the answers in FILE; exit with 3 if one is wrong", &answers_},
         json_flag(json_),
         threads_.argument()}};
  }

  Exit run() override {
    require_at_most_one({{"--explain", explain_}, {"--totals", totals_}, {"--json", json_}});
    require_at_most_one({{"--explain", explain_}, {"--totals", totals_}, {"--check", answers_.has_value()}});
    if (files_.empty()) files_ = {"-"};
    if (answers_ == "-" && std::count(files_.begin(), files_.end(), "-") > 0) {
      throw UsageError("the rolls and the answers cannot both come from standard input");
    }
    const RuleSet rule_set = rules_.load();
    const CardRules& rules = rule_set.card();
    if (!rules_.is_given() && is_terminal(Stream::error))
      note(fmt::format("scoring by {}; --rules chooses others", rule_set.shipped_name()));
    if (answers_) return check(rules);
    std::vector<Worker> workers(static_cast<std::size_t>(std::min(threads_.count(), most_workers)));
    for (const std::string& file : files_) solve_file(rules, file, workers);
    return Exit::done;
  }

 private:
  void solve_file(const CardRules& rules, const std::string& file, std::vector<Worker>& workers) {
    RollReader reader = open_rolls(file, rules.hands(), rules.box_count());
    const std::size_t most_rolls =
        (json_ || explain_ ? batch_long_answers : batch_games) * rules.boxes().size();
    const Pipeline pipeline{.take =
                                [&](int id) {
                                  Worker& worker = workers[id];
                                  if (!reader.read(worker.rolls, most_rolls)) return false;
                                  worker.first_game = games_ + 1;
                                  games_ += std::ssize(worker.rolls) / rules.box_count();
                                  return true;
                                },
                            .work = [&](int id) { solve_batch(rules, workers[id]); },
                            .deliver =
                                [&](int id) {
                                  write_output(workers[id].text);
                                  flush_output();
                                }};
    run_in_order(pipeline, static_cast<int>(workers.size()));
  }

  void solve_batch(const CardRules& rules, Worker& worker) const {
    if (!worker.solver) worker.solver.emplace(rules);
    worker.solver->solve(worker.rolls, worker.cards, totals_ ? Detail::total_only : Detail::whole_card);
    worker.text.clear();
    if (!json_ && !explain_) {
      totals_ ? append_total_lines(worker.text, worker.cards)
              : append_card_lines(worker.text, rules, worker.cards);
      return;
    }
    for (std::size_t i = 0; i < worker.cards.size(); ++i) {
      const auto game = std::span(worker.rolls).subspan(i * rules.boxes().size(), rules.boxes().size());
      const FilledCard& card = worker.cards[i];
      const std::int64_t number = worker.first_game + static_cast<std::int64_t>(i);
      worker.text +=
          json_ ? json_object([&](JsonWriter& json) { write_best_card(json, rules, game, card); }) + '\n'
                : fmt::format("{}Game {}\n{}", number > 1 ? "\n" : "", number, card_table(rules, game, card));
    }
  }

  [[nodiscard]] Exit check(const CardRules& rules) const {
    AnswerChecker checker(rules, AnswerReader(TextInput::open(answers_.value_or("")), note_at));
    bool ran_out = false;
    for (const std::string& file : files_) {
      checker.check(open_rolls(file, rules.hands(), rules.box_count()), [&](const CheckedGame& game) {
        if (json_) {
          print_json([&](JsonWriter& json) { write_checked_game(json, rules, game); });
        } else if (!game.faults.empty() && !std::exchange(ran_out, !game.answer)) {
          print("{}\n", wrong_answer_text(rules, game));
        }
      });
    }
    if (!json_)
      print("{} of {} right.\n", grouped(checker.games() - checker.wrong()),
            counted(checker.games(), "answer"));
    flush_output();
    const auto surplus = checker.surplus();
    if (surplus) note_at(surplus->place, "there are more answers than games");
    return checker.wrong() > 0 || surplus ? Exit::wrong_answer : Exit::done;
  }

  std::vector<std::string> files_;
  RulesOption rules_{"uva10149"};
  ThreadsOption threads_;
  std::optional<std::string> answers_;
  bool explain_ = false;
  bool totals_ = false;
  bool json_ = false;
  std::int64_t games_ = 0;
};

}  // namespace

std::unique_ptr<Command> best_command() {
  return std::make_unique<BestCommand>();
}

}  // namespace rollwise::impl::cli
