#include "review/card_review.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "platform/text.hpp"
#include "formats/records/card_record.hpp"
#include "formats/json/game_json.hpp"
#include "formats/csv/review_csv.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"
#include "views/review_view.hpp"

namespace rollwise::impl::cli {
namespace {

// Returns why the percentiles are left out, if they are.
std::string add_percentiles(Solver& solver, const CardGame& game, GameReview& review, bool may_wait) {
  if (!game.card(0).is_full()) return {};
  const OutlookQuestion question{{game.rules().empty_card()}};
  try {
    const auto outlook = may_wait ? solver.outlook(question) : solver.known_outlook(question);
    if (!outlook)
      return "it needs the optimal distribution, which takes a while; --percentile computes it and keeps it";
    place_totals(review, game, outlook->scores);
    return {};
  } catch (const TooLarge& error) {
    return error.what();
  }
}

void review_one(const CardGame& game, ReviewFormat format, const Job& job, bool wait_for_percentile) {
  Solver solver(game.header().rules, job);
  GameReview review = review_game(solver, game);
  if (format == ReviewFormat::csv) {
    write_output(review_csv(game, review));
  } else if (format == ReviewFormat::json) {
    const std::string left_out = add_percentiles(solver, game, review, wait_for_percentile);
    print_json([&](JsonWriter& json) {
      write_review(json, game, review);
      if (!left_out.empty()) json.field("percentile_left_out", left_out);
    });
  } else {
    // At a terminal the reader has the review to read while the distribution is computed, once.
    write_output(review_text(game, review));
    flush_output();
    const bool may_wait = wait_for_percentile || (is_terminal(Stream::output) && job.store != nullptr);
    const std::string left_out = add_percentiles(solver, game, review, may_wait);
    const std::string text = left_out.empty()
                                 ? percentiles_text(review)
                                 : wrapped("Where the total falls is left out: " + left_out + ".");
    if (!text.empty()) print("\n{}", text);
  }
}

struct Source {
  std::string file;
  CardGame game;
};

void review_many(const std::vector<Source>& sources, ReviewFormat format, const Job& job) {
  std::map<std::string, Solver> solvers;  // by flattened rules
  std::vector<std::string> rule_names;
  Trends trends;
  for (std::size_t done = 0; const auto& [file, game] : sources) {
    const RuleSet& rules = game.header().rules;
    const auto [solver, is_new] = solvers.try_emplace(rules.flattened(), rules, job);
    if (is_new) rule_names.push_back(rules.name());
    job.report("reviewing", static_cast<double>(done++) / static_cast<double>(sources.size()));
    trends.add(file, game, review_game(solver->second, game));
  }
  if (format == ReviewFormat::csv) {
    write_output(trends_csv(trends.players()));
  } else if (format == ReviewFormat::json) {
    print_json([&](JsonWriter& json) { write_trends(json, trends.players()); });
  } else {
    print("{} of {}.\n{}", counted(std::ssize(sources), "game"), listed(rule_names),
          trends_text(trends.players()));
  }
}

}  // namespace

void review_cards(std::vector<RecordText> records, ReviewFormat format, const Job& job,
                  bool wait_for_percentile) {
  std::vector<Source> sources;
  sources.reserve(records.size());
  for (RecordText& record : records) {
    std::string file = record.players_place.file;
    sources.push_back({std::move(file), read_card_game(std::move(record))});
  }
  if (sources.size() == 1) {
    review_one(sources[0].game, format, job, wait_for_percentile);
  } else {
    review_many(sources, format, job);
  }
}

}  // namespace rollwise::impl::cli
