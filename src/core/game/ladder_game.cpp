#include "core/game/ladder_game.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {
namespace {

using Kind = LadderMove::Kind;

Referee new_referee(const GameHeader& header) {
  const LadderRules& rules = header.rules.ladder();
  if (header.champions_only) {
    if (rules.champion_prize() < 0) fail("table.no-champion-prize", header.rules.name());
    if (header.seed || !header.bots.empty()) fail("table.champions-real-dice");
  } else if (header.players.empty()) {
    fail("table.needs-players");
  }
  const auto seats = std::ssize(header.players);
  if (seats > max_seats || (seats < min_seats && !header.champions_only))
    fail("table.seats", min_seats, max_seats, seats);
  return {rules, static_cast<int>(header.players.size()), rules.stock(), header.champions_only};
}

}  // namespace

LadderGame::LadderGame(GameHeader header)
    : header_(std::move(header)), players_(header_.players), referee_(new_referee(header_)) {}

Money LadderGame::cost_won(int seat) const {
  Stock won;
  for (int prize = 0; prize < rules().prize_count(); ++prize) won.push_back(referee_.won(seat, prize));
  return rules().cost_of(won);
}

void LadderGame::play(TableMove move) {
  LadderMove ruled{move.kind};
  if (move.kind == Kind::roll) ruled.roll = rules().hands().roll_of(move.faces);
  // Writing `end` under a game that has ended by itself is natural, and changes nothing.
  const bool was_called = !moves_.empty() && moves_.back().kind == Kind::end;
  if (referee_.is_over() && (move.kind != Kind::end || was_called)) fail("table.over", moves_.size());
  ruled.seat = seat_for(move.player, move.kind);
  check(ruled);

  if (ruled.seat == std::ssize(players_)) players_.push_back(move.player);
  if (ruled.seat >= 0) move.player = players_[ruled.seat];
  moves_.push_back(std::move(move));
  rulings_.push_back(referee_.play(ruled));
}

void LadderGame::settle(const LadderGame& result) {
  const std::optional<Claim>& champion = result.referee().champion();
  if (!champion) return;
  const std::string& name = result.players()[champion->seat];
  const auto seat = find_name(players_, name);
  const LadderMove move{Kind::roll, seat ? *seat : seat_to_join(name),
                        rules().hands().roll_of(result.rules().hands().dice(champion->roll).faces())};
  if (!rules().contends(move.roll)) check_champion_throw(move);
  if (!seat) players_.push_back(name);
  referee_.settle({move.seat, move.roll});
}

std::vector<int> LadderGame::next_dice() const {
  const FairDice* fair = header_.dice_with_secret();
  Random random =
      fair != nullptr ? fair->dice_of(all_throws() + 1) : Random(header_.dice_seed(), moves_.size());
  const DiceKind kind = rules().hands().kind();
  std::vector<int> faces(kind.count);
  for (int& face : faces) face = random.face(kind.sides);
  return faces;
}

int LadderGame::seat_for(const std::string& player, Kind kind) const {
  if (kind == Kind::end) {
    if (!player.empty()) fail("table.end-with-name");
    return -1;
  }
  if (player.empty()) {
    if (referee_.turn() < 0 || kind == Kind::join || kind == Kind::leave) fail("table.needs-name");
    return referee_.turn();
  }
  // A captain who notes only champions need not list the players first.
  const bool is_unlisted = header_.players.empty() && kind == Kind::roll && !find_name(players_, player);
  if (kind == Kind::join || is_unlisted) return seat_to_join(player);
  const int seat = seat_of(players_, player);
  if (!referee_.is_present(seat)) fail("table.has-left", players_[seat]);
  return seat;
}

int LadderGame::seat_to_join(const std::string& player) const {
  if (const auto seat = find_name(players_, player)) {
    if (!referee_.is_present(*seat)) return *seat;
    const auto is_alike = [&](const std::string& name) { return spelling_of(name) == spelling_of(player); };
    if (std::any_of(players_.begin(), players_.end(), is_alike)) fail("table.is-seated", players_[*seat]);
  }
  check_name(player);
  if (referee_.seats() == max_seats) fail("table.full", max_seats);
  return referee_.seats();
}

bool LadderGame::has_missed_turn(int seat) const {
  for (auto ruling = rulings_.rbegin(); ruling != rulings_.rend(); ++ruling) {
    const std::vector<int>& missed = ruling->missed_turns;
    if (std::find(missed.begin(), missed.end(), seat) != missed.end()) return true;
    if (ruling->move.kind != Kind::skip || ruling->move.seat == seat) break;
  }
  return false;
}

void LadderGame::check(LadderMove move) const {
  if (move.kind == Kind::end || move.kind == Kind::join) return;
  if (move.kind == Kind::leave) {
    if (referee_.present_count() == 1) fail("table.last-player");
  } else if (header_.champions_only) {
    check_champion_throw(move);
  } else if (move.seat != referee_.turn() && (move.kind != Kind::skip || !has_missed_turn(move.seat))) {
    // The referee passes over a player who must miss a turn, but a scribe may well write that skip down.

    fail("table.out-of-turn", players_[referee_.turn()], players_[move.seat]);
  }
}

void LadderGame::check_champion_throw(LadderMove move) const {
  if (move.kind != Kind::roll) fail("table.keeps-no-turns");
  if (rules().contends(move.roll) || rules().rank(move.roll).ends_game) return;
  fail("table.not-a-champion", rules().hands().dice(move.roll).text(), label(rules().rank(move.roll)));
}

}  // namespace rollwise::impl
