#include "solve/play/outlook_store.hpp"

#include "solve/play/table_cost.hpp"

namespace rollwise::impl {
namespace {

// A stored table has the mean extras and spreads, six numbers for each box, the chance of each milestone, and
// that of each gain.
std::size_t first_gain(const CardRules& rules) {
  return 2 + 6 * rules.boxes().size() + rules.milestones().size();
}

std::size_t table_size(const CardRules& rules, Scores scores) {
  return first_gain(rules) + (scores == Scores::include ? rules.most_total() + 1 : 0);
}

std::optional<std::string> key_of(const TurnModel& model, const OutlookQuestion& question, const Job& job) {
  constexpr int fewest_open_boxes = 12;
  const CardState state = question.position.state;
  const bool is_kept = state == model.start() || state.turns_left() >= fewest_open_boxes;
  if (job.store == nullptr || question.in_hand || !is_kept) return std::nullopt;
  return table_key(model, state, question.scores == Scores::include ? "distribution" : "boxes");
}

}  // namespace

std::optional<CardOutlook> load_outlook(const CardRules& rules, const TurnModel& model,
                                        const OutlookQuestion& question, const Job& job) {
  const auto key = key_of(model, question, job);
  if (!key) return std::nullopt;
  std::vector<double> table(table_size(rules, question.scores));
  if (!job.store->load(*key, table)) return std::nullopt;
  CardOutlook outlook{.mean_extras = table[0], .mean_spreads = table[1]};
  std::size_t at = 2;
  for (; outlook.boxes.size() < rules.boxes().size(); at += 6) {
    const auto round = [&](std::size_t quartile) { return static_cast<int>(table[at + 3 + quartile]); };
    outlook.boxes.push_back({table[at], table[at + 1], table[at + 2], {round(0), round(1), round(2)}});
  }
  for (; at < first_gain(rules); ++at) outlook.milestone_chances.push_back(table[at]);
  outlook.scores = Distribution(question.position.banked, std::span(table).subspan(first_gain(rules)));
  return outlook;
}

void save_outlook(const CardRules& rules, const TurnModel& model, const OutlookQuestion& question,
                  const CardOutlook& outlook, const Job& job) {
  const auto key = key_of(model, question, job);
  if (!key) return;
  std::vector<double> table{outlook.mean_extras, outlook.mean_spreads};
  for (const CardOutlook::BoxResult& box : outlook.boxes) {
    table.insert(table.end(), {box.mean, box.zeroed, box.mean_square});
    table.insert(table.end(), box.rounds.begin(), box.rounds.end());
  }
  table.insert(table.end(), outlook.milestone_chances.begin(), outlook.milestone_chances.end());
  const std::size_t size = table_size(rules, question.scores);
  for (int score = question.position.banked; table.size() < size; ++score)
    table.push_back(outlook.scores.chance(score));
  job.store->save(*key, table);
}

}  // namespace rollwise::impl
