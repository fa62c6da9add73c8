#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "platform/message.hpp"

namespace rollwise::impl {

// Year, month, day, hour, minute and second. A time of day alone has 0 for its day.
using DateOrder = std::array<int, 6>;

// Reads "2026-9-25 20:15", "2026年9月25日", "20260925", "25.9.2026" and "8:15 pm". Nothing for any other
// text, such as 01/02/2026, which could be either day.
std::optional<DateOrder> date_order(std::string_view date);

inline Message why_unordered(const std::string& date) {
  return Message(date.empty() ? "stats.undated" : "stats.unordered-date", date);
}

// Sorts by `date_of(item)`, keeping the order of equals. If an item has a date that cannot be ordered among
// the others, or none while others have, nothing moves, and that item is returned.
template <class Item>
const Item* sort_by_date(std::vector<Item>& items, const auto& date_of) {
  if (items.size() < 2 || std::all_of(items.begin(), items.end(),
                                      [&](const Item& item) { return date_of(item) == date_of(items[0]); }))
    return nullptr;
  std::vector<std::pair<DateOrder, std::size_t>> keys;
  for (const Item& item : items) {
    const auto order = date_order(date_of(item));
    if (!order || (!keys.empty() && ((*order)[0] == 0) != (keys[0].first[0] == 0))) return &item;
    keys.emplace_back(*order, keys.size());
  }
  std::sort(keys.begin(), keys.end());
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& [order, index] : keys) sorted.push_back(std::move(items[index]));
  items = std::move(sorted);
  return nullptr;
}

}  // namespace rollwise::impl
