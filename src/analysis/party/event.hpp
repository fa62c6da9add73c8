#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/finding.hpp"
#include "analysis/party/rule_differences.hpp"
#include "core/game/ladder_game.hpp"

namespace rollwise::impl {

inline constexpr int max_tables = 1000;

struct EventTable {
  std::string name;  // different for each table
  LadderGame game;
};

// One prize over every table that has its id.
struct PrizeTotal : Entry {
  std::int64_t stock = 0;
  std::int64_t won = 0;
  std::int64_t by_hand = 0;  // the stock of tables that note only champions, whose fate is not recorded
  std::int64_t left = 0;
  Money stock_cost = 0;
  Money won_cost = 0;

  void add(const PrizeTotal& other);
};

struct Finalist {
  std::string name;  // with the table's when two champions share it
  int table = 0;
  Claim claim;
};

// The tables of one party. They may play by different ladder rules.
class Event {
 public:
  // Each record is named by its file. Of copies of one game, one counts. Without `rules`, the party's are
  // those that most tables have. A record that `settles` a table gives that table its champion.
  explicit Event(std::vector<EventTable> records, std::optional<RuleSet> rules = std::nullopt);

  // Named by the `table:` header where there is one.
  [[nodiscard]] const std::vector<EventTable>& tables() const { return tables_; }
  // The games among the tables' champions, which are not tables themselves.
  [[nodiscard]] const std::vector<EventTable>& finals() const { return finals_; }
  // The files that do not count, because another is of the same game.
  [[nodiscard]] const std::vector<Finding>& superseded() const { return superseded_; }
  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  [[nodiscard]] std::string currency() const { return currencies_.empty() ? "" : currencies_[0]; }
  // Says whether there are costs that can be added up.
  [[nodiscard]] bool has_costs() const;
  // Gives the reason why there are not, if the tables name different currencies.
  [[nodiscard]] Message costs_left_out() const {
    return currencies_.size() > 1 ? Message("event.currencies", currencies_) : Message();
  }
  [[nodiscard]] std::vector<PrizeTotal> totals() const;
  // Each table's champion, in table order.
  [[nodiscard]] std::vector<Finalist> finalists() const;
  // Gives the one of them who won the last final that is over.
  [[nodiscard]] std::optional<Finalist> winner() const;

 private:
  void add(EventTable record, std::vector<EventTable>& list);
  // Says whether the record settled a table.
  bool settle(const EventTable& record);

  std::vector<EventTable> tables_;
  std::vector<EventTable> finals_;
  std::vector<Finding> superseded_;
  std::vector<std::string> currencies_;
  RuleSet rules_;
};

// The position of the prize with this id, or -1.
int find_prize(const LadderRules& rules, const std::string& id);

}  // namespace rollwise::impl
