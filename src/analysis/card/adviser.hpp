#pragma once

#include <optional>
#include <vector>

#include "analysis/coach/reason.hpp"
#include "core/game/card_game.hpp"
#include "solve/advice.hpp"

namespace rollwise::impl {

// Asks which move to make. Every front end reads its own form of the question into this one.
struct AdviceRequest {
  // The request starts on an empty card, with all of the turn's rerolls to come.
  explicit AdviceRequest(const CardRules& rules)
      : position{rules.empty_card()}, in_hand(rules.first_throw(position.state, 0)) {}
  // It asks about the dice in hand in a game, which must be in its decision phase.
  AdviceRequest(const CardGame& game, bool against_others);

  Position position;
  InHand in_hand;
  std::optional<int> rolls_left_given;  // Without them, a change of card gives the first throw of its turn.
  std::optional<int> target;
  std::vector<Position> opponents;  // They stand in the order in which they play next.
  bool to_win = false;              // The request then fails without an opponent.
  std::optional<Basis> basis;       // Without one, the chances are as exact as the budget allows.
  std::optional<Level> level;       // The move of such a bot then comes first.
  std::optional<Random>
      whims;  // A weak bot draws its errors from these. Outside a game they follow from the card.
  bool wants_reasons = false;
  bool why = false;  // The options then have their prospects too, however long the bonus takes.
};

// What a request may ask to know of an option.
struct Insight {
  std::optional<Prospect> prospect;
  // This sets the best option against this one, or for the best itself, against its nearest rival.
  std::optional<Reason> reason;
};

// Answers with every legal move, the best or the bot's first.
struct Advice {
  RuleSet rules;
  Question question;  // Its goal is the mean while no chance of winning is within the budget.
  std::vector<Option> options;
  std::optional<Level> level;
  std::vector<Insight> insights;  // There is one for each option, if the request asked.
  double error = 0;               // As `Valuation::error`, of the points.
};

Advice advise(Solver& solver, const AdviceRequest& request);

// Gives the move of a bot at the level.
Move bot_move(Solver& solver, const AdviceRequest& request, Level level);

}  // namespace rollwise::impl
