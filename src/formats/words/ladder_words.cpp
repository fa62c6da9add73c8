#include "formats/words/ladder_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "platform/sorting.hpp"
#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl {
namespace {

using Sentences = std::vector<Message>;

std::vector<Names> names_of(const auto& entries, const std::vector<int>& indexes) {
  std::vector<Names> names;
  names.reserve(indexes.size());
  for (const int index : indexes) names.push_back(entries[index].names);
  return names;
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
    sentences.emplace_back("custom.taken-at-once");
  }
  if (!stolen.empty()) {
    sentences.emplace_back("custom.stolen", names_of(rules.prizes(), stolen));
  }
  if (!unreachable.empty()) {
    sentences.emplace_back("custom.unreachable", names_of(rules.prizes(), unreachable));
  }
}

void describe_rank(Sentences& sentences, const LadderRules& rules, const Rank& rank) {
  if (!rank.also.empty()) {
    sentences.emplace_back("custom.also", rank.names, names_of(rules.ranks(), rank.also));
  }
  const int ordinary = rules.prize_count() - (rules.champion_prize() < 0 ? 0 : 1);
  if (ordinary > 1 && std::ssize(rank.sweeps) == ordinary) {
    sentences.emplace_back("custom.sweeps-all", rank.names);
  } else if (!rank.sweeps.empty()) {
    sentences.emplace_back("custom.sweeps", rank.names, names_of(rules.prizes(), rank.sweeps));
  }
  if (rank.ends_game) sentences.emplace_back("custom.ends-game", rank.names);
}

void describe_champion(Sentences& sentences, const LadderRules& rules) {
  if (rules.champion_prize() < 0) return;
  sentences.emplace_back("custom.champion", rules.prizes()[rules.champion_prize()].names);
  if (rules.customs().latest_stands) {
    sentences.emplace_back("custom.latest-stands");
  } else {
    sentences.emplace_back("custom.best-stands");
  }
}

void describe_regular_end(Sentences& sentences, const LadderRules& rules) {
  const Customs& customs = rules.customs();
  bool waits = customs.rounds > 0;
  Message when(waits ? "custom.after-rounds" : "custom.when-gone", customs.rounds);
  if (customs.until != Until::prizes_gone) {
    when = Message(customs.until == Until::champion ? "until.champion" : "until.prizes-and-champion",
                   rules.prizes()[rules.champion_prize()].names);
    waits = true;
  }
  for (int prize = 0; prize < rules.prize_count(); ++prize) waits = waits || rules.can_run_out(prize);

  if (customs.closing == Closing::one_more_lap) {
    sentences.emplace_back("custom.one-more-lap", when);
  } else if (customs.closing == Closing::finish_round && waits) {
    sentences.emplace_back("custom.finish-round", when);
  } else if (waits) {
    sentences.emplace_back("custom.stop", when);
  }
}

void describe_late_champion(Sentences& sentences, const LadderRules& rules) {
  if (rules.champion_prize() < 0 || rules.customs().until != Until::prizes_gone) return;
  const Names& prize = rules.prizes()[rules.champion_prize()].names;
  if (rules.customs().challenge_lap) {
    sentences.emplace_back("custom.challenge-lap", prize);
  } else if (rules.customs().throw_for_champion) {
    sentences.emplace_back("custom.keep-throwing", prize);
  } else {
    sentences.emplace_back("custom.vacant", prize);
  }
}

Message describe(TieBreak tie_break, bool one_spare_die) {
  if (tie_break == TieBreak::face) return Message("tie.face");
  if (one_spare_die) return Message("tie.spare-die");
  return Message(tie_break == TieBreak::spare_sum ? "tie.spare-sum" : "tie.spare-high");
}

Message tie_break_reason(const LadderRules& rules, TieBreak tie_break, RollId better, RollId worse) {
  if (tie_break == TieBreak::face) {
    const Dice high = rules.matched(better);
    const Dice low = rules.matched(worse);
    if (high.common_face() == 0 || low.common_face() == 0 || high.size() != low.size())
      return Message("tie.by-dice", high.text(" "), low.text(" "));
    return Message("tie.by-face", high.common_face(), low.common_face());
  }
  const Dice high = rules.spare(better);
  const Dice low = rules.spare(worse);
  if (high.size() == 1) return Message("tie.by-spare-die", high.text(), low.text());
  if (tie_break == TieBreak::spare_sum) return Message("tie.by-spare-sum", high.sum(), low.sum());
  return Message("tie.by-spare-high", high.text(" "), low.text(" "));
}

}  // namespace

std::vector<Message> describe_customs(const LadderRules& rules) {
  Sentences sentences;
  const int dice = rules.hands().kind().count;
  sentences.emplace_back("custom.turns", dice);
  describe_prizes(sentences, rules);
  describe_champion(sentences, rules);
  for (const Rank& rank : rules.ranks()) describe_rank(sentences, rules, rank);
  if (rules.customs().out_misses_turn) {
    sentences.emplace_back("custom.miss-turn");
  } else {
    sentences.emplace_back("custom.void");
  }
  describe_regular_end(sentences, rules);
  describe_late_champion(sentences, rules);
  return sentences;
}

Message describe_tie_breaks(const LadderRules& rules, int rank) {
  bool one_spare_die = true;
  for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
    if (rules.rank_of(roll) == rank && rules.spare(roll).size() != 1) one_spare_die = false;
  }
  std::vector<Message> steps;
  for (const TieBreak tie_break : rules.ranks()[rank].tie_breaks)
    steps.push_back(describe(tie_break, one_spare_die));
  return Message("tie.steps", steps);
}

std::vector<Message> describe_ranking(const LadderRules& rules) {
  std::vector<Message> champions;
  std::vector<Message> ties;
  for (int index = 0; const Rank& rank : rules.ranks()) {
    if (rank.prize >= 0 && rank.prize == rules.champion_prize())
      champions.emplace_back("list.as-is", rank.names);
    if (!rank.tie_breaks.empty())
      ties.emplace_back("tie.of-rank", rank.names, describe_tie_breaks(rules, index));
    ++index;
  }
  if (!champions.empty()) ties.insert(ties.begin(), Message("tie.champion-rolls", champions));
  return ties;
}

Message both_names(const Entry& entry) {
  const auto chinese = entry.names.find("zh");
  return chinese == entry.names.end() || chinese->second == entry.names.at("en")
             ? Message("list.as-is", entry.names)
             : Message("list.both-names", entry.names, chinese->second);
}

std::string laid_out(const LadderRules& rules, RollId roll) {
  std::string text;
  for (const int face : largest_set_first(rules.matched(roll))) text += static_cast<char>('0' + face);
  const std::string spare = rules.spare(roll).text();
  return text.append(spare.rbegin(), spare.rend());
}

std::vector<int> largest_set_first(Dice dice) {
  std::vector<int> faces = dice.faces();
  sort_by_key(faces, [&](int face) { return -dice.count(face); });
  return faces;
}

Message comparison_reason(const LadderRules& rules, RollId first, RollId second) {
  const Comparison comparison = rules.compare(first, second);
  if (comparison.order < 0) std::swap(first, second);
  const Message rank = both_names(rules.rank(first));
  if (comparison.order == 0) return Message("tie.none", rank);
  if (!comparison.tie_break) return Message("tie.by-rank", rank, both_names(rules.rank(second)));
  return Message("tie.broken", rank, tie_break_reason(rules, *comparison.tie_break, first, second));
}

Message comparison_verdict(const LadderRules& rules, RollId first, RollId second) {
  const int order = rules.compare(first, second).order;
  const Message reason = comparison_reason(rules, first, second);
  const std::string a = laid_out(rules, first);
  const std::string b = laid_out(rules, second);
  if (order != 0) return Message("better.beats", order > 0 ? a : b, order > 0 ? b : a, reason);
  return Message("better.ties", a, b, reason, Message(rules.contends(first) ? "better.first-keeps" : ""));
}

std::string plain_amount(Money amount) {
  return amount % 100 == 0 ? std::to_string(amount / 100)
                           : fmt::format("{}.{:02}", amount / 100, amount % 100);
}

std::string priced(Money amount, const std::string& currency, const Language& language) {
  const std::string digits =
      language.number(grouped(amount / 100) + (amount % 100 == 0 ? "" : fmt::format(".{:02}", amount % 100)));
  // A sign stands before the number, and a word after it.
  char32_t last = 0;
  for (std::string_view rest = currency; !rest.empty();) last = take_character(rest);
  return is_letter(last) ? fmt::format("{} {}", digits, currency) : currency + digits;
}

}  // namespace rollwise::impl
