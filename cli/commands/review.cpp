#include <algorithm>
#include <filesystem>

#include "commands/commands.hpp"
#include "review/ladder_ledger.hpp"
#include "shared_options.hpp"

namespace rollwise::cli {
namespace {

// A file named twice, perhaps by two patterns, would be counted twice.
void refuse_repeats(const std::vector<std::string>& files) {
  std::vector<std::filesystem::path> seen;
  for (const std::string& file : files) {
    std::error_code ignored;
    std::filesystem::path path = std::filesystem::weakly_canonical(file, ignored);
    if (!path.empty() && std::find(seen.begin(), seen.end(), path) != seen.end())
      throw UsageError(file + " is named twice");
    seen.push_back(std::move(path));
  }
}

class ReviewCommand : public Command {
 public:
  Usage usage() override {
    return {
        "review",
        "A record's luck and mistakes, or its prize ledger",
        {"rollwise review examples/party/table-1.txt", "rollwise review --csv examples/party/table-*.txt"},
        {{"FILE", "", "Game records; - is standard input", &files_},
         {"--rules", "NAME|FILE", "Judge by these rules (default: the record's)", &rules_},
         {"--csv", "", "Print a table for a spreadsheet", &csv_},
         json_flag(json_)}};
  }

  Exit run() override {
    require_at_most_one({{"--csv", csv_}, {"--json", json_}});
    if (files_.empty()) throw UsageError("review needs a record");
    refuse_repeats(files_);
    const auto rules = rules_ ? std::optional(RuleSet::load(*rules_)) : std::nullopt;
    std::vector<RecordText> records;
    records.reserve(files_.size());
    for (const std::string& file : files_) records.push_back(read_record_text(TextInput::open(file), rules));
    review_ladder(std::move(records), format());
    return Exit::done;
  }

 private:
  [[nodiscard]] ReviewFormat format() const {
    if (json_) return ReviewFormat::json;
    return csv_ ? ReviewFormat::csv : ReviewFormat::text;
  }

  std::vector<std::string> files_;
  std::optional<std::string> rules_;
  bool csv_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> review_command() {
  return std::make_unique<ReviewCommand>();
}

}  // namespace rollwise::cli
