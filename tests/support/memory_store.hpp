#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "platform/job.hpp"

namespace rollwise::impl::testing {

class MemoryStore final : public TableStore {
 public:
  bool load(const std::string& key, std::span<double> table) override {
    if (!tables_.contains(key)) return false;
    std::copy(tables_[key].begin(), tables_[key].end(), table.begin());
    return true;
  }
  void save(const std::string& key, std::span<const double> table) override {
    tables_[key].assign(table.begin(), table.end());
  }

 private:
  std::map<std::string, std::vector<double>> tables_;
};

}  // namespace rollwise::impl::testing
