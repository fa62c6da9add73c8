#include "formats/words/ladder_words.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl {
namespace {

using Sentences = std::vector<Wording>;

Wording name_of(const Entry& entry) {
  return {entry.english, entry.chinese.empty() ? entry.english : entry.chinese};
}

Wording names_of(const auto& entries, const std::vector<int>& indexes, std::string_view conjunction) {
  std::vector<std::string> english;
  std::string chinese;
  for (const int index : indexes) {
    english.push_back(entries[index].english);
    if (!chinese.empty()) chinese += conjunction == "or" ? "或" : "、";
    chinese += name_of(entries[index]).chinese;
  }
  return {listed(english, conjunction), chinese};
}

// Fills each language's sentence with that language's parts.
void add(Sentences& sentences, std::string_view english, std::string_view chinese, const auto&... parts) {
  sentences.push_back({fmt::format(fmt::runtime(english), parts.english...),
                       fmt::format(fmt::runtime(chinese), parts.chinese...)});
}

void describe_prizes(Sentences& sentences, const LadderRules& rules) {
  std::vector<int> ordinary;
  std::vector<int> stolen;
  std::vector<int> unreachable;
  for (int prize = 0; prize < rules.prize_count(); ++prize) {
    if (prize == rules.champion_prize()) continue;
    (rules.can_run_out(prize) ? ordinary : unreachable).push_back(prize);
    if (rules.prizes()[prize].stolen_when_gone) stolen.push_back(prize);
  }
  if (!ordinary.empty()) {
    add(sentences,
        "An ordinary prize is taken at once while its stock lasts; no lower prize stands in for it.",
        "普通奖当场领取，领完为止，不改领更低的奖。");
  }
  if (!stolen.empty()) {
    add(sentences, "When {} has run out, a roll that wins it takes one from its latest winner.",
        "{}领完后再博到的，从最近的得主手中追一份。", names_of(rules.prizes(), stolen, "or"));
  }
  if (!unreachable.empty()) {
    add(sentences, "No roll wins {}, so the game does not wait for it.",
        "没有点数能博到{}，游戏不必等它领完。", names_of(rules.prizes(), unreachable, "or"));
  }
}

void describe_rank(Sentences& sentences, const LadderRules& rules, const Rank& rank) {
  if (!rank.also.empty()) {
    add(sentences, "{} also wins the prize for {} if its spare dice show that.",
        "{}的余骰若成{}，可兼得该奖。", name_of(rank), names_of(rules.ranks(), rank.also, "or"));
  }
  const int ordinary = rules.prize_count() - (rules.champion_prize() < 0 ? 0 : 1);
  if (ordinary > 1 && std::ssize(rank.sweeps) == ordinary) {
    add(sentences, "{} takes every ordinary prize that is left.", "{}通吃剩余的普通奖。", name_of(rank));
  } else if (!rank.sweeps.empty()) {
    add(sentences, "{} also takes every unclaimed {} prize, and keeps them if beaten.",
        "{}兼得剩余的全部{}，被超过也不退还。", name_of(rank), names_of(rules.prizes(), rank.sweeps, "and"));
  }
  if (rank.ends_game) add(sentences, "{} ends the game at once.", "博出{}，游戏立即结束。", name_of(rank));
}

void describe_champion(Sentences& sentences, const LadderRules& rules) {
  if (rules.champion_prize() < 0) return;
  add(sentences, "The best roll holds the {} prize until the end. In an exact tie the first holder keeps it.",
      "{}由最大者暂得，结束时颁发；完全相同时先得者保留。", name_of(rules.prizes()[rules.champion_prize()]));
  if (rules.customs().latest_stands) {
    add(sentences,
        "A player's latest champion roll stands, even if lower, so the title can pass back to another.",
        "同一人再次博中，以最后一次为准，即使更小，头衔也可能因此易主。");
  } else {
    add(sentences, "A player's best champion roll stands.", "同一人多次博中，以最大的一次为准。");
  }
}

void describe_regular_end(Sentences& sentences, const LadderRules& rules) {
  const Customs& customs = rules.customs();
  Wording when{"When the ordinary prizes are gone", "普通奖领完后"};
  bool waits = customs.rounds > 0;
  if (waits)
    when = {"After " + counted(customs.rounds, "round"), fmt::format("博满 {} 轮后", customs.rounds)};
  for (int prize = 0; prize < rules.prize_count(); ++prize) waits = waits || rules.can_run_out(prize);

  if (customs.closing == Closing::one_more_lap) {
    add(sentences, "{}, everyone throws once more, and the game ends.", "{}，每人再博一次，游戏结束。", when);
  } else if (customs.closing == Closing::finish_round && waits) {
    add(sentences, "{}, the round is finished, and the game ends.", "{}，博完本轮，游戏结束。", when);
  } else if (waits) {
    add(sentences, "{}, the game ends.", "{}，游戏结束。", when);
  }
}

void describe_late_champion(Sentences& sentences, const LadderRules& rules) {
  if (rules.champion_prize() < 0) return;
  const Wording prize = name_of(rules.prizes()[rules.champion_prize()]);
  if (rules.customs().challenge_lap) {
    add(sentences,
        "While nobody holds the {} prize, play goes on until someone does; then every other player "
        "throws once more.",
        "若无人博得{}，继续博到有人博中，其余每人再博一次。", prize);
  } else if (rules.customs().throw_for_champion) {
    add(sentences, "If nobody holds the {} prize by then, play goes on until someone does.",
        "届时若无人博得{}，继续博到有人博中为止。", prize);
  } else {
    add(sentences, "If nobody holds the {} prize by then, it stays vacant.", "届时若无人博得{}，该奖空缺。",
        prize);
  }
}

Wording describe(TieBreak tie_break, bool one_spare_die) {
  if (tie_break == TieBreak::face) return {"higher face", "比主骰点数"};
  if (one_spare_die) return {"higher spare die", "比余骰点数"};
  if (tie_break == TieBreak::spare_sum) return {"higher sum of the spare dice", "比余骰之和"};
  return {"higher single spare die, then the next", "比余骰中最大的一颗，再比下一颗"};
}

std::string tie_break_reason(const LadderRules& rules, TieBreak tie_break, RollId better, RollId worse) {
  if (tie_break == TieBreak::face) {
    const Dice high = rules.matched(better);
    const Dice low = rules.matched(worse);
    if (high.common_face() == 0 || low.common_face() == 0 || high.size() != low.size())
      return fmt::format("the dice {} beat {}", high.text(" "), low.text(" "));
    return fmt::format("the face {} beats {}", high.common_face(), low.common_face());
  }
  const Dice high = rules.spare(better);
  const Dice low = rules.spare(worse);
  if (high.size() == 1) return fmt::format("the spare die {} beats {}", high.text(), low.text());
  if (tie_break == TieBreak::spare_sum)
    return fmt::format("the spare dice add up to {} against {}", high.sum(), low.sum());
  return fmt::format("the spare dice {} beat {}, highest die first", high.text(" "), low.text(" "));
}

}  // namespace

std::vector<Wording> describe_customs(const LadderRules& rules) {
  Sentences sentences;
  const int dice = rules.hands().kind().count;
  add(sentences, "Players take turns to throw {} once. The first line that matches is the roll's rank.",
      "按座次轮流，每人一次掷 {} 颗骰子，自上而下取第一个符合的名次。",
      Wording{counted(dice, "die", "dice"), std::to_string(dice)});
  describe_prizes(sentences, rules);
  describe_champion(sentences, rules);
  for (const Rank& rank : rules.ranks()) describe_rank(sentences, rules, rank);
  if (rules.customs().out_misses_turn) {
    add(sentences, "If a die leaves the bowl, the throw is void and the player also misses their next turn.",
        "骰子跳出碗外，本次作废，并停博一轮。");
  } else {
    add(sentences, "If a die leaves the bowl, the throw is void and the turn passes.",
        "骰子跳出碗外，本次作废，轮到下一位。");
  }
  describe_regular_end(sentences, rules);
  describe_late_champion(sentences, rules);
  return sentences;
}

Wording describe_tie_breaks(const LadderRules& rules, int rank) {
  bool one_spare_die = true;
  for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
    if (rules.rank_of(roll) == rank && rules.spare(roll).size() != 1) one_spare_die = false;
  }
  Wording all;
  for (const TieBreak tie_break : rules.ranks()[rank].tie_breaks) {
    const Wording step = describe(tie_break, one_spare_die);
    all.english += (all.english.empty() ? "" : ", then ") + step.english;
    all.chinese += (all.chinese.empty() ? "" : "，再") + step.chinese;
  }
  return all;
}

std::string both_names(const Entry& entry) {
  return entry.chinese.empty() ? entry.english : fmt::format("{} ({})", entry.english, entry.chinese);
}

std::string laid_out(const LadderRules& rules, RollId roll) {
  std::string text;
  for (const int face : largest_set_first(rules.matched(roll))) text += static_cast<char>('0' + face);
  const std::string spare = rules.spare(roll).text();
  return text.append(spare.rbegin(), spare.rend());
}

std::vector<int> largest_set_first(Dice dice) {
  std::vector<int> faces = dice.faces();
  std::stable_sort(faces.begin(), faces.end(), [&](int a, int b) { return dice.count(a) > dice.count(b); });
  return faces;
}

std::string comparison_reason(const LadderRules& rules, RollId first, RollId second) {
  const Comparison comparison = rules.compare(first, second);
  if (comparison.order < 0) std::swap(first, second);
  const std::string rank = both_names(rules.rank(first));
  if (comparison.order == 0) return fmt::format("both are {}, and no tie-break parts them", rank);
  if (!comparison.tie_break) return fmt::format("{} ranks above {}", rank, both_names(rules.rank(second)));
  return fmt::format("both are {}, and {}", rank,
                     tie_break_reason(rules, *comparison.tie_break, first, second));
}

std::string plain_amount(Money amount) {
  return amount % 100 == 0 ? std::to_string(amount / 100)
                           : fmt::format("{}.{:02}", amount / 100, amount % 100);
}

std::string priced(Money amount, const std::string& currency) {
  const std::string digits =
      grouped(amount / 100) + (amount % 100 == 0 ? "" : fmt::format(".{:02}", amount % 100));
  // A sign stands before the number, and a word after it.
  char32_t last = 0;
  for (std::string_view rest = currency; !rest.empty();) last = take_character(rest);
  return is_letter(last) ? fmt::format("{} {}", digits, currency) : currency + digits;
}

}  // namespace rollwise::impl
