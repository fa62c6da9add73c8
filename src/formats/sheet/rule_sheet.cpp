#include "formats/sheet/rule_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/game/card_layout.hpp"
#include "formats/sheet/sheet_page.hpp"
#include "formats/words/card_words.hpp"
#include "formats/words/ladder_words.hpp"
#include "platform/text.hpp"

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

const Language& beside_chinese(const Language& language) {
  return language.tag() == "zh" ? Language::english() : Language::named(language.tag());
}

// A name or a sentence in the sheet's two languages.
struct Both {
  std::string chinese;  // may be empty
  std::string other;

  Both(const Message& message, const Language& language)
      : chinese(Language::named("zh")(message)), other(beside_chinese(language)(message)) {}
  Both(const Entry& entry, const Language& language)
      : chinese(entry.names.contains("zh") ? entry.names.at("zh") : ""),
        other(beside_chinese(language)(entry.names)) {
    if (chinese == other) chinese.clear();
  }
  explicit Both(std::string text) : other(std::move(text)) {}
};

std::string on_one_line(std::string_view code, const Language& language) {
  const Both words(Message(code), language);
  return words.chinese + ' ' + words.other;
}

double lines_of(std::string_view text, int columns) {
  constexpr double leading = 1.25;
  const int lines = (display_width(text) + columns - 1) / columns;
  return leading * lines;
}

double lines_of(const Both& entry) {
  constexpr int name_columns = 20;
  return lines_of(entry.chinese, name_columns) + lines_of(entry.other, name_columns);
}

// The dice that make `condition` in the best of the rolls that `is_wanted`.
std::string picture(const Condition& condition, const Hands& hands, const Language& language,
                    bool marks_examples, const auto& is_wanted) {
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
  const Both example(Message("sheet.example"), language);
  return fmt::format(
      R"(<div class="dice">{}{}</div>)", html_dice(*best, hands.kind().count - best->size()),
      is_one_of_many && marks_examples
          ? fmt::format(R"(<small><span lang="zh-Hans">{}</span> {}</small>)", example.chinese, example.other)
          : "");
}

// A picture for each of the first patterns, and words where those do not tell all.
Block ladder_roll(const LadderRules& rules, const Language& language, int index) {
  constexpr std::size_t most_pictures = 3;
  constexpr double picture_lines = 2.2;
  constexpr int columns = 36;
  const Condition& condition = rules.ranks()[index].condition;
  const auto has_rank = [&](int roll) { return rules.rank_of(roll) == index; };
  Block block;
  for (std::size_t i = 0; i < std::min(condition.any_of.size(), most_pictures); ++i)
    block.add({picture({{condition.any_of[i]}, condition.total}, rules.hands(), language, true, has_rank),
               picture_lines});
  if (condition.any_of.empty() || condition.any_of.size() > most_pictures || condition.total) {
    const bool is_rest = condition.any_of.empty() && !condition.total;
    const std::string words =
        is_rest ? on_one_line("sheet.anything-else", language) : language(describe(condition));
    block.add({fmt::format("<small>{}</small>", html_text(words)), lines_of(words, columns)});
  }
  return block;
}

std::string prize_cell(const LadderRules& rules, const Language& language, int index, int rows) {
  if (index < 0) return fmt::format(R"(<td class="prize" rowspan="{}"></td>)", rows);
  const Both prize(rules.prizes()[index], language);
  const bool has_chinese = !prize.chinese.empty();
  return fmt::format(
      R"(<td class="prize" rowspan="{}"><b{}>{} <span class="count">×{}</span></b><small>{}</small></td>)",
      rows, has_chinese ? R"( lang="zh-Hans")" : "", html_text(has_chinese ? prize.chinese : prize.other),
      rules.prizes()[index].count, has_chinese ? html_text(prize.other) : "");
}

// The ranks from `first` up to `end`, which share a prize.
Block prize_rows(const LadderRules& rules, const Language& language, int first, int end) {
  constexpr double padding = 0.45;
  constexpr int tie_columns = 40;
  const int prize = rules.ranks()[first].prize;
  Block rows{"<tbody>\n"};
  if (prize >= 0 && prize == rules.champion_prize()) {
    rows.html = fmt::format(R"(<tbody class="champions"><tr><th colspan="4"><b>{}</b></th></tr>)"
                            "\n",
                            on_one_line("sheet.champion-rolls", language));
    rows.lines = 1.7;
  }
  for (int index = first; index < end; ++index) {
    const Both rank(rules.ranks()[index], language);
    const Block roll = ladder_roll(rules, language, index);
    const Both ties(describe_tie_breaks(rules, index), language);
    rows.add({fmt::format(R"(<tr><th class="name">{}</th><td>{}</td><td><small lang="zh-Hans">{}</small>)"
                          "<small>{}</small></td>{}</tr>\n",
                          html_bilingual(rank.chinese, rank.other), roll.html, html_text(ties.chinese),
                          html_text(ties.other),
                          index == first ? prize_cell(rules, language, prize, end - first) : ""),
              padding + std::max({lines_of(rank), roll.lines,
                                  lines_of(ties.chinese, tie_columns) + lines_of(ties.other, tie_columns)})});
  }
  if (prize >= 0)
    rows.lines = std::max(rows.lines, padding + lines_of(Both(rules.prizes()[prize], language)));
  rows.html += "</tbody>\n";
  return rows;
}

// In two columns.
Block notes(const std::vector<Both>& sentences) {
  constexpr int columns = 52;
  Block list{"<ol>\n", 3};
  for (const Both& sentence : sentences) {
    list.add({fmt::format("<li>{}</li>\n", html_bilingual(sentence.chinese, sentence.other)),
              (lines_of(sentence.chinese, columns) + lines_of(sentence.other, columns)) / 2});
  }
  list.html += "</ol>\n";
  return list;
}

Block ladder_sheet(const LadderRules& rules, const Language& language) {
  Block sheet{
      fmt::format("<table>\n<thead><tr><th>{}</th><th>{} ({})</th><th>{}</th><th>{}</th></tr></thead>\n",
                  on_one_line("sheet.rank", language), on_one_line("sheet.roll", language),
                  on_one_line("sheet.spare", language), on_one_line("sheet.tie-break", language),
                  on_one_line("sheet.prize", language)),
      2};
  const std::vector<Rank>& ranks = rules.ranks();
  for (int first = 0, end = 0; first < std::ssize(ranks); first = end) {
    while (end < std::ssize(ranks) && ranks[end].prize == ranks[first].prize) ++end;
    sheet.add(prize_rows(rules, language, first, end));
  }
  sheet.html += "</table>\n";
  std::vector<Both> customs;
  for (const Message& custom : describe_customs(rules)) customs.emplace_back(custom, language);
  sheet.add(notes(customs));
  return sheet;
}

std::string spanning(int columns) {
  return columns == 1 ? "" : fmt::format(R"( colspan="{}")", columns);
}

class BlankCard {
 public:
  BlankCard(const SheetRequest& request, const Language& language)
      : request_(request), rules_(request.rules.card()), language_(language) {
    // Only so many columns leave room to write in, so a page may hold fewer cards than were asked for.
    cards_ = rules_.has_columns() ? std::min(request.columns, max_columns / rules_.column_count())
                                  : request.columns;
  }

  [[nodiscard]] Block sheet() const {
    Block sheet{heading(), rules_.has_columns() ? 6.0 : 3.0};
    for (const bool is_upper : {true, false}) {
      for (const CardRow& row : card_rows(rules_)) {
        if (row.is_upper == is_upper) sheet.add(printed(row));
      }
      sheet.html += "</tbody>\n<tbody>\n";
    }
    sheet.add(line(language_("sheet.total"), {}, {}, {}, rules_.column_count()));
    sheet.html += "</tbody>\n</table>\n";
    std::vector<Both> sentences;
    for (const Message& sentence : describe_play(rules_)) sentences.emplace_back(language_(sentence));
    sheet.add(notes(sentences));
    return sheet;
  }

 private:
  // Beside more columns than this, a box's picture and what it needs leave too little room to write in.
  [[nodiscard]] bool has_room() const { return blanks() <= 6; }
  [[nodiscard]] int blanks() const { return cards_ * rules_.column_count(); }

  [[nodiscard]] std::string heading() const {
    const int width = std::min(has_room() ? 52 : 72, 14 * blanks()) / blanks();  // It is a percentage.
    const int names = has_room() ? 2 : 1;
    std::string cards;
    std::string columns;
    for (int card = 1; card <= cards_; ++card) {
      cards += fmt::format(R"(<th class="blank" width="{}%"{}>{}</th>)", width * rules_.column_count(),
                           spanning(rules_.column_count()),
                           request_.is_for_one_player ? std::to_string(card) : "");
      for (const ColumnRule& column : rules_.columns()) {
        if (!rules_.has_columns()) break;
        columns += fmt::format(R"(<th class="blank" width="{}%"><small>{}{}</small></th>)", width,
                               html_text(language_(column.names)),
                               column.times > 1 ? fmt::format(" ×{}", column.times) : "");
      }
    }
    if (!columns.empty()) columns = fmt::format(R"(<tr><th colspan="{}"></th>{}</tr>)", names, columns);
    return fmt::format(R"(<table class="card"><thead><tr><th colspan="{}">{}</th>{}</tr>{}</thead>)"
                       "\n<tbody>\n",
                       names, language_(request_.is_for_one_player ? "sheet.games-of" : "sheet.player"),
                       cards, columns);
  }

  [[nodiscard]] Block line(const std::string& name, const std::string& points = {},
                           const std::string& dice = {}, const std::string& needs = {}, int span = 1) const {
    constexpr double row_height = 3.15;
    constexpr int columns = 30;
    Block row{fmt::format(R"(<tr><th class="name"><b>{}</b><small>{}</small></th>)", html_text(name),
                          html_text(points)),
              lines_of(name, columns) + lines_of(points, columns)};
    if (has_room()) {
      row.html += fmt::format("<td>{}<small>{}</small></td>", dice, html_text(needs));
      row.lines = std::max(row.lines, 2 + lines_of(needs, columns));
    }
    for (int blank = 0; blank < blanks(); blank += span)
      row.html += fmt::format(R"(<td class="blank"{}></td>)", spanning(span));
    return {row.html + "</tr>\n", std::max(row.lines, row_height)};
  }

  [[nodiscard]] Block printed(const CardRow& row) const {
    if (row.kind == CardRow::Kind::extra)
      return line(language_("sheet.extra"), language_("sheet.each", rules_.joker().extra));
    if (row.kind == CardRow::Kind::bonus) {
      // On paper the upper sum needs a line of its own.
      Block lines = line(language_("sheet.upper-sum"));
      lines.add(line(language_("sheet.bonus"), language_(describe(rules_.bonus()))));
      return lines;
    }
    if (row.kind == CardRow::Kind::spread)
      return line(language_("sheet.spread"), language_(describe_spread(rules_)));
    if (row.kind == CardRow::Kind::sum) return line(language_("sheet.sum"));
    const Box& box = rules_.rows()[row.box];
    const std::string name = language_(box.names);
    const std::string points = language_(describe_points(rules_, box));
    if (box.scoring == Box::Scoring::face)
      return line(name, points,
                  fmt::format(R"(<div class="dice">{}</div>)", html_dice(Dice().with(box.face), 0)));
    const bool takes_any = box.condition.any_of.empty() && !box.condition.total;
    return line(name, points,
                takes_any
                    ? ""
                    : picture(box.condition, Hands({rules_.counted_dice(), rules_.hands().kind().sides}),
                              language_, false, [](int) { return true; }),
                language_(describe_needs(box)));
  }

  const SheetRequest& request_;
  const CardRules& rules_;
  const Language& language_;
  int cards_;
};

}  // namespace

std::string rule_sheet(const SheetRequest& request, const Language& language) {
  const RuleSet& rules = request.rules;
  const Block sheet =
      rules.is_ladder() ? ladder_sheet(rules.ladder(), language) : BlankCard(request, language).sheet();
  return html_page(rules, language, sheet.html, sheet.lines);
}

}  // namespace rollwise::impl
