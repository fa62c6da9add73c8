#pragma once

#include <list>
#include <set>

#include "engine/engine.hpp"
#include "formats/csv/score_sheet.hpp"
#include "formats/json/stats_json.hpp"

namespace rollwise::impl {

// Records and score sheets, gathered to be summed up. What is wrong in one file or card keeps no other out.
class Collection {
 public:
  explicit Collection(Engine engine) : engine_(std::move(engine)) {}

  // A sheet needs `rules` and `map`; a record has rules of its own. `open` may fail too.
  void add(const std::function<TextInput()>& open, const std::function<RuleSet()>& rules,
           const HeadingMap& map);

  // Without `may_wait`, optimal play's figures are given only if they take no solving.
  StatisticsReport sum_up(bool may_wait);

 private:
  void add_record(TextInput input);
  Tally& tally_for(const RuleSet& rules);
  static Notes into(std::vector<Finding>& findings);

  Engine engine_;
  std::list<Tally> tallies_;
  std::set<std::string> ids_;
  StatisticsReport report_;
};

}  // namespace rollwise::impl
