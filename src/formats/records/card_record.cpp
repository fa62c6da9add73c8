#include "formats/records/card_record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/dice/dice_line.hpp"
#include "formats/records/name_text.hpp"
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

// "full house", "full-house 25", "large 40 extra 100"
Entered parse_box_entry(std::string_view text, const CardRules& rules) {
  std::vector<std::string_view> words = split(text, " =,;");
  const auto take_number = [&]() -> std::optional<int> {
    const auto number = words.size() > 1 ? whole_number(words.back()) : std::nullopt;
    if (!number) return std::nullopt;
    if (*number < 0 || *number > max_points) fail("turn.impossible-points", *number);
    words.pop_back();
    return static_cast<int>(*number);
  };
  Entered entry{.points = take_number()};
  if (words.size() > 1 && words.back() == "extra") {
    if (!entry.points) fail("turn.extra-what");
    words.pop_back();
    entry.extra = std::exchange(entry.points, take_number());
  }
  std::string name;
  for (const std::string_view word : words) name.append(name.empty() ? "" : " ").append(word);
  entry.box = rules.find_box(name);
  return entry;
}

// What stands between two throws: the hand, then a keep or a box. Either may be missing.
void play_stretch(CardGame& game, std::string_view text) {
  const std::size_t length = dice_length(text);
  if (const std::string_view dice = trim(text.substr(0, length)); !dice.empty()) {
    game.throw_dice(parse_roll(dice, game.rules().hands()));
  }
  const std::string_view decision = trim(text.substr(length));
  if (decision.empty()) return;
  if (const auto dice = parse_keep(decision, game.rules())) {
    game.keep(*dice);
  } else {
    game.play(parse_box_entry(decision, game.rules()));
  }
}

void check_throw_mark(const CardGame& game, bool is_marked) {
  if (game.phase() != Phase::reroll) fail("turn.mark-without-keep");
  if (game.rules().saves_throws()) return;  // a saved throw is like any other, and may bear the mark or not
  if (is_marked && game.rolls_left() > 0) fail("turn.not-a-bonus-throw", game.rules().throws());
  if (!is_marked && game.rolls_left() == 0) {
    fail("turn.unmarked-bonus-throw", game.rules().throws());
  }
}

void play_turn_line(CardGame& game, const MoveLine& line) {
  if (game.phase() == Phase::over && !game.won_at_once()) fail("match.over");
  if (const auto box = game.won_at_once())
    fail("card-rules.won-at-once", game.name(game.player_to_move()), label(game.rules().boxes()[*box]));
  if (line.player.empty() && game.player_count() > 1) fail("turn.needs-player", game.name(0));
  if (!line.player.empty() && seat_of(game.header().players, line.player) != game.player_to_move()) {
    fail("turn.out-of-turn", line.player, game.name(game.player_to_move()));
  }
  play_turn_text(game, line.move);
}

}  // namespace

void play_turn_text(CardGame& game, std::string_view typed) {
  const std::string plain = folded(typed);
  std::string_view text = trim(plain);
  if (text.empty()) fail("turn.empty");
  for (std::size_t mark = text.find('>'); mark != std::string_view::npos; mark = text.find('>')) {
    play_stretch(game, text.substr(0, mark));
    text = trim(text.substr(mark + 1));
    const bool is_marked = text.starts_with('+');
    check_throw_mark(game, is_marked);
    text.remove_prefix(is_marked ? 1 : 0);
    if (trim(text.substr(0, dice_length(text))).empty() && !trim(text).empty()) fail("turn.hand-after-mark");
  }
  play_stretch(game, text);
  if (game.phase() == Phase::reroll && game.rerolls() == 0 && !trim(text).empty()) {
    fail("turn.no-rerolls");
  }
}

CardGame read_card_game(RecordText record) {
  if (record.header.players.empty()) {
    // One player needs no `players:` line, but may still be named on the turns.
    for (const MoveLine& line : record.moves) {
      if (line.player.empty() || find_name(record.header.players, line.player)) continue;
      if (!record.header.players.empty()) fail(line.place, "record.needs-players");
      at_place(line.place, [&] { check_name(line.player); });
      record.header.players = {line.player};
    }
  }
  CardGame game = at_place(record.players_place, [&] { return CardGame(std::move(record.header)); });
  for (const MoveLine& line : record.moves) {
    play_line(line, [&] { play_turn_line(game, line); });
    if (game.throws_made() > 0 && !game.won_at_once() && &line != &record.moves.back())
      fail(line.place, "turn.stops-early");
  }
  return game;
}

std::string turn_text(const CardRules& rules, const Turn& turn) {
  const auto is_bonus = [&](std::size_t index) {
    return !rules.saves_throws() && std::cmp_greater_equal(index, rules.throws());
  };
  std::string text;
  for (std::size_t i = 0; i < turn.rolls.size(); ++i) {
    if (i > 0) text += is_bonus(i) ? ">+ " : "> ";
    text += rules.hands().dice(turn.rolls[i]).text() + ' ';
    if (i < turn.keeps.size())
      text += fmt::format("keep {} ", turn.keeps[i].size() == 0 ? "-" : turn.keeps[i].text());
  }
  if (turn.keeps.size() == turn.rolls.size() && is_bonus(turn.rolls.size())) text += ">+";
  if (!turn.fill) return std::string(trim(text));
  text += rules.boxes()[turn.fill->box].id;
  if (!turn.rolls.empty()) return text;
  return fmt::format("{} {}{}", text, turn.fill->points,
                     turn.fill->extra > 0 ? fmt::format(" extra {}", turn.fill->extra) : "");
}

std::string write_record(const CardGame& game) {
  std::vector<std::string> lines;
  lines.reserve(game.turns().size());
  for (const Turn& turn : game.turns()) {
    const std::string name = game.header().players.empty() ? "" : written_name(game.name(turn.player)) + ": ";
    lines.push_back(name + turn_text(game.rules(), turn));
  }
  return write_record_text(game.header(), lines);
}

}  // namespace rollwise::impl
