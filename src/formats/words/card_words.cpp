#include "formats/words/card_words.hpp"

#include <algorithm>
#include <array>

namespace rollwise::impl {
namespace {

Message describe_digits(Dice digits) {
  if (digits.distinct_faces() > 1 && digits.distinct_faces() == digits.size())
    return Message("list.as-is", digits.text(" "));
  std::vector<Message> parts;
  for (int count = max_dice; count > 0; --count) {
    for (int face = 1; face <= max_sides; ++face) {
      if (digits.count(face) == count) parts.emplace_back("needs.of-face", number_word(count), face, count);
    }
  }
  return Message("list.as-is", parts);
}

Message describe_letters(int dice, int groups) {
  if (dice == 1) return Message(groups == 1 ? "needs.other-face" : "needs.faces", number_word(groups));
  if (dice == 2) return Message(groups == 1 ? "needs.pair" : "needs.pairs", number_word(groups));
  return Message(groups == 1 ? "needs.alike" : "needs.sets", number_word(dice), number_word(groups));
}

Message describe(const Pattern& pattern) {
  const Dice digits = pattern.digits();
  std::array<int, max_dice + 1> groups_of_size{};
  for (const int dice : pattern.letter_counts()) ++groups_of_size[dice];
  std::vector<Message> parts;
  if (digits.size() > 0) parts.push_back(describe_digits(digits));
  for (int dice = max_dice; dice > 0; --dice) {
    if (groups_of_size[dice] > 0) parts.push_back(describe_letters(dice, groups_of_size[dice]));
  }
  const std::vector<Dice>& sets = pattern.sets();
  for (auto set = sets.begin(); set != sets.end(); ++set) {
    const auto dice = static_cast<int>(std::count(sets.begin(), sets.end(), *set));
    if (std::find(sets.begin(), set, *set) == set)
      parts.emplace_back("needs.of-set", number_word(dice), set->faces(), dice);
  }
  return pattern.size() == 1 && !pattern.letter_counts().empty() ? Message("needs.any-die")
                                                                 : Message("list.as-is", parts);
}

// More patterns than this would not fit a row of a table in words.
bool is_listed_apart(const Box& box) {
  return box.condition.any_of.size() > 4;
}

Message listed_apart(const Box& box) {
  std::vector<std::string> patterns;
  patterns.reserve(box.condition.any_of.size());
  for (const Pattern& pattern : box.condition.any_of) patterns.push_back(pattern.text());
  return Message("card-words.patterns", box.names, patterns);
}

void describe_columns(const CardRules& rules, std::vector<Message>& sentences) {
  std::vector<Names> names;
  for (const ColumnRule& column : rules.columns()) names.push_back(column.names);
  sentences.emplace_back("card-words.columns", names.size(), names);
  for (const ColumnRule& column : rules.columns()) {
    if (column.order != Order::free)
      sentences.emplace_back(column.order == Order::down ? "card-words.column-down" : "card-words.column-up",
                             column.names);
    if (column.times > 1) sentences.emplace_back("card-words.column-times", column.names, column.times);
    if (column.announce) sentences.emplace_back("card-words.column-announced", column.names);
    if (column.by_hand) sentences.emplace_back("card-words.column-by-hand", column.names);
  }
}

}  // namespace

Message describe_spread(const CardRules& rules) {
  const auto [high, low, times] = rules.spread();
  const Message difference("card-words.less", rules.rows()[high].names, rules.rows()[low].names);
  return times < 0 ? difference : Message("card-words.spread-times", difference, rules.rows()[times].names);
}

Message outcome_label(const RuleSet& rules, const std::string& id) {
  const auto among = [&](const auto& entries) {
    const auto found =
        std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) { return entry.id == id; });
    return found == entries.end() ? Message("list.as-is", id) : label(*found);
  };
  return rules.is_ladder() ? among(rules.ladder().ranks()) : among(rules.card().rows());
}

Message number_word(int number) {
  return Message("number." + std::to_string(number));
}

Message describe(const Condition& condition) {
  std::vector<Message> choices;
  choices.reserve(condition.any_of.size());
  for (const Pattern& pattern : condition.any_of) choices.push_back(describe(pattern));
  if (!condition.total) return Message(choices.empty() ? "needs.any-roll" : "list.any-of", choices);
  return Message(choices.empty() ? "needs.total" : "needs.total-with", describe(*condition.total), choices);
}

Message describe(const Total& total) {
  if (total.least == total.most) return Message("list.as-is", total.least);
  if (total.most == Total::no_limit) return Message("card-words.or-more", total.least);
  return total.least == 0 ? Message("card-words.or-less", total.most)
                          : Message("card-words.range", total.least, total.most);
}

Message describe_needs(const Box& box) {
  if (!is_listed_apart(box)) return describe(box.condition);
  const Message below("card-words.patterns-below", box.condition.any_of.size());
  return box.condition.total ? Message("needs.total-with", describe(*box.condition.total), std::vector{below})
                             : below;
}

Message describe_points(const CardRules& rules, const Box& box) {
  Message points(box.scoring == Box::Scoring::sum ? "scores.sum" : "scores.matched");
  if (box.scoring == Box::Scoring::sum && rules.counted_dice() < rules.hands().kind().count)
    points = Message("scores.sum-of-some", rules.counted_dice());
  if (box.factor > 1) points = Message("card-words.times", box.factor, points);
  if (box.fixed_points > 0) points = Message("card-words.plus", points, box.fixed_points);
  if (box.scoring == Box::Scoring::face) points = Message("scores.face", box.face);
  if (box.scoring == Box::Scoring::fixed) points = Message("list.as-is", box.fixed_points);
  if (box.scoring == Box::Scoring::by_pattern) {
    std::vector<Message> prices;
    prices.reserve(box.pattern_points.size());
    for (const Pattern& pattern : box.condition.any_of)
      prices.emplace_back("card-words.for-pattern", box.pattern_points[prices.size()], pattern.text());
    points = Message("list.between-commas", prices);
  }
  const Message provisos = describe_provisos(rules, box);
  return provisos ? Message("card-words.with", points, provisos) : points;
}

Message describe_provisos(const CardRules& rules, const Box& box) {
  std::vector<Message> parts;
  for (int number = 1; const int bonus : box.throw_bonus) {
    if (bonus > 0) parts.emplace_back("card-words.on-throw", bonus, number);
    ++number;
  }
  if (box.needs >= 0) parts.emplace_back("card-words.needs", rules.rows()[rules.row_of(box.needs)].names);
  return parts.empty() ? Message() : Message("list.between-commas", parts);
}

Message describe(const Bonus& bonus) {
  std::vector steps{Message("sheet.bonus-at", bonus.points, bonus.threshold)};
  for (const BonusStep& step : bonus.steps) steps.emplace_back("sheet.bonus-at", step.points, step.threshold);
  return Message("list.between-commas", steps);
}

std::vector<Message> describe_play(const CardRules& rules) {
  const DiceKind kind = rules.hands().kind();
  std::vector sentences{Message("scores.turn", rules.throws(), kind.count, kind.sides)};
  if (rules.counted_dice() < kind.count) sentences.emplace_back("card-words.counted", rules.counted_dice());
  if (rules.last_turn_throws() != rules.throws())
    sentences.emplace_back("card-words.last-turn", rules.last_turn_throws());
  if (rules.saves_throws()) sentences.emplace_back("card-words.saved-throws");
  if (rules.bonus_throws() > 0) sentences.emplace_back("card-words.bonus-throws", rules.bonus_throws());
  if (rules.omits_penalty()) sentences.emplace_back("card-words.omits-penalty");
  if (rules.has_columns()) {
    describe_columns(rules, sentences);
  } else if (rules.order(0) != Order::free) {
    sentences.emplace_back(rules.order(0) == Order::down ? "card-words.down" : "card-words.up");
  }
  if (const SpreadRule& spread = rules.spread(); spread.high >= 0) {
    const Names& low = rules.rows()[spread.low].names;
    sentences.emplace_back("card-words.spread", rules.rows()[spread.high].names, low, describe_spread(rules));
    if (rules.counted_dice() < kind.count) sentences.emplace_back("card-words.counted-low", low);
  }
  for (const Box& box : rules.rows()) {
    if (is_listed_apart(box)) sentences.push_back(listed_apart(box));
    if (box.first_throw_wins) sentences.emplace_back("card-words.wins", box.names);
  }
  const Bonus& bonus = rules.bonus();
  if (!bonus.steps.empty()) {
    sentences.emplace_back("card-words.steps", describe(bonus));
  } else if (bonus.points > 0) {
    sentences.emplace_back("scores.bonus", bonus.points, bonus.threshold);
  }
  if (std::ssize(rules.possible_totals(rules.upper_boxes())) <= bonus.threshold)
    sentences.emplace_back("scores.bonus-out-of-reach");
  const Joker& joker = rules.joker();
  if (joker.box < 0) return sentences;
  const Names& box = rules.boxes()[joker.box].names;
  if (joker.extra > 0) sentences.emplace_back("scores.extra", joker.extra, box);
  if (joker.rule == Joker::Rule::none) return sentences;
  const bool is_any = joker.rule == Joker::Rule::any;
  if (rules.order(0) != Order::free) {
    sentences.emplace_back(is_any ? "card-words.any-joker-in-order" : "card-words.joker-in-order", box);
  } else if (is_any) {
    sentences.emplace_back("card-words.any-joker", box);
  } else {
    sentences.emplace_back(joker.rule == Joker::Rule::forced ? "scores.forced-joker" : "scores.free-joker",
                           box);
  }
  return sentences;
}

Message remark_on_throws(const CardRules& rules, CardState state, InHand in_hand, const Move& best) {
  const int rerolls = in_hand.rolls_left + rules.spare_throws(state.saved);
  if (!rules.has_throws_in_hand() || rerolls == 0 || (!best.keep && state.turns_left() == 1)) return {};
  if (rules.saves_throws()) {
    if (!best.keep)
      return Message(in_hand.rolls_left > 0 ? "throws.stop-early" : "throws.keep-saved", rerolls);
    return in_hand.rolls_left > 0 ? Message() : Message("throws.spend-saved", rerolls);
  }
  if (in_hand.rolls_left > 0) return {};
  return Message(best.keep ? "throws.spend-bonus" : "throws.keep-bonus", state.saved);
}

Message describe(const CardRules& rules, const Move& move) {
  if (move.announce) {
    const Message box = label(rules.rows()[rules.row_of(*move.announce)]);
    return move.keep ? Message("move.announce-and", box, describe(rules, {.keep = move.keep}))
                     : Message("move.announce", box);
  }
  if (move.keep)
    return Message(move.keep->size() == 0 ? "move.keep-none" : "move.keep", move.keep->text(" "));
  const Fill fill = move.fill;
  return Message(fill.extra > 0 ? "move.fill-with-extra" : "move.fill", label(rules.boxes()[fill.box]),
                 fill.points, fill.extra);
}

std::string title_of(const RuleSet& rules, const Language& language) {
  const std::string code = "title." + rules.shipped_name();
  return language.has(code) ? language(code) : rules.name();
}

}  // namespace rollwise::impl
