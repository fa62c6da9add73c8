#include "formats/scores/labels.hpp"

#include <cctype>

#include "platform/text.hpp"

namespace rollwise::impl::scores {

namespace {

// "Sm. Straight" and "1's" lose their marks and spaces.
std::string letters_of(std::string_view label) {
  std::string word = folded(label);
  std::erase_if(word, [](unsigned char c) { return c < 128 && std::isalnum(c) == 0; });
  return word;
}

bool is_short_for(std::string_view label, std::string_view name) {
  std::size_t matched = 0;
  for (const char letter : name) matched += matched < label.size() && label[matched] == letter ? 1 : 0;
  return !label.empty() && matched == label.size() && label[0] == name[0];
}

}  // namespace

Labels::Labels(const CardRules& rules, const HeadingMap& map) : rules_(rules) {
  for (const Box& box : rules.boxes()) {
    std::vector<std::string>& words = box_words_.emplace_back(1, letters_of(box.id));
    for (const auto& [language, name] : box.names) words.push_back(letters_of(name));
    for (const std::string& alias : box.aliases) words.push_back(letters_of(alias));
    if (box.scoring == Box::Scoring::face && !rules.has_columns())
      words.push_back(std::to_string(box.face) + 's');
  }
  for (const auto& [heading, target] : map) {
    const auto meaning = look_up(target);
    if (!meaning) fail("stats.bad-map", heading, target, suggestion(target, ids_of(rules.boxes())));
    mapped_.emplace(folded(trim(heading)), *meaning);
  }
}

std::optional<Meaning> Labels::look_up(const std::string& label) const {
  for (const std::string_view word : {std::string_view(label), bare_heading(label)}) {
    if (const auto box = rules_.box_named(word)) return *box;
    const std::string letters = letters_of(word);
    const auto is_called_so = [&](const std::vector<std::string>& words) {
      return !letters.empty() && std::find(words.begin(), words.end(), letters) != words.end();
    };
    if (std::count_if(box_words_.begin(), box_words_.end(), is_called_so) == 1)
      return static_cast<int>(std::find_if(box_words_.begin(), box_words_.end(), is_called_so) -
                              box_words_.begin());
    if (const auto column = column_named(word)) return *column;
  }
  // "Player 2" and "Yahtzee bonus 3" are each one of several such columns.
  const auto numbered = numbered_column(label);
  if (numbered == Column::player || numbered == Column::extra || numbered == Column::score) return *numbered;
  return std::nullopt;
}

std::optional<Meaning> Labels::meaning(const std::string& label) const {
  if (const auto known = known_.find(label); known != known_.end()) return known->second;
  return known_[label] = is_mapped(label) ? mapped_.at(folded(label)) : look_up(label);
}

bool Labels::is_mapped(const std::string& label) const {
  return !mapped_.empty() && mapped_.contains(folded(label));
}

Boxes Labels::hints(const std::string& label) const {
  const std::string letters = letters_of(bare_heading(label));
  Boxes boxes;
  for (int box = 0; box < rules_.box_count(); ++box) {
    for (const std::string& word : box_words_[box]) {
      if (!word.empty() && (is_short_for(letters, word) || (word.size() > 3 && letters.starts_with(word))))
        boxes.set(box);
    }
  }
  return boxes;
}

bool Labels::numbers_a_game(const std::string& label) {
  const std::string letters = letters_of(label);
  const auto column = numbered_column(label);
  return column == Column::game || column == Column::round ||
         whole_number(letters.substr(letters.starts_with('g') ? 1 : 0));
}

}  // namespace rollwise::impl::scores
