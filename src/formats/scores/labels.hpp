#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "core/rules/card_rules.hpp"
#include "formats/scores/cells.hpp"
#include "formats/words/column_words.hpp"

namespace rollwise::impl {

// What a user says that headings mean: a box, or a word of `column_names`.
using HeadingMap = std::map<std::string, std::string>;

namespace scores {

// Some boxes of a card, from any of its columns.
using Boxes = std::bitset<max_card_boxes>;

// A box, or what else a heading stands for.
using Meaning = std::variant<int, Column>;

inline bool is_box(const std::optional<Meaning>& meaning) {
  return meaning && std::holds_alternative<int>(*meaning);
}

inline bool is_any(const std::optional<Meaning>& meaning, std::initializer_list<Column> columns) {
  return std::any_of(columns.begin(), columns.end(),
                     [&](Column column) { return meaning == Meaning(column); });
}

// A label whose meaning was found out, or given by the user, or that is left out.
struct Heading {
  std::string label;
  std::string target;  // as a `HeadingMap` would have it
  Message name;        // of that target
  bool is_guessed = false;
};

// What the words on a sheet mean under one set of rules, which must outlive it.
class Labels {
 public:
  // Fails if the map names no box or column.
  Labels(const CardRules& rules, const HeadingMap& map);

  [[nodiscard]] const CardRules& rules() const { return rules_; }
  // So many boxes by name make a row or a column the sheet's labels.
  [[nodiscard]] int enough_boxes() const { return std::min(3, rules_.box_count()); }

  // What the label surely means: by the user's map, or as a name of a box or a column in any spelling.
  [[nodiscard]] std::optional<Meaning> meaning(const std::string& label) const;
  [[nodiscard]] bool is_mapped(const std::string& label) const;
  // The boxes that the label may be short or long for, as "3 Kind" and "Full house, 25" are.
  [[nodiscard]] Boxes hints(const std::string& label) const;
  // "Game 2", "#2" or "G2".
  [[nodiscard]] static bool numbers_a_game(const std::string& label);

 private:
  [[nodiscard]] std::optional<Meaning> look_up(const std::string& label) const;

  const CardRules& rules_;
  std::vector<std::vector<std::string>> box_words_;
  std::map<std::string, Meaning> mapped_;
  mutable std::unordered_map<std::string, std::optional<Meaning>> known_;
};

}  // namespace scores
}  // namespace rollwise::impl
