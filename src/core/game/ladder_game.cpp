#include "core/game/ladder_game.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "platform/text.hpp"
#include "formats/dice/dice_line.hpp"
#include "core/dice/random.hpp"
#include "core/game/player_names.hpp"

namespace rollwise::impl {
namespace {

using Kind = LadderMove::Kind;

// In the order of the kinds after `roll`.
const std::array<std::string, 5>& move_words() {
  static const std::array<std::string, 5> words{"out", "skip", "leaves", "joins", "end"};
  return words;
}

LadderMove parse_move(const std::string& text, const Hands& hands) {
  const auto& words = move_words();
  if (const auto* word = std::find(words.begin(), words.end(), text); word != words.end())
    return {static_cast<Kind>(1 + (word - words.begin()))};
  if (text.find_first_of("0123456789") == std::string::npos) {
    const std::string likely = suggestion(text, words);
    fail("{} is not a move{}", quoted_text(text),
         likely.empty() ? "; expected the dice, " + listed(words, "or") : likely);
  }
  return {.roll = parse_roll(text, hands)};
}

RecordHeader checked_header(RecordText& record) {
  RecordHeader& header = record.header;
  const Place& place = record.players_place;
  const LadderRules& rules = at_place(place, [&]() -> const LadderRules& { return header.rules.ladder(); });
  if (header.champions_only) {
    if (rules.champion_prize() < 0) fail(place, "{} has no champion prize to note", header.rules.name());
    if (header.seed || !header.bots.empty())
      fail(place, "a table that notes only champions throws real dice, so it has no seed and no bots");
  } else if (header.players.empty()) {
    fail(place, "a ladder game needs its players in order of throwing, as in 'players: Red, Blue'");
  }
  const auto seats = std::ssize(header.players);
  if (seats > max_seats || (seats < min_seats && !header.champions_only))
    fail(place, "a table seats {} to {} players, not {}", min_seats, max_seats, seats);
  return std::move(header);
}

Referee new_referee(const RecordHeader& header) {
  const LadderRules& rules = header.rules.ladder();
  return {rules, static_cast<int>(header.players.size()), rules.stock(), header.champions_only};
}

}  // namespace

LadderGame::LadderGame(RecordText record)
    : header_(checked_header(record)), players_(header_.players), referee_(new_referee(header_)) {
  for (const MoveLine& line : record.moves) at_place(line.place, [&] { play(line.player, line.move); });
}

bool LadderGame::is_bot(int seat) const {
  return find_name(header_.bots, players_[seat]).has_value();
}

Money LadderGame::cost_won(int seat) const {
  Stock won;
  for (int prize = 0; prize < rules().prize_count(); ++prize) won.push_back(referee_.won(seat, prize));
  return rules().cost_of(won);
}

void LadderGame::play(const std::string& player, std::string_view move) {
  std::string text = folded(trim(move));
  LadderMove parsed = parse_move(text, rules().hands());
  // Writing `end` under a game that has ended by itself is natural, and changes nothing.
  const bool was_called = !rulings_.empty() && rulings_.back().move.kind == Kind::end;
  if (referee_.is_over() && (parsed.kind != Kind::end || was_called)) {
    fail("the game is already over{}", lines_.empty() ? "" : ": it ended with " + quoted_text(lines_.back()));
  }
  parsed.seat = seat_for(player, parsed.kind);
  check(parsed);

  if (parsed.seat == std::ssize(players_)) players_.push_back(player);
  if (parsed.kind == Kind::roll) std::erase_if(text, [](char c) { return c < '0' || c > '9'; });
  lines_.push_back(parsed.seat < 0 ? text : fmt::format("{}: {}", written_name(players_[parsed.seat]), text));
  rulings_.push_back(referee_.play(parsed));
}

std::string LadderGame::next_dice(std::uint64_t seed) const {
  Random random(seed, rulings_.size());
  const DiceKind kind = rules().hands().kind();
  std::string dice;
  for (int die = 0; die < kind.count; ++die) dice += static_cast<char>('0' + random.face(kind.sides));
  return dice;
}

void LadderGame::undo() {
  assert(!rulings_.empty());
  rulings_.pop_back();
  lines_.pop_back();
  referee_ = new_referee(header_);
  for (const Ruling& ruling : rulings_) referee_.play(ruling.move);
  players_.resize(static_cast<std::size_t>(referee_.seats()));
  // A remark on the move is kept, on a line of its own so that it does not pass to the next move.
  for (Comment& comment : header_.comments) {
    if (comment.moves_before > lines_.size()) comment = {lines_.size(), false, comment.text};
  }
}

int LadderGame::seat_for(const std::string& player, Kind kind) const {
  if (kind == Kind::end) {
    if (!player.empty()) fail("'end' calls time for the whole table, and takes no name");
    return -1;
  }
  if (player.empty()) {
    if (referee_.turn() < 0 || kind == Kind::join || kind == Kind::leave)
      fail("this move needs a name before it, as in 'NAME: MOVE'");
    return referee_.turn();
  }
  // A captain who notes only champions need not list the players first.
  const bool is_unlisted = header_.players.empty() && kind == Kind::roll && !find_name(players_, player);
  if (kind == Kind::join || is_unlisted) return seat_to_join(player);
  const int seat = seat_of(players_, player);
  if (!referee_.is_present(seat))
    fail("{} has left the table; '{}: joins' brings them back", players_[seat], written_name(players_[seat]));
  return seat;
}

int LadderGame::seat_to_join(const std::string& player) const {
  if (const auto seat = find_name(players_, player)) {
    if (referee_.is_present(*seat)) fail("{} is at the table already", players_[*seat]);
    return *seat;
  }
  check_name(player);
  if (referee_.seats() == max_seats) fail("a table seats at most {} players", max_seats);
  return referee_.seats();
}

// The referee passes over a player who must miss a turn, but a scribe may well write the skip down.
bool LadderGame::notes_missed_turn(LadderMove move) const {
  if (move.kind != Kind::skip) return false;
  for (auto ruling = rulings_.rbegin(); ruling != rulings_.rend(); ++ruling) {
    const std::vector<int>& missed = ruling->missed_turns;
    if (std::find(missed.begin(), missed.end(), move.seat) != missed.end()) return true;
    if (ruling->move.kind != Kind::skip || ruling->move.seat == move.seat) break;
  }
  return false;
}

void LadderGame::check(LadderMove move) const {
  if (move.kind == Kind::end || move.kind == Kind::join) return;
  if (move.kind == Kind::leave) {
    if (referee_.present_count() == 1) fail("the last player cannot leave; 'end' calls time");
  } else if (header_.champions_only) {
    check_champion_throw(move);
  } else if (move.seat != referee_.turn() && !notes_missed_turn(move)) {
    const std::string& next = players_[referee_.turn()];
    fail("it is {}'s turn, not {}'s; '{}: skip' passes the turn on", next, players_[move.seat],
         written_name(next));
  }
}

void LadderGame::check_champion_throw(LadderMove move) const {
  if (move.kind != Kind::roll) fail("this table notes only champion throws, and keeps no turns");
  if (rules().contends(move.roll) || rules().rank(move.roll).ends_game) return;
  fail("{} is '{}', and this table notes only throws that contend for the champion prize",
       rules().hands().dice(move.roll).text(), rules().rank(move.roll).id);
}

}  // namespace rollwise::impl
