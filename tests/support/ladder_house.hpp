#pragma once

#include <fmt/format.h>

#include <string>

#include "core/dice/random.hpp"
#include "formats/dice/dice_line.hpp"
#include "formats/records/ladder_record.hpp"
#include "formats/rules/rule_file.hpp"

namespace rollwise::impl::testing {

// Bo Bing with some settings changed.
inline RuleSet bobing_with(const std::string& settings) {
  return parse_rules("extends = \"bobing\"\n" + settings, {"house.toml", 1});
}

inline RollId roll_of(const RuleSet& rules, const char* dice) {
  return parse_roll(dice, rules.hands());
}

inline LadderGame ladder_record(const std::string& text, const std::optional<RuleSet>& rules = std::nullopt) {
  return read_ladder_game(read_record_text(TextInput::from_text("table.txt", text), rules));
}

inline void play(LadderGame& game, const std::string& player, const std::string& move) {
  game.play(parse_table_move(player, move, game.rules().hands()));
}

// Red, Blue and Green after `moves`, in which a semicolon ends a line.
inline LadderGame table_after(const RuleSet& rules, std::string moves) {
  for (char& c : moves) c = c == ';' ? '\n' : c;
  return ladder_record("players: Red, Blue, Green\n" + moves, rules);
}

// A game of two three-sided dice, small enough to enumerate, with every setting chosen at random.
inline std::string random_toy_rules(Random& random) {
  const auto one_of = [&](std::initializer_list<const char*> choices) {
    return choices.begin()[random.below(static_cast<int>(choices.size()))];
  };
  std::string text = "dice = 2\nsides = 3\n";
  text += fmt::format("play.champion_roll = '{}'\n", one_of({"best", "latest"}));
  text += fmt::format("play.die_out = '{}'\n", one_of({"void", "miss-turn"}));
  text += fmt::format("end.then = '{}'\n", one_of({"stop", "finish-round", "one-more-lap"}));
  text += one_of({"", "end.no_champion = 'keep-throwing'\n"});
  if (random.below(3) == 0) {
    text += fmt::format("end.until = '{}'\n", one_of({"prizes-and-champion", "champion"}));
  } else {
    if (text.ends_with("throwing'\n")) text += one_of({"", "end.challenge_lap = true\n"});
    text += fmt::format("end.rounds = {}\n", one_of({"0", "0", "0", "1", "2"}));
  }
  for (const char* rank :
       {"id = 'top'\nmatch = '33'\nprize = 'cup'", "id = 'next'\nmatch = '22'\nprize = 'cup'",
        "id = 'three'\nmatch = '3'\nprize = 'cake'", "id = 'two'\nmatch = '2'\nprize = 'bun'",
        "id = 'rest'"}) {
    text += fmt::format("[[rank]]\n{}\n", rank);
    text += one_of({"", "", "also = ['two']\n"});
    text += one_of({"", "", "", "", "", "", "sweeps = ['cake']\n", "sweeps = true\n"});
    if (random.below(10) == 0) text += "ends_game = true\n";
  }
  text += "[[prize]]\nid = 'cup'\ncount = 1\nchampion = true\n";
  for (const char* prize : {"cake", "bun"}) {
    text += fmt::format("[[prize]]\nid = '{}'\ncount = {}\n", prize, random.below(4));
    text += one_of({"", "", "", "when_gone = 'steal'\n"});
  }
  return text;
}

}  // namespace rollwise::impl::testing
