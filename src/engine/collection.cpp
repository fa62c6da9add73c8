#include "engine/collection.hpp"

#include <algorithm>

#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

// The start of a zip archive, which .xlsx, .ods and .numbers are, and of the older .xls.
bool is_workbook(std::string_view start) {
  return start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0");
}

bool is_record(std::string_view start) {
  for (const std::string_view line : split(start, "\r\n")) {
    std::string label = folded(line.substr(0, std::min(line.find('#'), std::size_t{100})));
    std::erase(label, ' ');
    if (label.starts_with("rules:") && label.find_first_of(",;") == std::string::npos) return true;
  }
  return false;
}

}  // namespace

Notes Collection::into(std::vector<Finding>& findings) {
  return [&findings](const Place& place, const Message& cause) { findings.push_back({place, cause}); };
}

Tally& Collection::tally_for(const RuleSet& rules) {
  const auto known = std::find_if(tallies_.begin(), tallies_.end(),
                                  [&](const Tally& tally) { return tally.rules().is_same_as(rules); });
  return known == tallies_.end() ? tallies_.emplace_back(rules) : *known;
}

void Collection::add(const std::function<TextInput()>& open, const std::function<RuleSet()>& rules,
                     const HeadingMap& map) {
  std::string file;
  try {
    TextInput input = open();
    file = input.name();
    const std::string_view start = input.peek(std::size_t{32} << 10);
    if (is_workbook(start)) fail("stats.workbook");
    if (is_record(start)) {
      add_record(std::move(input));
      return;
    }
    Tally& tally = tally_for(rules());
    const std::size_t earlier = report_.problems.size();
    tally_cards(read_score_sheet(std::move(input), tally.rules().card(), map), file, tally,
                into(report_.problems), into(report_.notes));
    std::stable_sort(report_.problems.begin() + static_cast<std::ptrdiff_t>(earlier), report_.problems.end(),
                     [](const Finding& a, const Finding& b) { return a.place.line < b.place.line; });
  } catch (const Failure& error) {
    report_.problems.push_back({error.file().empty() ? Place{file} : error.place(), error.message()});
  }
}

void Collection::add_record(TextInput input) {
  const Place place{input.name()};
  const Game opened = engine_.open(std::move(input), std::nullopt, into(report_.notes));
  if (const auto* table = std::get_if<Table>(&opened)) fail("rules.needs-card", table->header().rules.name());
  const CardGame& game = std::get<Match>(opened).game();
  if (game.phase() != CardGame::Phase::over) {
    report_.notes.push_back({place, Message("stats.unfinished")});
  } else if (!game.header().id.empty() && !ids_.insert(game.header().id).second) {
    report_.notes.push_back({place, Message("stats.same-game")});
  } else {
    tally_for(game.header().rules).add(place, game);
  }
}

StatisticsReport Collection::sum_up(bool may_wait) {
  StatisticsReport report = report_;
  for (Tally& tally : tallies_) {
    Statistics all = tally.sum_up(into(report.notes));
    if (all.cards == 0) continue;
    try {
      all.optimal = engine_.optimal_figures(all.rules, may_wait);
    } catch (const TooLarge& error) {
      report.notes.push_back({{}, Message("stats.no-optimal", error.message())});
    }
    report.groups.push_back(std::move(all));
  }
  std::stable_sort(report.groups.begin(), report.groups.end(),
                   [](const Statistics& a, const Statistics& b) { return a.cards > b.cards; });
  return report;
}

}  // namespace rollwise::impl
