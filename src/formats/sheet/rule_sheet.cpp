#include "formats/sheet/rule_sheet.hpp"

#include <algorithm>

#include "platform/text.hpp"
#include "formats/sheet/sheet_page.hpp"
#include "formats/words/card_words.hpp"
#include "formats/words/ladder_words.hpp"

namespace rollwise::impl {
namespace {

// Markup, and about how many times the type size it is high. No script can measure the page, so the height
// is estimated as it is built.
struct Block {
  std::string html;
  double lines = 0;

  void add(const Block& other) {
    html += other.html;
    lines += other.lines;
  }
};

double lines_of(std::string_view text, int columns) {
  constexpr double leading = 1.25;
  const int lines = (display_width(text) + columns - 1) / columns;
  return leading * lines;
}

double lines_of(const Entry& entry) {
  constexpr int name_columns = 20;
  return lines_of(entry.chinese, name_columns) + lines_of(entry.english, name_columns);
}

// The dice that make `condition` in the best of the rolls that `is_wanted`.
std::string picture(const Condition& condition, const Hands& hands, const auto& is_wanted) {
  std::optional<Dice> best;
  bool is_one_of_many = false;
  for (int roll = 0; roll < hands.roll_count(); ++roll) {
    std::optional<Dice> dice = condition.best_match(hands.dice(roll));
    if (!dice || !is_wanted(roll)) continue;
    if (condition.total) dice = hands.dice(roll);
    is_one_of_many = is_one_of_many || (best && best != dice);
    if (!best || dice->code() > best->code()) best = dice;
  }
  if (!best) return {};
  return fmt::format(R"(<div class="dice">{}{}</div>)", html_dice(*best, hands.kind().count - best->size()),
                     is_one_of_many ? R"(<small><span lang="zh-Hans">例</span> e.g.</small>)" : "");
}

// A picture for each of the first patterns, and words where those do not tell all.
Block ladder_roll(const LadderRules& rules, int index) {
  constexpr std::size_t most_pictures = 3;
  constexpr double picture_lines = 2.2;
  constexpr int columns = 36;
  const Condition& condition = rules.ranks()[index].condition;
  const auto has_rank = [&](int roll) { return rules.rank_of(roll) == index; };
  Block block;
  for (std::size_t i = 0; i < std::min(condition.any_of.size(), most_pictures); ++i)
    block.add({picture({{condition.any_of[i]}, condition.total}, rules.hands(), has_rank), picture_lines});
  if (condition.any_of.empty() || condition.any_of.size() > most_pictures || condition.total) {
    const bool is_rest = condition.any_of.empty() && !condition.total;
    const std::string words = is_rest ? "其他 anything else" : describe(condition);
    block.add({fmt::format("<small>{}</small>", html_text(words)), lines_of(words, columns)});
  }
  return block;
}

std::string prize_cell(const LadderRules& rules, int index, int rows) {
  if (index < 0) return fmt::format(R"(<td class="prize" rowspan="{}"></td>)", rows);
  const Prize& prize = rules.prizes()[index];
  const bool has_chinese = !prize.chinese.empty();
  return fmt::format(
      R"(<td class="prize" rowspan="{}"><b{}>{} <span class="count">×{}</span></b><small>{}</small></td>)",
      rows, has_chinese ? R"( lang="zh-Hans")" : "", html_text(has_chinese ? prize.chinese : prize.english),
      prize.count, has_chinese ? html_text(prize.english) : "");
}

// The ranks from `first` up to `end`, which share a prize.
Block prize_rows(const LadderRules& rules, int first, int end) {
  constexpr double padding = 0.45;
  constexpr int tie_columns = 40;
  const int prize = rules.ranks()[first].prize;
  Block rows{"<tbody>\n"};
  for (int index = first; index < end; ++index) {
    const Rank& rank = rules.ranks()[index];
    const Block roll = ladder_roll(rules, index);
    const Wording ties = describe_tie_breaks(rules, index);
    rows.add(
        {fmt::format(R"(<tr><th class="name">{}</th><td>{}</td><td><small lang="zh-Hans">{}</small>)"
                     "<small>{}</small></td>{}</tr>\n",
                     html_bilingual(rank.chinese, rank.english), roll.html, html_text(ties.chinese),
                     html_text(ties.english), index == first ? prize_cell(rules, prize, end - first) : ""),
         padding + std::max({lines_of(rank), roll.lines,
                             lines_of(ties.chinese, tie_columns) + lines_of(ties.english, tie_columns)})});
  }
  if (prize >= 0) rows.lines = std::max(rows.lines, padding + lines_of(rules.prizes()[prize]));
  rows.html += "</tbody>\n";
  return rows;
}

// In two columns.
Block notes(const std::vector<Wording>& sentences) {
  constexpr int columns = 52;
  Block list{"<ol>\n", 3};
  for (const Wording& sentence : sentences) {
    list.add({fmt::format("<li>{}</li>\n", html_bilingual(sentence.chinese, sentence.english)),
              (lines_of(sentence.chinese, columns) + lines_of(sentence.english, columns)) / 2});
  }
  list.html += "</ol>\n";
  return list;
}

Block ladder_sheet(const LadderRules& rules) {
  Block sheet{
      "<table>\n<thead><tr><th>名次 Rank</th><th>点数 Roll (虚线为余骰 dashed: spare)</th><th>同名次比大小 "
      "Tie-break</th>"
      "<th>奖品 Prize</th></tr></thead>\n",
      2};
  const std::vector<Rank>& ranks = rules.ranks();
  for (int first = 0, end = 0; first < std::ssize(ranks); first = end) {
    while (end < std::ssize(ranks) && ranks[end].prize == ranks[first].prize) ++end;
    sheet.add(prize_rows(rules, first, end));
  }
  sheet.html += "</table>\n";
  sheet.add(notes(describe_customs(rules)));
  return sheet;
}

std::string blank_cells(const char* tag) {
  constexpr int players = 5;
  std::string cells;
  for (int player = 0; player < players; ++player) cells += fmt::format(R"(<{0} class="blank"></{0}>)", tag);
  return cells;
}

Block card_row(const Entry& name, const std::string& dice, const std::string& points,
               const std::string& needs = {}) {
  constexpr double row_height = 3.15;
  constexpr int columns = 28;
  return {fmt::format(R"(<tr><th class="name">{}</th><td>{}</td><td>{}<small>{}</small></td>{}</tr>)"
                      "\n",
                      html_bilingual(name.chinese, name.english), dice, html_text(points), html_text(needs),
                      blank_cells("td")),
          std::max({row_height, lines_of(name), lines_of(points, columns) + lines_of(needs, columns)})};
}

Block box_row(const CardRules& rules, const Box& box) {
  if (box.scoring == Box::Scoring::face) {
    return card_row(box, fmt::format(R"(<div class="dice">{}</div>)", html_dice(Dice().with(box.face), 0)),
                    describe_points(box));
  }
  const bool takes_any = box.condition.any_of.empty() && !box.condition.total;
  return card_row(box, takes_any ? "" : picture(box.condition, rules.hands(), [](int) { return true; }),
                  describe_points(box), describe(box.condition));
}

Block box_rows(const CardRules& rules, BoxSet boxes) {
  Block rows;
  for (int box = 0; box < rules.box_count(); ++box) {
    if (has_box(boxes, box)) rows.add(box_row(rules, rules.boxes()[box]));
  }
  return rows;
}

Block card_sheet(const CardRules& rules) {
  Block sheet{fmt::format(R"(<table class="card">)"
                          "\n"
                          R"(<thead><tr><th colspan="3">玩家 Player</th>{}</tr></thead>)"
                          "\n<tbody>\n",
                          blank_cells("th")),
              3};
  sheet.add(box_rows(rules, rules.upper_boxes()));
  if (const Bonus& bonus = rules.bonus(); bonus.points > 0) {
    sheet.add(card_row({"", "Upper sum", "上区小计"}, "", ""));
    sheet.add(
        card_row({"", "Bonus", "奖励"}, "", fmt::format("{} at {} or more", bonus.points, bonus.threshold)));
  }
  sheet.html += "</tbody>\n<tbody>\n";
  sheet.add(box_rows(rules, rules.all_boxes() & ~rules.upper_boxes()));
  if (rules.joker().extra > 0)
    sheet.add(card_row({"", "Extra", "额外奖励"}, "", fmt::format("{} each", rules.joker().extra)));
  sheet.html += "</tbody>\n<tbody>\n";
  sheet.add(card_row({"", "Total", "总分"}, "", ""));
  sheet.html += "</tbody>\n</table>\n";
  std::vector<Wording> sentences;
  for (const std::string& sentence : describe_play(rules)) sentences.push_back({sentence, ""});
  sheet.add(notes(sentences));
  return sheet;
}

}  // namespace

std::string rule_sheet(const RuleSet& rules) {
  const Block sheet = rules.is_ladder() ? ladder_sheet(rules.ladder()) : card_sheet(rules.card());
  return html_page(rules, sheet.html, sheet.lines);
}

}  // namespace rollwise::impl
