#pragma once

#include <memory>
#include <span>

#include "core/game/card_layout.hpp"
#include "core/game/ways.hpp"
#include "engine/answers.hpp"
#include "engine/session.hpp"

namespace rollwise::impl {

class Solvers;

// Fails if the move gives dice, or a turn without any, in a game where the program throws. A correction may
// give the dice that the program throws anyway.
void require_own_dice(const CardGame& game, const CardMove& move, Action action);

// Reads a typed line as the one decision that the dice in hand call for. It fails unless that is legal.
Move typed_decision(const CardGame& game, std::string_view line);

// Asks how a turn can have ended, where only its final dice or its points are noted. The turn is in place of
// `entry`, or else is the next that `player` is owed, once the `mends` are made.
struct WaysRequest {
  std::vector<Mend<CardMove>> mends;
  std::optional<int> entry;
  std::string player;          // It is empty for the player to move.
  std::optional<RollId> roll;  // Without final dice, the ways are those of any dice.
};

struct TurnWays {
  std::string player;
  std::optional<int> box;  // An entry has a box, and a new turn may take any that is open.
  std::vector<Way> ways;
};

// A card game in play.
class Match final : public Session<CardGame, CardMove> {
 public:
  Match(std::shared_ptr<Solvers> solvers, CardGame game, std::string source)
      : Session(std::move(game), std::move(source)), solvers_(std::move(solvers)) {}

  [[nodiscard]] bool is_bots_turn() const { return !is_over() && game().is_bot(game().player_to_move()); }
  // Whether a person's next move can only be to have the program throw.
  [[nodiscard]] bool awaits_throw() const;

  // The moves that a typed line stands for.
  [[nodiscard]] std::vector<CardMove> parse(std::string_view line) const;
  // Gives the mend that a typed line stands for, if it is one.
  [[nodiscard]] std::optional<Mend<CardMove>> parse_mend(std::string_view line) const;

  // Where the program throws, no dice may be given.
  Change apply(std::span<const CardMove> moves);
  [[nodiscard]] TurnWays ways(const WaysRequest& request) const;
  // Gives the number of the last throw, if the moves are a whole turn whose result depends on a throw that
  // they do not name.
  [[nodiscard]] std::optional<int> throws_in_doubt(std::span<const CardMove> moves) const;
  // One step is a box, or a throw with the keep before it.
  void advance_bots(Pace pace = Pace::until_person);

  // What hints and bots would take for the player to move. It solves nothing.
  [[nodiscard]] Outlay estimate() const;
  // Gives the request for advice on the dice in hand, or else on `coming` as the next throw. The other
  // players are its opponents if it is to win, or if the level is a champion's.
  [[nodiscard]] AdviceRequest question(bool to_win, std::optional<Level> level,
                                       std::optional<RollId> coming = std::nullopt) const;
  // Gives advice on the dice in hand. A hint to win needs an opponent, and is for the mean while no chance is
  // within the budget. With a level, that bot's move comes first. Where a turn's throws are not noted, the
  // dice are given as `unnoted`.
  [[nodiscard]] Advice hint(bool to_win = false, std::optional<Level> level = std::nullopt,
                            std::optional<InHand> unnoted = std::nullopt, bool with_reasons = false) const;
  [[nodiscard]] std::optional<Standing> standing() const;
  // Of the decisions among moves that are about to be applied: those that are mistakes, and why.
  [[nodiscard]] Warnings mistakes_in(std::span<const CardMove> moves) const;
  [[nodiscard]] Review review(const ReviewDepth& depth = {Budget::of_people()}) const;
  // Gives each full card its percentile. Without `may_wait`, only if that takes no solving.
  void place_totals(Review& review, bool may_wait) const;

 private:
  [[nodiscard]] Draft<CardMove> draft() const override;
  [[nodiscard]] CardGame played(Draft<CardMove> draft, std::vector<Message>& dropped) const override;
  void describe_difference(const CardGame& before, const CardGame& after,
                           std::vector<Message>& details) const override;
  [[nodiscard]] Change describe(const CardGame& game, const Edit<CardMove>& edit) const override;
  [[nodiscard]] std::optional<std::size_t> last_move_by_person() const override;
  [[nodiscard]] std::size_t entry_count(const CardGame& game) const override {
    std::size_t count = 0;
    const auto add = [&](const auto&) { ++count; };
    game.for_each_entry(add, add);
    return count;
  }

  std::shared_ptr<Solvers> solvers_;
};

}  // namespace rollwise::impl
