#include "formats/words/coach_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/words/card_words.hpp"
#include "platform/sorting.hpp"
#include "solve/turn/keep_values.hpp"

namespace rollwise::impl {
namespace {

using Digits = std::array<std::string, 2>;
using Texts = std::array<Message, 2>;

Texts as_figures(const Digits& digits) {
  return {Message("list.figures", digits[0]), Message("list.figures", digits[1])};
}

// Writes two numbers with the fewest decimals, up to `most`, that tell them apart.
Digits told_apart(double first, double second, int most) {
  Digits texts;
  for (int decimals = 0; decimals <= most && texts[0] == texts[1]; ++decimals)
    texts = {fmt::format("{:.{}f}", first, decimals), fmt::format("{:.{}f}", second, decimals)};
  return texts;
}

// Does so for two chances, as percentages. One that is not quite 0 or 1 is never shown as either.
Texts percents(double first, double second) {
  Digits texts = told_apart(100 * first, 100 * second, 4);
  for (std::size_t side = 0; const double chance : {first, second}) {
    std::string& text = texts[side++];
    if (text == "0" && chance > tie_tolerance) text = "<1";
    if (text == "100" && chance < 1 - tie_tolerance) text = ">99";
    text += '%';
  }
  return as_figures(texts);
}

// Words a move as something that is done, such as "keeping 666".
Message doing(const CardRules& rules, const Move& move, bool opens_sentence = false) {
  if (move.announce) {
    return Message(opens_sentence ? "reason.opening-announce" : "reason.announce",
                   rules.rows()[rules.row_of(*move.announce)].names, doing(rules, {.keep = move.keep}));
  }
  if (!move.keep) {
    return Message(opens_sentence ? "reason.opening-fill" : "reason.fill", move.fill.points + move.fill.extra,
                   rules.boxes()[move.fill.box].names);
  }
  if (move.keep->size() == 0) return Message(opens_sentence ? "reason.opening-reroll" : "reason.reroll");
  return Message(opens_sentence ? "reason.opening-keep" : "reason.keep", move.keep->text());
}

class ReasonWords {
 public:
  ReasonWords(const CardRules& rules, const Reason& reason)
      : rules_(rules),
        reason_(reason),
        opening_(doing(rules, reason.better.move, true)),
        better_(doing(rules, reason.better.move)),
        worse_(doing(rules, reason.worse.move)) {}

  [[nodiscard]] Message whole() const {
    if (reason_.cause == Reason::Cause::near_tie) return near_tie();
    if (reason_.cause == Reason::Cause::goal && reason_.stakes) return for_goal(*reason_.stakes);
    const Message cause = main_cause();
    for (const Move& move : {reason_.better.move, reason_.worse.move}) {
      if (move.keep || rules_.weight(move.fill.box) > 0 || reason_.cause == Reason::Cause::spread) continue;
      const Message pays("reason.only-spread", rules_.rows()[rules_.row_of(move.fill.box)].names,
                         describe_spread(rules_));
      return Message("reason.both", Message("reason.both", cause, pays), sum());
    }
    return Message("reason.both", cause, sum());
  }

 private:
  [[nodiscard]] Message near_tie() const {
    if (reason_.gap() < tie_tolerance) return Message("reason.tie", opening_, worse_);
    if (reason_.gap() < reason_.error) return Message("reason.too-close", opening_, worse_);
    return Message("reason.near-tie", better_, worse_, std::max(reason_.gap(), 0.01));
  }

  [[nodiscard]] Message for_goal(const Stakes& stakes) const {
    const auto [high, low] = stakes.chances;
    const Texts chances = percents(high, low);
    const Message odds(stakes.target ? "reason.reaches" : "reason.wins", better_, chances[0], worse_,
                       chances[1], stakes.target.value_or(0));
    const bool gives_up = reason_.gap() <= -near_tie_loss;
    // A gain is small or large beside what there is to win, or to lose.
    constexpr double least_share = 0.01;
    constexpr double least_shown = 1e-5;
    if (high - low < std::max(least_shown, least_share * std::min(high, 1 - low))) {
      const Message tie(high - low < least_shown ? "reason.goal-sliver" : "reason.goal-near-tie", odds,
                        better_, worse_);
      return gives_up ? Message("reason.both", tie, Message("reason.costs", -reason_.gap())) : tie;
    }
    if (!gives_up) return Message("reason.goal-decides", odds);
    const char* behind = stakes.target ? "reason.wilder-for-target" : "reason.wilder";
    const char* ahead = stakes.target ? "reason.safer-for-target" : "reason.safer";
    // Stopping can be the gamble, by the boxes that it leaves, but nobody would call it wilder than a throw.
    const int throws_more =
        int{reason_.better.move.keep.has_value()} - int{reason_.worse.move.keep.has_value()};
    const char* code = stakes.is_behind ? behind : ahead;
    if (throws_more == (stakes.is_behind ? -1 : 1)) code = "reason.by-score";
    return Message("reason.both", Message(code, odds), Message("reason.gives-up", -reason_.gap()));
  }

  [[nodiscard]] Message main_cause() const {
    if (reason_.cause == Reason::Cause::now) return points_now();
    if (reason_.cause == Reason::Cause::bonus) return bonus();
    if (reason_.cause == Reason::Cause::spread)
      return Message("reason.spread", opening_, worse_, describe_spread(rules_));
    if (reason_.cause == Reason::Cause::box) return saved_box();
    if (reason_.cause == Reason::Cause::unlocks) return unlocking();
    return Message(reason_.cause == Reason::Cause::throws ? "reason.throws" : "reason.later", opening_,
                   worse_);
  }

  [[nodiscard]] Message unlocking() const {
    const std::vector<Box>& boxes = rules_.boxes();
    const Names& box = boxes[reason_.box].names;
    const auto waiting = std::find_if(boxes.begin(), boxes.end(),
                                      [&](const Box& other) { return other.needs == reason_.box; });
    const Message rule = waiting == boxes.end() ? Message("reason.pays-extras", box, rules_.joker().extra)
                                                : Message("reason.is-needed", box, waiting->names);
    if (!reason_.better.move.keep) return Message("reason.unlocks-now", rule, better_);
    const double otherwise = reason_.worse.aim_at(reason_.box).scored;
    const Texts chances = percents(reason_.better.aim_at(reason_.box).scored, otherwise);
    return Message(otherwise == 0 ? "reason.only-unlocks" : "reason.unlocks", rule, better_, chances[0],
                   worse_, chances[1]);
  }

  // Gives the box that brings the most of this turn's lead, and a second if it brings nearly as much.
  [[nodiscard]] std::vector<Aim> leading_aims() const {
    const auto lead = [&](const Aim& aim) {
      return rules_.weight(aim.box) * (aim.yield() - reason_.worse.aim_at(aim.box).yield());
    };
    std::vector<Aim> leading = reason_.better.aims;
    sort_by_key(leading, [&](const Aim& aim) { return -lead(aim); });
    leading.resize(leading.size() > 1 && lead(leading[1]) >= lead(leading[0]) / 2 ? 2 : 1);
    return leading;
  }

  [[nodiscard]] Message points_now() const {
    const Prospect& better = reason_.better;
    const Prospect& worse = reason_.worse;
    if (!better.move.keep && !worse.move.keep) return Message("reason.more-points", opening_, worse_);
    const Texts points = as_figures(told_apart(better.now, worse.now, 1));
    if (!better.move.keep) return Message("reason.sure-points", opening_, worse_, points[1]);
    std::vector<Names> box;
    double made = 0;
    double made_otherwise = 0;
    for (const Aim& aim : leading_aims()) {
      box.push_back(rules_.boxes()[aim.box].names);
      made += aim.scored;
      made_otherwise += worse.aim_at(aim.box).scored;
    }
    const Texts chances = percents(made, made_otherwise);
    // Boxes are the story only if the better move fills them clearly more often. Against points in hand, a
    // long shot is not the story either.
    constexpr double least_ratio = 1.25;
    constexpr double long_shot = 0.1;
    if (made < least_ratio * made_otherwise || (made < long_shot && !worse.move.keep))
      return Message(worse.move.keep ? "reason.mean-points" : "reason.mean-over-sure", opening_, points[0],
                     worse_, points[1]);
    if (!worse.move.keep)
      return Message("reason.aim-over-sure", opening_, points[0], worse_, box, chances[0]);
    return Message(made_otherwise == 0 ? "reason.only-aim" : "reason.aim", opening_, box, chances[0], worse_,
                   chances[1]);
  }

  [[nodiscard]] Message bonus() const {
    const Prospect& better = reason_.better;
    const Prospect& worse = reason_.worse;
    if (!better.bonus_chance) return Message("reason.toward-bonus", opening_, worse_);
    if (!rules_.bonus().steps.empty()) {
      const Texts points = as_figures(told_apart(better.bonus, worse.bonus, 1));
      return Message("reason.bonus-points", opening_, points[0], worse_, points[1]);
    }
    const double high = better.bonus_chance.value_or(0);
    const double low = worse.bonus_chance.value_or(0);
    const Texts chances = percents(high, low);
    const char* code = high > 1 - tie_tolerance ? "reason.bonus-sure" : "reason.bonus";
    return Message(code, opening_, chances[0],
                   Message(low == 0 ? "reason.bonus-lost" : "reason.bonus-left", worse_, chances[1]));
  }

  [[nodiscard]] Message saved_box() const {
    const double used = reason_.worse.aim_at(reason_.box).chance;
    const double used_by_better = reason_.better.aim_at(reason_.box).chance;
    const Names& box = rules_.boxes()[reason_.box].names;
    const Move& better = reason_.better.move;
    const Move& worse = reason_.worse.move;
    if (!better.keep && !worse.keep && rules_.own_gain(better.fill) == rules_.own_gain(worse.fill))
      return Message("reason.better-box", box, rules_.boxes()[better.fill.box].names, better_);
    const Texts chances = percents(used, used_by_better);
    if (used_by_better > 0 && used < 1 - tie_tolerance)
      return Message("reason.box-more-often", box, worse_, chances[0], better_, chances[1]);
    const Message use(used < 1 - tie_tolerance ? "reason.may-use" : "reason.uses", worse_, chances[0]);
    if (used_by_better == 0) return Message("reason.box", opening_, box, use);
    return Message("reason.box-mostly", opening_, box, use, percents(1 - used_by_better, -1)[0]);
  }

  // Gives the gap and its parts, the largest first. The part that was rounded the furthest is rounded the
  // other way if need be, so that what is shown adds up.
  [[nodiscard]] Message sum() const {
    struct Part {
      const char* code;
      double tenths;
      double shown = std::round(tenths);
    };
    std::array<Part, 3> parts{{{"reason.part-now", 10 * reason_.now()},
                               {"reason.part-bonus", 10 * reason_.bonus()},
                               {"reason.part-later", 10 * reason_.later()}}};
    sort_by_key(parts, [](const Part& part) { return -part.tenths; });
    const double gap = std::round(10 * reason_.gap());
    const double missing = gap - parts[0].shown - parts[1].shown - parts[2].shown;
    std::max_element(parts.begin(), parts.end(), [&](const Part& a, const Part& b) {
      return missing * (a.tenths - a.shown) < missing * (b.tenths - b.shown);
    })->shown += missing;
    std::vector<Message> named;
    for (const Part& part : parts) {
      if (part.shown != 0) named.emplace_back(part.code, part.shown / 10);
    }
    const Message points(reason_.error > 0 ? "reason.about-points" : "reason.points", gap / 10);
    return Message(named.size() > 1 ? "reason.sum" : "reason.gap", better_, points, named);
  }

  const CardRules& rules_;
  const Reason& reason_;
  Message opening_;  // This is the better move at the start of a sentence.
  Message better_;
  Message worse_;
};

}  // namespace

Message describe(const CardRules& rules, const Reason& reason) {
  return ReasonWords(rules, reason).whole();
}

Message describe(const Grade& grade, const std::string& player) {
  const auto level = grade.level();
  return level ? Message("grade." + std::string(name_of(*level)), player) : Message();
}

Message describe_losses(const Grade& grade) {
  if (grade.choices == 0) return {};
  const auto [beginner, casual, strong] = grade.lost_by_bots;
  const double choices = grade.choices;
  return Message("grade.losses", grade.lost / choices, grade.choices, strong / choices, casual / choices,
                 beginner / choices);
}

Message luck_against_skill(const Account& account) {
  if (!account.errors) return {};
  const std::int64_t errors = std::lround(*account.errors);
  if (!account.luck) return Message("grade.luck-unknown", errors);
  const std::int64_t luck = std::lround(*account.luck);
  const Message dice(luck < 0 ? "grade.unlucky" : "grade.lucky", std::abs(luck));
  if (errors == 0) return Message("grade.flawless", dice);
  if (2 * errors > 3 * std::abs(luck)) return Message("grade.skill-decided", dice, errors);
  return Message(2 * std::abs(luck) > 3 * errors ? "grade.luck-decided" : "grade.both-decided", dice, errors);
}

Message skill_against_luck(double skill, const Distribution& scores) {
  const double luck = scores.standard_deviation();
  // Luck evens out with the square root of the number of games.
  const double games = skill < near_tie_loss ? 0 : std::ceil(luck * luck / (skill * skill));
  const char* verdict = games > 1 ? "grade.skill-takes" : "grade.skill-leads";
  return Message("grade.skill", skill, luck,
                 Message(games == 0 ? "grade.no-skill" : verdict, static_cast<std::int64_t>(games)));
}

std::string_view habit_id(const Habit& habit) {
  constexpr std::array ids{"neglects-bonus", "chases-bonus", "stops-early", "throws-on",
                           "spends-box",     "hoards-box",   "chases-box"};
  return ids[static_cast<std::size_t>(habit.kind)];
}

Message describe(const CardRules& rules, const Habit& habit) {
  const std::string code = "habit." + std::string(habit_id(habit));
  return habit.box < 0 ? Message(code) : Message(code, rules.boxes()[habit.box].names);
}

}  // namespace rollwise::impl
