#include <filesystem>
#include <set>

#include "commands/commands.hpp"
#include "job_options.hpp"
#include "review/card_review.hpp"
#include "review/ladder_ledger.hpp"

namespace rollwise::impl::cli {
namespace {

// A file named twice, perhaps by two patterns, would be counted twice.
void refuse_repeats(const std::vector<std::string>& files) {
  std::set<std::filesystem::path> seen;
  for (const std::string& file : files) {
    std::error_code ignored;
    const std::filesystem::path path = std::filesystem::weakly_canonical(file, ignored);
    if (!path.empty() && !seen.insert(path).second) throw UsageError(file + " is named twice");
  }
}

class ReviewCommand : public Command {
 public:
  Usage usage() override {
    return {"review",
            "A record's luck and mistakes, or its prize ledger",
            {"rollwise review examples/game.txt", "rollwise review examples/party/table-1.txt",
             "rollwise review --csv examples/party/table-*.txt"},
            job_.after({{"FILE", "", "Game records; - is standard input", &files_},
                        {"--rules", "NAME|FILE", "Judge by these rules (default: the record's)", &rules_},
                        {"--csv", "", "Print a table for a spreadsheet", &csv_},
                        {"--percentile", "", "Wait for the optimal distribution, to show where a total falls",
                         &percentile_},
                        json_flag(json_)})};
  }

  Exit run() override {
    require_at_most_one({{"--csv", csv_}, {"--json", json_}});
    require_at_most_one({{"--percentile", percentile_}, {"--csv", csv_}});
    require_at_most_one({{"--percentile", percentile_}, {"several records", files_.size() > 1}});
    if (files_.empty()) throw UsageError("review needs a record");
    refuse_repeats(files_);
    const auto rules = rules_ ? std::optional(RuleSet::load(*rules_)) : std::nullopt;
    std::vector<RecordText> records;
    records.reserve(files_.size());
    for (const std::string& file : files_) records.push_back(read_record_text(TextInput::open(file), rules));
    const bool is_ladder = records[0].header.rules.is_ladder();
    for (const RecordText& record : records) {
      if (record.header.rules.is_ladder() != is_ladder) {
        fail(Place{record.players_place.file}, "card games and ladder games cannot be reviewed together");
      }
    }
    if (is_ladder) {
      review_ladder(std::move(records), format());
    } else {
      review_cards(std::move(records), format(), job_.job(), percentile_);
    }
    return Exit::done;
  }

 private:
  [[nodiscard]] ReviewFormat format() const {
    if (json_) return ReviewFormat::json;
    return csv_ ? ReviewFormat::csv : ReviewFormat::text;
  }

  std::vector<std::string> files_;
  std::optional<std::string> rules_;
  JobOptions job_;
  bool percentile_ = false;
  bool csv_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> review_command() {
  return std::make_unique<ReviewCommand>();
}

}  // namespace rollwise::impl::cli
