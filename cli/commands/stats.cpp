#include "commands/commands.hpp"
#include "options.hpp"
#include "terminal/console.hpp"
#include "views/stats_view.hpp"

namespace rollwise::impl::cli {

namespace {

class StatsCommand : public Command {
 public:
  Usage usage() override {
    return {"stats",
            {"rollwise stats examples/family.csv examples/game.txt",
             "rollwise stats examples/family.csv --map YB=extra"},
            options_.after({{"FILE", "", &files_},
                            rules_.argument(),
                            rules_.changes(),
                            {"--map", "HEADING=BOX", &map_},
                            {"--json", "", &json_}})};
  }

  Exit run() override {
    if (files_.empty()) throw UsageError("cli.stats.needs-file");
    refuse_repeats(files_);
    HeadingMap map;
    for (const std::string& pair : map_) {
      const std::size_t equals = pair.rfind('=');
      if (equals == std::string::npos) throw UsageError("cli.stats.map-form", pair);
      map[pair.substr(0, equals)] = pair.substr(equals + 1);
    }
    const RuleSet rules = rules_.load();
    Collection collection(options_.engine());
    for (const std::string& file : files_)
      collection.add([&] { return TextInput::open(file); }, [&] { return RuleSet(rules); }, map);
    const StatisticsReport report = collection.sum_up(true);

    if (json_) {
      print_answer(report);
    } else {
      for (const Statistics& all : report.groups)
        print("{}{}", &all == report.groups.data() ? "" : "\n", statistics_text(all));
      flush_output();
      for (const auto& [place, cause] : report.notes) note_at(place, cause);
      for (const auto& [place, cause] : report.problems) {
        const bool needs_map = cause.code == "stats.unknown-headings";
        note_at(place, needs_map ? Message("cli.stats.how-to-map", cause, cause.terms.back()) : cause);
      }
    }
    return report.problems.empty() ? Exit::done : Exit::bad_input;
  }

 private:
  std::vector<std::string> files_;
  std::vector<std::string> map_;
  RulesOption rules_{"yahtzee"};
  EngineOptions options_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> stats_command() {
  return std::make_unique<StatsCommand>();
}

}  // namespace rollwise::impl::cli
