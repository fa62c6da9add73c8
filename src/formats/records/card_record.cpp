#include "formats/records/card_record.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"
#include "formats/dice/dice_line.hpp"
#include "core/game/player_names.hpp"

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
  if (dice.empty()) fail("'keep' needs the dice, or '-' for none");
  return dice == "none" ? Dice() : parse_some_dice(dice, rules.hands().kind());
}

struct BoxEntry {
  int box;
  std::optional<int> points;
  std::optional<int> extra;
};

// "full house", "full-house 25", "large 40 extra 100"
BoxEntry parse_box_entry(std::string_view text, const CardRules& rules) {
  std::vector<std::string_view> words = split(text, " =,;");
  const auto take_number = [&]() -> std::optional<int> {
    const auto number = words.size() > 1 ? whole_number(words.back()) : std::nullopt;
    if (!number) return std::nullopt;
    if (*number < 0 || *number > max_points) fail("{} points are impossible", *number);
    words.pop_back();
    return static_cast<int>(*number);
  };
  BoxEntry entry{.points = take_number()};
  if (words.size() > 1 && words.back() == "extra") {
    if (!entry.points) fail("'extra' needs its points");
    words.pop_back();
    entry.extra = std::exchange(entry.points, take_number());
  }
  std::string name;
  for (const std::string_view word : words) name.append(name.empty() ? "" : " ").append(word);
  entry.box = rules.find_box(name);
  return entry;
}

void play_box(CardGame& game, const BoxEntry& entry) {
  const std::string& id = game.rules().boxes()[entry.box].id;
  if (game.phase() == Phase::first_throw) {
    if (!entry.points) fail("{} needs a roll before it, or its points after it", id);
    game.enter_points({entry.box, *entry.points, entry.extra.value_or(0)});
    return;
  }
  game.fill(entry.box);
  const Fill fill = game.turns().back().fill.value_or(Fill());
  const std::string roll = game.rules().hands().dice(game.roll()).text();
  if (entry.points && entry.points != fill.points)
    fail("{} scores {} in {}, not {}", roll, fill.points, id, *entry.points);
  if (entry.extra && entry.extra != fill.extra)
    fail("{} earns {} extra here, not {}", roll, fill.extra, *entry.extra);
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
    play_box(game, parse_box_entry(decision, game.rules()));
  }
}

void check_throw_mark(const CardGame& game, bool is_marked) {
  if (game.phase() != Phase::reroll) fail("'>' must follow a keep, as in 'keep 33 >' or 'keep - >'");
  if (is_marked && game.rolls_left() > 0)
    fail("'>+' marks a throw beyond the rules' {}, and this one is not", game.rules().throws());
  if (!is_marked && game.rolls_left() == 0) {
    fail("the rules allow {} a turn; mark a bonus throw with '>+'", counted(game.rules().throws(), "throw"));
  }
}

void play_line(CardGame& game, const MoveLine& line) {
  if (game.phase() == Phase::over) fail("the game is over: every box is filled");
  if (line.player.empty() && game.player_count() > 1)
    fail("the turn must start with its player, as in '{}: '", game.name(0));
  if (!line.player.empty() && seat_of(game.header().players, line.player) != game.player_to_move()) {
    fail("{} is out of turn: {} is next", quoted_text(line.player),
         quoted_text(game.name(game.player_to_move())));
  }
  play_turn_text(game, line.move);
}

}  // namespace

void play_turn_text(CardGame& game, std::string_view typed) {
  const std::string plain = folded(typed);
  std::string_view text = trim(plain);
  if (text.empty()) fail("the turn is empty");
  for (std::size_t mark = text.find('>'); mark != std::string_view::npos; mark = text.find('>')) {
    play_stretch(game, text.substr(0, mark));
    text = trim(text.substr(mark + 1));
    const bool is_marked = text.starts_with('+');
    check_throw_mark(game, is_marked);
    text.remove_prefix(is_marked ? 1 : 0);
    if (trim(text.substr(0, dice_length(text))).empty() && !trim(text).empty())
      fail("the whole hand must follow '>'");
  }
  play_stretch(game, text);
  if (game.phase() == Phase::reroll && game.rolls_left() == 0 && !trim(text).empty()) {
    fail("there are no rerolls left; name a box, or mark a bonus throw with '>+'");
  }
}

CardGame read_card_game(RecordText record) {
  if (record.header.players.empty()) {
    // One player needs no `players:` line, but may still be named on the turns.
    for (const MoveLine& line : record.moves) {
      if (line.player.empty() || find_name(record.header.players, line.player)) continue;
      if (!record.header.players.empty())
        fail(line.place, "a game of several players needs a 'players:' line");
      at_place(line.place, [&] { check_name(line.player); });
      record.header.players = {line.player};
    }
  }
  CardGame game = at_place(record.players_place, [&] { return CardGame(std::move(record.header)); });
  for (const MoveLine& line : record.moves) {
    at_place(line.place, [&] { play_line(game, line); });
    if (game.throws_made() > 0 && &line != &record.moves.back())
      fail(line.place, "the turn names no box, and only the last may stop early");
  }
  return game;
}

std::string turn_text(const CardRules& rules, const Turn& turn) {
  std::string text;
  for (std::size_t i = 0; i < turn.rolls.size(); ++i) {
    if (i > 0) text += std::cmp_less(i, rules.throws()) ? "> " : ">+ ";
    text += rules.hands().dice(turn.rolls[i]).text() + ' ';
    if (i < turn.keeps.size())
      text += fmt::format("keep {} ", turn.keeps[i].size() == 0 ? "-" : turn.keeps[i].text());
  }
  if (turn.keeps.size() == turn.rolls.size() && std::cmp_greater_equal(turn.rolls.size(), rules.throws()))
    text += ">+";
  if (!turn.fill) return std::string(trim(text));
  text += rules.boxes()[turn.fill->box].id;
  if (!turn.rolls.empty()) return text;
  return fmt::format("{} {}{}", text, turn.fill->points,
                     turn.fill->extra > 0 ? fmt::format(" extra {}", turn.fill->extra) : "");
}

std::string write_card_game(const CardGame& game) {
  std::vector<std::string> lines;
  lines.reserve(game.turns().size());
  for (const Turn& turn : game.turns()) {
    const std::string name = game.header().players.empty() ? "" : written_name(game.name(turn.player)) + ": ";
    lines.push_back(name + turn_text(game.rules(), turn));
  }
  return write_record_text(game.header(), lines);
}

CardGame with_turn_replaced(const CardGame& game, int turn, std::string_view text) {
  const int turns = static_cast<int>(game.turns().size());
  if (turn < 0 || turn >= turns) fail("there is no turn {}", turn + 1);
  CardGame amended(game.header());
  for (int index = 0; index < turns; ++index) {
    try {
      play_turn_text(amended,
                     index == turn ? std::string(text) : turn_text(game.rules(), game.turns()[index]));
    } catch (const Error& error) {
      if (index == turn) throw;
      fail("round {} would then break the rules: {}", index / game.player_count() + 1, error.cause());
    }
    if (index + 1 < turns && amended.throws_made() > 0) fail("the turn names no box");
  }
  return amended;
}

}  // namespace rollwise::impl
