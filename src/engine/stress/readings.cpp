#include "engine/stress/readings.hpp"

#include <algorithm>
#include <utility>

#include "formats/rules/rule_file.hpp"
#include "formats/rules/toml.hpp"
#include "platform/embedded.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

Message box_difference(const CardRules& own, const CardRules& other, int box) {
  const Hands& hands = own.hands();
  std::vector<int> rolls;
  for (int roll = 0; roll < hands.roll_count(); ++roll) {
    if (own.points(roll, box) != other.points(roll, box)) rolls.push_back(roll);
  }
  if (rolls.empty()) return {};
  Names names = own.boxes()[box].names;
  names["en"] = plain_lower_case(names["en"]);
  const int theirs = other.points(rolls[0], box);
  const int ours = own.points(rolls[0], box);
  const auto is_alike = [&](int roll) { return hands.dice(roll).common_face() != 0; };
  if (std::all_of(rolls.begin(), rolls.end(), is_alike) && (theirs == 0 || ours == 0)) {
    const Message alike(hands.kind().count == 5 ? "stress.five-alike" : "stress.all-alike");
    return Message(ours == 0 ? "stress.counts" : "stress.does-not-count", alike, names);
  }
  return Message("stress.scores", hands.dice(rolls[0]).text(" "), theirs, names, ours);
}

// None is given for a game with other boxes, whose name says more.
std::vector<Message> differences(const CardRules& own, const CardRules& other) {
  if (ids_of(own.boxes()) != ids_of(other.boxes())) return {};
  std::vector<Message> found;
  for (int box = 0; box < own.box_count(); ++box) {
    if (Message difference = box_difference(own, other, box)) found.push_back(std::move(difference));
  }
  if (other.bonus().points == 0 && own.bonus().points > 0) {
    found.emplace_back("stress.no-bonus");
  } else if (other.bonus().threshold != own.bonus().threshold) {
    found.emplace_back("stress.threshold", other.bonus().threshold, own.bonus().threshold);
  }
  if (other.joker().rule != own.joker().rule) found.emplace_back("stress.joker");
  return found;
}

std::vector<std::vector<std::string>> misreadings(const RuleSet& rule_set) {
  const CardRules& rules = rule_set.card();
  std::vector<std::vector<std::string>> changes;
  if (rules.bonus().points > 0) {
    changes.push_back({"bonus.threshold=" + std::to_string(rules.bonus().threshold + 1)});
    changes.push_back({"bonus.points=0"});
  }
  if (rules.joker().box >= 0) changes.push_back({"joker.rule=none", "joker.extra=0"});
  const Setting file = parse_toml(rule_set.flattened(), {});
  for (const Setting& box : file.at("box").items) {
    if (box.find("match") == nullptr) continue;
    std::string patterns(static_cast<std::size_t>(rules.hands().kind().count), 'A');
    for (const Setting& pattern : box.at("match").as_list()) patterns += ',' + pattern.text;
    changes.push_back({"box." + box.at("id").text + ".match=" + patterns});
  }
  return changes;
}

}  // namespace

std::vector<Reading> other_readings(const RuleSet& rules) {
  const CardRules& own = rules.card();
  std::vector<Reading> readings;
  for (const EmbeddedFile& file : embedded_rules()) {
    const RuleSet shipped = shipped_rules(file.name);
    const DiceKind kind = shipped.hands().kind();
    if (shipped.is_ladder() || kind.count != own.hands().kind().count ||
        kind.sides != own.hands().kind().sides)
      continue;
    if (shipped.card().is_plain() && shipped.card().box_count() == own.box_count())
      readings.push_back({shipped, differences(own, shipped.card())});
  }
  for (const std::vector<std::string>& changes : misreadings(rules)) {
    try {
      const RuleSet changed = changed_rules(rules, changes);
      readings.push_back({changed, differences(own, changed.card())});
    } catch (const Failure&) {
      continue;  // past a limit, so that nobody can have meant it
    }
  }
  return readings;
}

}  // namespace rollwise::impl
