#include "core/game/fair_play.hpp"

#include <algorithm>

#include "platform/sha256.hpp"

namespace rollwise::impl {
namespace {

// A throw, with all that its player had settled before it.
struct MadeThrow {
  int seat = 0;
  RollId roll = 0;
  Dice kept;
  CardState card;
  std::optional<int> announced;

  friend bool operator==(const MadeThrow&, const MadeThrow&) = default;
};

std::vector<MadeThrow> throws_in(const CardGame& game) {
  std::vector<MadeThrow> throws;
  for (const Turn& turn : game.turns()) {
    for (std::size_t index = 0; index < turn.rolls.size(); ++index) {
      throws.push_back({turn.player, turn.rolls[index], index == 0 ? Dice() : turn.keeps[index - 1],
                        turn.before, index == 0 ? std::nullopt : turn.announced});
    }
  }
  return throws;
}

std::vector<MadeThrow> throws_in(const LadderGame& game) {
  std::vector<MadeThrow> throws;
  for (const Ruling& ruling : game.rulings()) {
    if (ruling.move.is_throw()) throws.push_back({ruling.move.seat, ruling.move.roll});
  }
  return throws;
}

// A turn by its points alone has no throw to check, so a server never plays one.
bool has_turn_without_dice(const CardGame& game) {
  return std::any_of(game.turns().begin(), game.turns().end(),
                     [](const Turn& turn) { return turn.rolls.empty(); });
}

bool has_turn_without_dice(const LadderGame& /*game*/) {
  return false;
}

}  // namespace

template <class Game>
std::optional<DiceCheck> check_dice(const Game& game) {
  using Verdict = DiceCheck::Verdict;
  const std::optional<FairDice>& fair = game.header().fair_dice;
  if (!fair) return std::nullopt;
  if (!fair->is_revealed) return DiceCheck{Verdict::sealed, Message("fair.sealed")};
  if (hex_of(sha256(fair->secret)) != fair->seal.text)
    return DiceCheck{Verdict::unfair, Message("fair.other-secret")};
  if (has_turn_without_dice(game)) return DiceCheck{Verdict::unfair, Message("fair.no-dice")};
  const Hands& hands = game.header().rules.hands();
  const std::vector<MadeThrow> throws = throws_in(game);
  const int first = fair->seal.first_throw;
  for (int number = first; number <= std::ssize(throws); ++number) {
    const MadeThrow& made = throws[number - 1];
    const Dice due = fair->dice_of(number).roll(hands.kind(), made.kept);
    if (const Dice shown = hands.dice(made.roll); due != shown)
      return DiceCheck{Verdict::unfair, Message("fair.other-dice", number, shown.text(), due.text())};
  }
  const auto checked = std::max<std::ptrdiff_t>(std::ssize(throws) - first + 1, 0);
  return DiceCheck{Verdict::fair, Message("fair.checked", checked, fair->values.size(),
                                          first > 1 ? Message("fair.earlier", first - 1) : Message())};
}

template <class Game>
bool keeps_dice_fair(const Game& before, const Game& after) {
  if (!before.header().fair_dice) return true;
  if (before.is_over() && !after.is_over()) return false;
  const std::vector<MadeThrow> old = throws_in(before);
  std::vector<MadeThrow> now = throws_in(after);
  const std::vector<std::string>& old_names = before.names();
  const std::vector<std::string>& names = after.names();
  for (MadeThrow& made : now) made.seat = former_seat(old_names, names, made.seat).value_or(-1);
  // Ending a game drops the turn in play, and no throw comes after that.
  const bool may_drop = after.is_over() && !before.is_over();
  return (may_drop ? now.size() <= old.size() : now.size() == old.size()) &&
         std::equal(now.begin(), now.end(), old.begin());
}

template std::optional<DiceCheck> check_dice(const CardGame&);
template std::optional<DiceCheck> check_dice(const LadderGame&);
template bool keeps_dice_fair(const CardGame&, const CardGame&);
template bool keeps_dice_fair(const LadderGame&, const LadderGame&);

}  // namespace rollwise::impl
