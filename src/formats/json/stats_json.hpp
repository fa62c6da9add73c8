#pragma once

#include "analysis/card/statistics.hpp"
#include "formats/json/json_writer.hpp"

namespace rollwise::impl {

// Something wrong with a file, or worth a remark.
struct Finding {
  Place place;
  Message cause;
};

// All that some files hold. Games of different rules are never mixed, and those with the most cards come
// first.
struct StatisticsReport {
  std::vector<Statistics> groups;
  std::vector<Finding> problems;
  std::vector<Finding> notes;

  void write(JsonWriter& json) const;
};

void write_findings(JsonWriter& json, std::string_view key, const std::vector<Finding>& findings);

}  // namespace rollwise::impl
