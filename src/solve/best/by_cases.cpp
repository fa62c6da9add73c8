#include "solve/best/by_cases.hpp"

#include <algorithm>

namespace rollwise::impl {
namespace {

// By then, playing the rounds in order would have been as quick.
constexpr std::size_t most_cases = 64;
// Enough to fill the lanes, in little memory.
constexpr std::size_t most_searches = 64;

constexpr RoundSet rounds_before(int round) {
  return (RoundSet{1} << round) - 1;
}

}  // namespace

CaseSolver::CaseSolver(const CardRules& rules, LaneSolver& lanes)
    : rules_(rules), lanes_(lanes), may_score_(rules.hands().roll_count()) {
  any_card_.rounds.fill(rounds_before(rules.box_count()));
  const KnownCard anything{.scored = rules.watched_boxes()};
  for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
    for (BoxSet left = rules.watched_boxes(); left != 0; left &= left - 1) {
      const int box = std::countr_zero(left);
      if (anything.most_points(rules, roll, box) > 0) may_score_[roll] |= box_bit(box);
    }
  }
}

RoundSet CaseSolver::dependent_rounds(Game game) const {
  RoundSet rounds = 0;
  for (std::size_t round = 0; round < game.size(); ++round)
    rounds |= RoundSet{rules_.depends_on_card(game[round])} << round;
  return rounds;
}

RoundSet CaseSolver::scoring_rounds(Game game, int box) const {
  RoundSet rounds = 0;
  for (std::size_t round = 0; round < game.size(); ++round)
    rounds |= RoundSet{has_box(may_score_[game[round]], box)} << round;
  return rounds;
}

KnownCard CaseSolver::known_at(Game game, const Case& within, int round) const {
  const RoundSet before = rounds_before(round);
  KnownCard known;
  for (int box = 0; box < rules_.box_count(); ++box) {
    known.open |= BoxSet{(within.rounds[box] & before) == 0} << box;
    known.filled |= BoxSet{(within.rounds[box] & ~before) == 0} << box;
  }
  for (BoxSet left = rules_.watched_boxes(); left != 0; left &= left - 1) {
    const int box = std::countr_zero(left);
    known.scored |= BoxSet{(within.rounds[box] & before & scoring_rounds(game, box)) != 0} << box;
  }
  return known;
}

// Amends the game at `place` in the lanes' input to be this case. Returns the extras.
int CaseSolver::credit(Game game, const Case& within, std::uint32_t place) {
  const auto amend = [&](int round, int box, int points) {
    amendments_.push_back({place, static_cast<std::uint8_t>(round), static_cast<std::uint8_t>(box),
                           static_cast<std::int16_t>(points)});
  };
  int extras = 0;
  for (RoundSet left = dependent_rounds(game); left != 0; left &= left - 1) {
    const int round = std::countr_zero(left);
    const KnownCard known = known_at(game, within, round);
    extras += known.most_extra(rules_, game[round]);
    for (int box = 0; box < rules_.box_count(); ++box)
      amend(round, box, known.most_points(rules_, game[round], box).value_or(Amendment::barred));
  }
  for (int box = 0; box < rules_.box_count(); ++box) {
    for (RoundSet left = any_card_.rounds[box] & ~within.rounds[box]; left != 0; left &= left - 1)
      amend(std::countr_zero(left), box, Amendment::barred);
  }
  return extras;
}

void CaseSolver::adopt(Case& within, const FilledCard& card) const {
  within.card = card;
  within.card.total += within.extras;
  if (card.bonus == LaneSolver::unsolved) return;
  within.card.bonus += within.extras;
  within.upper_rounds = 0;
  for (BoxSet left = rules_.upper_boxes(); left != 0; left &= left - 1)
    within.upper_rounds |= RoundSet{1} << card.round[std::countr_zero(left)];
}

// Nothing if the case's card can be played as credited.
std::optional<CaseSolver::Split> CaseSolver::find_split(Game game, const Case& best) const {
  const FilledCard& card = best.card;
  for (RoundSet left = dependent_rounds(game); left != 0; left &= left - 1) {
    const int round = std::countr_zero(left);
    ColumnState state;
    int taken = 0;
    for (int box = 0; box < rules_.box_count(); ++box) {
      state.open |= BoxSet{card.round[box] >= round} << box;
      state.scored |= BoxSet{card.points[box] > 0} << box;
      taken = card.round[box] == round ? box : taken;
    }
    state.scored &= rules_.watched_boxes() & ~state.open;
    const auto gain = [&](const KnownCard& known) {
      const auto points = known.most_points(rules_, game[round], taken);
      return points ? *points + known.most_extra(rules_, game[round]) : Amendment::barred;
    };
    KnownCard known = known_at(game, best, round);
    const int credited = card.points[taken] + known.most_extra(rules_, game[round]);
    if (gain({state.open, ~state.open, state.scored}) == credited) continue;
    // Knowing every box lowers the gain, so one of them is the first to.
    int box = 0;
    for (known.learn(state, box); gain(known) == credited; known.learn(state, box)) ++box;
    const RoundSet before = rounds_before(round);
    const bool was_unsure_of_score = has_box(rules_.watched_boxes() & ~state.open & ~state.scored, box);
    return Split{box, was_unsure_of_score ? before & ~scoring_rounds(game, box) : before};
  }
  return std::nullopt;
}

// Gives the game its answer, or else splits its best case and returns true.
bool CaseSolver::advance(Search& search) const {
  std::vector<Case>& cases = search.cases;
  std::iter_swap(std::min_element(cases.begin(), cases.end(), is_better), cases.end() - 1);
  const Case best = cases.back();
  *search.answer = best.card;
  if (best.card.bonus == LaneSolver::unsolved) return false;
  const auto split = find_split(search.game, best);
  if (!split) return false;
  search.answer->bonus = LaneSolver::unsolved;
  const RoundSet whole = best.rounds[split->box];
  const RoundSet half = whole & split->rounds;
  if (half == 0 || half == whole || cases.size() == most_cases) return false;
  cases.back().rounds[split->box] = half;
  cases.emplace_back(best).rounds[split->box] = whole ^ half;
  return true;
}

void CaseSolver::solve_new_cases() {
  rolls_.clear();
  amendments_.clear();
  std::uint32_t place = 0;
  for (Search& search : searches_) {
    for (Case& within : std::span(search.cases).last(2)) {
      rolls_.insert(rolls_.end(), search.game.begin(), search.game.end());
      within.extras = credit(search.game, within, place++);
    }
  }
  cards_.resize(place);
  lanes_.solve(rolls_, amendments_, cards_, Detail::whole_card);
  place = 0;
  for (Search& search : searches_) {
    for (Case& within : std::span(search.cases).last(2)) adopt(within, cards_[place++]);
  }
  std::size_t kept = 0;
  for (Search& search : searches_) {
    if (advance(search)) std::swap(searches_[kept++], search);
  }
  searches_.resize(kept);
}

void CaseSolver::solve(std::span<const RollId> rolls, std::span<FilledCard> cards) {
  const std::size_t rounds = rules_.boxes().size();
  std::vector<std::pair<std::uint32_t, int>> extras_by_game;
  amendments_.clear();
  for (std::uint32_t index = 0; index < cards.size(); ++index) {
    const Game game = rolls.subspan(index * rounds, rounds);
    if (dependent_rounds(game) != 0) extras_by_game.emplace_back(index, credit(game, any_card_, index));
  }
  lanes_.solve(rolls, amendments_, cards, Detail::whole_card);

  Search next;
  for (const auto& [index, extras] : extras_by_game) {
    next.game = rolls.subspan(index * rounds, rounds);
    next.answer = &cards[index];
    next.cases.assign(1, any_card_);
    next.cases[0].extras = extras;
    adopt(next.cases[0], cards[index]);
    if (advance(next)) searches_.push_back(next);
    while (searches_.size() == most_searches) solve_new_cases();
  }
  while (!searches_.empty()) solve_new_cases();
}

}  // namespace rollwise::impl
