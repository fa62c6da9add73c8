#pragma once

#include "analysis/party/forecast.hpp"

namespace rollwise::impl {

struct Deadline {
  double minutes = 0;
  double confidence = 0.95;  // that every table is done by then
};

// What to expect of one stock.
struct Outlook {
  Stock stock;
  Figure in_time;        // the chance that every table is
  Figure enough_throws;  // for every table, with the confidence asked for
  Figure no_champion;
  Figure mean_throws;
};

// Play that waits for no champion, and leaves the prize vacant if there is none.
struct OtherEnding {
  int rounds = 0;  // 0 to play until the prizes are gone
  Outlook outlook;
};

struct Recommendation {
  Deadline deadline;
  int throws = 0;  // that there is time for
  bool fits = false;
  // The stock was too large to search with its side prizes, so the search left them out. The answer fits,
  // but a slightly larger stock may too.
  bool is_cautious = false;
  Outlook own;
  Outlook best;                        // the smallest stock when nothing fits
  std::optional<OtherEnding> instead;  // then, what does
};

// The stock that gives up the fewest of the party's prizes and meets the deadline. It keeps at least one of
// each prize, and leaves the champion prize alone.
Recommendation recommend(const LadderRules& rules, const Party& party, const Forecast& own, Deadline deadline,
                         const Sampling& sampling, const Job& job);

}  // namespace rollwise::impl
