#include "formats/words/card_words.hpp"

#include <array>
#include <map>

#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

std::string describe_digits(Dice digits) {
  if (digits.distinct_faces() > 1 && digits.distinct_faces() == digits.size()) return digits.text(" ");
  std::vector<std::string> parts;
  for (int count = max_dice; count > 0; --count) {
    for (int face = 1; face <= max_sides; ++face) {
      if (digits.count(face) != count) continue;
      parts.push_back(fmt::format("{} {}{}", number_word(count), face, count > 1 ? "s" : ""));
    }
  }
  return listed(parts);
}

std::string describe_letters(int dice, int groups) {
  if (dice == 1) return groups == 1 ? "one other face" : number_word(groups) + " different faces";
  if (dice == 2) return groups == 1 ? "a pair" : number_word(groups) + " different pairs";
  const std::string alike = number_word(dice) + " alike";
  return groups == 1 ? alike : fmt::format("{} different sets of {}", number_word(groups), alike);
}

std::string describe(const Pattern& pattern) {
  Dice digits;
  std::map<char, int> letters;
  for (const char symbol : pattern.text()) {
    if (symbol >= 'A') {
      ++letters[symbol];
    } else {
      digits = digits.with(symbol - '0');
    }
  }
  std::array<int, max_dice + 1> groups_of_size{};
  for (const auto& [letter, dice] : letters) ++groups_of_size[dice];
  std::vector<std::string> parts;
  if (digits.size() > 0) parts.push_back(describe_digits(digits));
  for (int dice = max_dice; dice > 0; --dice) {
    if (groups_of_size[dice] > 0) parts.push_back(describe_letters(dice, groups_of_size[dice]));
  }
  return pattern.size() == 1 && digits.size() == 0 ? "any one die" : listed(parts);
}

}  // namespace

std::string number_word(int number) {
  constexpr std::array words{"no",  "one",   "two",   "three", "four", "five",
                             "six", "seven", "eight", "nine",  "ten"};
  return number >= 0 && number < std::ssize(words) ? words[number] : std::to_string(number);
}

std::string describe(const Condition& condition) {
  std::vector<std::string> choices;
  choices.reserve(condition.any_of.size());
  for (const Pattern& pattern : condition.any_of) choices.push_back(describe(pattern));
  if (!condition.total) return choices.empty() ? "any roll" : listed(choices, "or");
  return fmt::format("a total of {}{}{}", *condition.total, choices.empty() ? "" : " with ",
                     listed(choices, "or"));
}

std::string describe_points(const Box& box) {
  if (box.scoring == Box::Scoring::face) return fmt::format("the sum of the {}s", box.face);
  if (box.scoring == Box::Scoring::fixed) return std::to_string(box.fixed_points);
  return box.scoring == Box::Scoring::sum ? "the sum of all dice" : "the sum of those dice";
}

std::vector<std::string> describe_play(const CardRules& rules) {
  const DiceKind kind = rules.hands().kind();
  std::vector<std::string> sentences{fmt::format(
      "A turn is {}{} of {} with {} sides; the roll then fills one open box, with 0 if it does not match.",
      rules.throws() > 1 ? "up to " : "", counted(rules.throws(), "throw"),
      counted(kind.count, "die", "dice"), kind.sides)};
  if (const Bonus& bonus = rules.bonus(); bonus.points > 0) {
    sentences.push_back(fmt::format("Bonus: {} points when the upper boxes add up to {} or more.",
                                    bonus.points, bonus.threshold));
  }
  if (std::ssize(rules.possible_totals(rules.upper_boxes())) <= rules.bonus().threshold) {
    sentences.emplace_back("The upper boxes cannot add up to that, so nobody earns it.");
  }
  const Joker& joker = rules.joker();
  if (joker.box < 0) return sentences;
  const std::string& box = rules.boxes()[joker.box].english;
  if (joker.extra > 0) {
    sentences.push_back(fmt::format("Extra: {} points for each roll of all dice alike once {} holds a score.",
                                    joker.extra, box));
  }
  if (joker.rule != Joker::Rule::none) {
    sentences.push_back(
        fmt::format("Joker: once {} is filled, a roll of all dice alike {}. It matches every lower box if "
                    "its own upper box is filled.",
                    box,
                    joker.rule == Joker::Rule::forced
                        ? "must take its own upper box, else a lower box, else 0 in another upper box"
                        : "may take any open box"));
  }
  return sentences;
}

}  // namespace rollwise::impl
