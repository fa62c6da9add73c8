#include "formats/records/turn_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/dice/dice_line.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

using Phase = CardGame::Phase;

// The dice of "keep 33", "keep33", "keep -" or "keep none"; nothing if the text is not a keep.
std::optional<Dice> parse_keep(std::string_view text, const CardRules& rules) {
  constexpr std::string_view word = "keep";
  if (!text.starts_with(word)) return std::nullopt;
  const std::string_view first_word = text.substr(0, text.find(' '));
  const auto is_meant = [&](const Box& box) { return box.id.starts_with(first_word); };
  if (first_word != word && std::any_of(rules.boxes().begin(), rules.boxes().end(), is_meant))
    return std::nullopt;
  const std::string_view dice = trim(text.substr(word.size()));
  if (dice.empty()) fail("turn.keep-what");
  return dice == "none" ? Dice() : parse_some_dice(dice, rules.hands().kind());
}

struct EntryText {
  std::string name;
  std::optional<int> points;
  std::optional<int> extra;
};

EntryText split_entry(std::string_view text) {
  std::vector<std::string_view> words = split(text, " =,;:");
  const auto take_number = [&]() -> std::optional<int> {
    const auto number = words.size() > 1 ? whole_number(words.back()) : std::nullopt;
    if (!number) return std::nullopt;
    if (*number < 0 || *number > max_points) fail("turn.impossible-points", *number);
    words.pop_back();
    return static_cast<int>(*number);
  };
  EntryText entry{.points = take_number()};
  if (words.size() > 1 && words.back() == "extra") {
    if (!entry.points) fail("turn.extra-what");
    words.pop_back();
    entry.extra = std::exchange(entry.points, take_number());
  }
  for (const std::string_view word : words) entry.name.append(entry.name.empty() ? "" : " ").append(word);
  return entry;
}

// Takes "throw 2" off the end of a decision, and gives that number or 0. A box may be called so too, and
// wins.
int take_throw_number(std::string_view& text, const CardRules& rules) {
  const std::vector<std::string_view> words = split(text, " =,;:");
  const auto number =
      words.size() >= 2 && words.end()[-2] == "throw" ? whole_number(words.back()) : std::nullopt;
  if (!number) return 0;
  try {
    parse_box_entry(text, rules);
    return 0;
  } catch (const Failure&) {
    if (*number < 1 || *number > max_points) fail("turn.throw-what");
    text = trim(text.substr(0, words.end()[-2].data() - text.data()));
    return static_cast<int>(*number);
  }
}

// Plays "announce fours" if the decision starts so, and leaves what follows it: a keep, or the box in full.
void take_announcement(CardGame& game, std::string_view& decision) {
  constexpr std::string_view word = "announce";
  const CardRules& rules = game.rules();
  const std::vector<std::string_view> words = split(decision, " ,;:");
  if (words.empty()) return;
  const auto has = [&](std::string_view one) {
    return std::find(words.begin(), words.end(), one) != words.end();
  };
  const bool is_misplaced =
      words[0] == word ? game.phase() == Phase::first_throw : has("keep") && (has(word) || has("announced"));
  if (is_misplaced && rules.announced_column() >= 0) fail("columns.announce-late");
  if (words[0] != word) return;
  if (rules.announced_column() < 0) {
    // A box of other rules may be called so.
    const auto is_meant = [&](const Box& box) {
      return folded(box.id + box.names.at("en")).find(word) != std::string::npos;
    };
    if (std::any_of(rules.boxes().begin(), rules.boxes().end(), is_meant)) return;
    fail("columns.no-announcements");
  }
  if (words.size() == 1 || words[1] == "keep") fail("columns.announce-what");
  const auto rest = std::find_if(words.begin() + 2, words.end(), [](std::string_view other) {
    return other.starts_with("keep") || other.find('.') != std::string_view::npos;
  });
  game.announce(rules.find_announced(std::string(words[1].begin(), rest[-1].end())));
  decision.remove_prefix(rest == words.end() ? decision.size() : rest->data() - decision.data());
}

// Plays what stands between two throws: the hand, then a keep or a box. Either may be missing.
void play_stretch(CardGame& game, std::string_view text, const Completion& complete, bool is_final = false) {
  const std::size_t length = hand_length(text, game.rules());
  std::string_view decision = trim(text.substr(length));
  const int number = take_throw_number(decision, game.rules());
  const std::string_view dice = trim(text.substr(0, length));
  if (is_final && dice.empty()) fail("turn.hand-after-mark");
  is_final = is_final || (number > 0 && game.phase() == Phase::first_throw);
  if (!dice.empty())
    game.play(Throw{parse_roll(dice, game.rules().hands()), is_final, is_final ? number : 0});
  take_announcement(game, decision);
  if (decision.empty()) {
    if (number > 0 && (dice.empty() || !is_final)) fail("turn.throw-what");
  } else if (const auto kept = parse_keep(decision, game.rules())) {
    game.keep(*kept);
  } else {
    Entered entered = parse_box_entry(decision, game.rules(), game.boxes_in_reach());
    entered.stopped_on = number;
    game.play(complete ? complete(game, entered) : entered);
  }
}

void check_throw_mark(const CardGame& game, bool is_marked) {
  if (game.phase() != Phase::reroll) fail("turn.mark-without-keep");
  if (game.rules().saves_throws()) return;  // a saved throw is like any other, and may bear the mark or not
  if (is_marked && game.rolls_left() > 0) fail("turn.not-a-bonus-throw", game.turn_throws());
  if (!is_marked && game.rolls_left() == 0) {
    fail("turn.unmarked-bonus-throw", game.turn_throws());
  }
}

// With '>' for each arrow. In "keep ->" the dash is the dice kept.
std::string with_plain_marks(std::string text) {
  for (const auto& [arrow, mark] :
       {std::pair<std::string_view, const char*>{"→", ">"}, {"=>", ">"}, {"->", ">"}, {"…", "..."}}) {
    for (std::size_t at = text.find(arrow); at != std::string::npos; at = text.find(arrow, at + 1)) {
      if (arrow != "->" || !trim(std::string_view(text).substr(0, at)).ends_with("keep"))
        text.replace(at, arrow.size(), mark);
    }
  }
  return text;
}

}  // namespace

Entered parse_box_entry(std::string_view text, const CardRules& rules, std::span<const int> likely) {
  const EntryText entry = split_entry(text);
  return {rules.find_box(entry.name, likely), entry.points, entry.extra};
}

std::size_t hand_length(std::string_view text, const CardRules& rules) {
  const std::size_t length = dice_length(text);
  const std::string_view dice = text.substr(0, length);
  const auto digits = std::count_if(dice.begin(), dice.end(), [](char c) { return c >= '0' && c <= '9'; });
  if (digits == 0 || digits == rules.hands().kind().count || length == text.size() || text[length] == '>')
    return length;
  const std::size_t last = dice.find_last_of("0123456789");
  text.remove_prefix(last);
  take_throw_number(text, rules);
  return rules.box_named(split_entry(text).name) ? last : length;
}

bool reads_as_move(std::string_view text, const RuleSet& rules) {
  try {
    const std::size_t length = rules.is_ladder() ? dice_length(text) : hand_length(text, rules.card());
    if (length > 0) return !parse_rolls(text.substr(0, length), rules.hands()).empty();
    if (rules.is_ladder()) return false;
    take_throw_number(text, rules.card());
    return text.starts_with("..") || parse_box_entry(text, rules.card()).points;
  } catch (const Failure&) {
    return false;
  }
}

std::optional<TableMove> parse_event(const CardGame& game, const std::string& player, std::string_view text) {
  const auto* word = std::find(move_kind_names.begin() + 2, move_kind_names.end(), text);
  // A box that is called so needs dice or points, so between turns the word alone can mean only the event.
  if (word == move_kind_names.end() || (game.phase() == Phase::decision && game.rules().box_named(text)))
    return std::nullopt;
  return TableMove{static_cast<TableMove::Kind>(word - move_kind_names.begin()), player};
}

void play_turn_text(CardGame& game, std::string_view typed, const Completion& complete) {
  const std::string plain = with_plain_marks(folded(typed));
  std::string_view text = trim(plain);
  if (text.empty()) fail("turn.empty");
  bool is_final = text.starts_with("..");
  if (is_final) text = trim(text.substr(std::min(text.find_first_not_of(". >"), text.size())));
  for (std::size_t mark = text.find('>'); mark != std::string_view::npos; mark = text.find('>')) {
    play_stretch(game, text.substr(0, mark), complete, std::exchange(is_final, false));
    text = trim(text.substr(mark + 1));
    const bool is_marked = text.starts_with('+');
    check_throw_mark(game, is_marked);
    text.remove_prefix(is_marked ? 1 : 0);
    if (trim(text.substr(0, dice_length(text))).empty() && !trim(text).empty()) fail("turn.hand-after-mark");
  }
  play_stretch(game, text, complete, is_final);
  if (game.phase() == Phase::reroll && game.rerolls() == 0 && !trim(text).empty()) {
    fail("turn.no-rerolls");
  }
}

std::string turn_text(const CardRules& rules, const Turn& turn) {
  const auto is_bonus = [&](std::size_t index) {
    return !rules.saves_throws() && std::cmp_greater_equal(index, rules.throws(turn.before));
  };
  std::string text = turn.is_final_only ? "... > " : "";
  for (std::size_t i = 0; i < turn.rolls.size(); ++i) {
    if (i > 0) text += is_bonus(i) ? ">+ " : "> ";
    text += rules.hands().dice(turn.rolls[i]).text() + ' ';
    if (i == 0 && turn.announced)
      text += fmt::format("announce {} ", rules.rows()[rules.row_of(*turn.announced)].id);
    if (i < turn.keeps.size())
      text += fmt::format("keep {} ", turn.keeps[i].size() == 0 ? "-" : turn.keeps[i].text());
  }
  if (turn.keeps.size() == turn.rolls.size() && is_bonus(turn.rolls.size())) text += ">+";
  if (const auto& fill = turn.fill) {
    text += rules.boxes()[fill->box].id + ' ';
    if (turn.rolls.empty()) text += fmt::format("{} ", fill->points);
    if (turn.rolls.empty() && fill->extra > 0) text += fmt::format("extra {} ", fill->extra);
  }
  if (turn.stopped_on > 0) text += fmt::format("throw {}", turn.stopped_on);
  return std::string(trim(text));
}

}  // namespace rollwise::impl
