#include "platform/text.hpp"
#include "views/ledger_view.hpp"
#include "views/review_view.hpp"
#include "views/show.hpp"
#include "views/table_view.hpp"

namespace rollwise::impl::cli {
namespace {

// Holds the games of the files, which are all of one kind. Of several files, a bad one keeps no other out.
struct Records {
  std::vector<Match> matches;
  std::vector<Table> tables;
  std::vector<Finding> problems;
};

Records open_records(const Flags& flags, const Engine& engine, const std::vector<std::string>& files) {
  const auto rules = flags.named_rules();
  const std::vector<std::string> changes = flags.texts_at("set");
  const auto open = [&](const std::string& file) {
    try {
      return engine.open(TextInput::open(file), rules, changes);
    } catch (const Failure&) {
      // Standard input cannot be read again.
      if (file != "-" && is_sheet(TextInput::open(file), rules))
        fail(Place{file}, "cli.review.is-sheet", shell_quoted(file));
      throw;
    }
  };
  Records records;
  for (const std::string& file : files) {
    try {
      Game game = open(file);
      const bool is_table = std::holds_alternative<Table>(game);
      if (is_table ? !records.matches.empty() : !records.tables.empty())
        fail(Place{file}, "cli.review.mixed");
      is_table ? records.tables.push_back(table_of(std::move(game)))
               : records.matches.push_back(match_of(std::move(game)));
    } catch (const Failure& error) {
      if (files.size() == 1) throw;
      records.problems.push_back({error.place(), error.message()});
      note_at(error.place(), error.message());
    }
  }
  return records;
}

void show_tables(const Flags& flags, const Records& records, const std::vector<std::string>& files) {
  const Event event = gather_event(records.tables);
  note_oddities(event);
  const LadderGame& first = event.tables()[0].game;
  if (flags.has("csv")) {
    write_output(csv_of(event, file_language()));
  } else if (files.size() == 1) {
    write_output(flags.has("json") ? json_line(first) : table_heading(first) + '\n' + ledger_text(first));
  } else {
    write_output(flags.has("json") ? json_line(event, records.problems)
                                   : event_text(event, files, flags.text_at("rules")));
  }
}

void show_match(const Flags& flags, const Match& match) {
  Review review = match.review();
  if (flags.has("json")) match.place_totals(review, flags.has("percentile"));
  show(flags, review);
  if (flags.has("csv")) {
    for (const Message& remark : review.findings.remarks) note_at({match.source()}, remark);
  } else if (!flags.has("json")) {
    // At a terminal the reader has the review to read while the distribution is computed, once.
    flush_output();
    match.place_totals(review, flags.has("percentile") || (is_terminal(Stream::output) && flags.has_cache()));
    if (const std::string text = percentiles_text(review); !text.empty()) print("\n{}", text);
  }
}

Exit run_review(Flags& flags) {
  flags.allow_one_of({"percentile", "csv"});
  const std::vector<std::string> files = flags.distinct_files();
  if (files.empty()) throw UsageError("cli.review.needs-record");
  if (flags.has("percentile") && files.size() > 1)
    throw UsageError("key.together", std::array{"--percentile", "FILE FILE..."});
  const Engine engine = flags.engine();
  const Records records = open_records(flags, engine, files);
  if (!records.tables.empty()) {
    show_tables(flags, records, files);
  } else if (files.size() == 1) {
    show_match(flags, records.matches[0]);
  } else if (!records.matches.empty() || flags.has("json")) {
    const TrendReport report = engine.trends(records.matches);
    for (const auto& [place, cause] : report.notes) note_at(place, cause);
    if (flags.has("json")) {
      write_output(json_line(report, records.problems));
    } else {
      show(flags, report);
    }
  }
  return records.problems.empty() ? Exit::done : Exit::bad_input;
}

}  // namespace

Command review_command() {
  return {"review",
          run_review,
          "",
          {"rollwise review examples/game.txt", "rollwise review examples/party/table-1.txt",
           "rollwise review --csv examples/party/table-*.txt"},
          with_engine_flags({many({"FILE"}),
                             rules_flag,
                             changes_flag,
                             {"--csv"},
                             {"--percentile"},
                             rare({"--exact"}),
                             {"--json"}})};
}

}  // namespace rollwise::impl::cli
