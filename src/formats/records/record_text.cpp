#include "formats/records/record_text.hpp"

#include <charconv>
#include <map>
#include <utility>

#include "formats/dice/roll_lines.hpp"
#include "formats/records/fair_dice_text.hpp"
#include "formats/records/name_text.hpp"
#include "formats/records/turn_text.hpp"
#include "formats/rules/rule_file.hpp"
#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl {
namespace {

constexpr int newest_record_format = 1;
constexpr std::size_t longest_line = std::size_t{64} << 10;

// One line in its parts: `label: rest # comment`.
struct Parts {
  std::string label;
  bool label_is_quoted = false;
  std::string_view rest;
  std::string_view comment;
};

// A quote opens a name only where a name can start, so that one stray quote cannot hide a comment.
std::size_t comment_start(std::string_view line) {
  bool name_may_start = true;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view here = rest;
    const char32_t plain = plain_form(take_character(rest));
    if (plain == '#') return static_cast<std::size_t>(here.data() - line.data());
    if (plain == '"' && name_may_start) {
      rest = here;
      take_name(rest, "");
    }
    if (plain != ' ') name_may_start = plain == ':' || plain == ',';
  }
  return line.size();
}

Parts split_line(std::string_view line) {
  const std::size_t hash = comment_start(line);
  Parts parts{.rest = trim(line.substr(0, hash)), .comment = trim(line.substr(hash))};
  std::string_view after_label = parts.rest;
  std::string label = take_name(after_label, ":");
  if (after_label.empty() || plain_form(take_character(after_label)) != ':') return parts;
  if (label.empty()) fail("record.name-missing");
  parts.label = std::move(label);
  parts.label_is_quoted = folded(parts.rest).starts_with('"');
  parts.rest = trim(after_label);
  return parts;
}

std::string parse_label(std::string_view text) {
  if (text.empty()) return {};
  std::string label = take_name(text, "");
  if (!text.empty()) fail("record.after-quote", text);
  check_name(label);
  return label;
}

class RecordParser {
 public:
  RecordParser(TextInput input, std::optional<RuleSet> rules)
      : lines_(std::move(input), longest_line),
        rules_(std::move(rules)),
        rules_are_given_(rules_.has_value()) {}

  RecordText parse() {
    while (const auto line = next_line()) at_place(lines_.place(), [&] { add_line(*line); });
    const Place first_move = moves_.empty() ? Place{lines_.place().file, 1} : moves_[0].place;
    if (!rules_) {
      fail(first_move, "record.needs-rules",
           moves_.empty() ? Message() : suggestion(moves_[0].player, header_words()));
    }
    for (const MoveLine& title : titles_) refuse_as_title(title);
    for (MoveLine& line : moves_) tidy(line);
    if (seen_.contains("players")) at_place(seen_.at("players"), [&] { split_at_semicolons(players_); });
    split_at_semicolons(bots_);
    for (const std::string& bot : bots_) at_place(seen_.at("bots"), [&] { seat_of(players_, bot); });
    if (champions_only_ && !rules_->is_ladder()) fail(seen_.at("noted"), "record.noted-for-ladders");
    if (seen_.contains("level") && rules_->is_ladder()) fail(seen_.at("level"), "record.level-for-cards");
    if (noted_ != Noted::all && rules_->is_ladder()) fail(seen_.at("noted"), "record.noted-for-cards");
    if (fair_dice_ && !seed_) fail(seen_.at("fair-dice"), "key.unused", "fair-dice", "seed");
    return {{*rules_, players_, bots_, seed_, date_, table_, champions_only_, comments_, id_, level_,
             noted_ == Noted::cards, settles_, fair_dice_},
            std::move(moves_),
            seen_.contains("players") ? seen_.at("players") : first_move,
            noted_};
  }

 private:
  std::optional<std::string_view> next_line() {
    const auto line = lines_.next();
    bytes_ += line ? line->size() + 1 : 0;
    if (std::cmp_greater(lines_.place().line, max_record_lines)) {
      fail(lines_.place(), "record.too-many-lines", max_record_lines);
    }
    if (bytes_ > max_record_bytes) fail(lines_.place(), "record.too-large", max_record_bytes >> 20);
    return line;
  }

  void add_line(std::string_view line) {
    if (line.find('\x1b') != std::string_view::npos) fail("record.colour-codes");
    const Parts parts = split_line(line);
    const std::string word = header_word(parts);
    const bool is_header = !word.empty();
    if (is_header && seen_.empty()) take_titles();
    const bool is_move = !is_header && !(parts.label.empty() && parts.rest.empty());
    if (is_move) {
      const bool is_numbered = !parts.label_is_quoted && !find_name(players_, parts.label);
      moves_.push_back(
          {lines_.place(), is_numbered ? without_number(parts.label) : parts.label, folded(parts.rest)});
      if (seen_.empty()) first_lines_.emplace_back(trim(line));
    }
    if (!parts.comment.empty()) comments_.push_back({moves_.size(), is_move, std::string(parts.comment)});
    if (is_header) add_header(word, parts.rest);
  }

  // Empty for a line that is no header. Format 1 had no `id:`, `level:`, `fair-dice:` or `player:`, so its
  // players may be called that.
  [[nodiscard]] std::string header_word(const Parts& parts) const {
    std::string word = folded(parts.label);
    if (parts.label_is_quoted || (word != "player" && !find_name(header_words(), word))) return {};
    if (word != "id" && word != "level" && word != "fair-dice" && word != "player") return word;
    const bool is_move = find_name(players_, word) ||
                         (rules_ && players_.empty() && reads_as_move(folded(parts.rest), *rules_));
    if (is_move || (word == "player" && !seen_.empty() && (!moves_.empty() || !players_.empty()))) return {};
    return word == "player" ? "players" : word;
  }

  // What stands above the first header is a title, and is kept as a comment.
  void take_titles() {
    for (Comment& comment : comments_) comment.moves_before = 0;
    std::erase_if(comments_, [](const Comment& comment) { return comment.ends_move_line; });
    for (const std::string& title : first_lines_) comments_.push_back({0, false, "# " + title});
    titles_ = std::exchange(moves_, {});
  }

  void refuse_as_title(const MoveLine& title) const {
    if (const Message likely = suggestion(title.player, header_words()); likely && !title.player.empty())
      fail(title.place, "key.unknown", title.player, likely);
    if (reads_as_move(title.move, *rules_) || find_name(players_, title.player))
      fail(title.place, "record.move-above-header");
  }

  // Takes off the number of a row, and reads the label of "ones: 3" as the box that it is.
  void tidy(MoveLine& line) const {
    if (!line.player.empty()) {
      if (rules_->is_ladder() || find_name(players_, line.player) ||
          line.move.find_first_of("0123456789") != 0)
        return;
      const bool is_box =
          rules_->card().box_named(line.player) || (noted_ == Noted::cards && folded(line.player) == "extra");
      if (!is_box || reads_as_move(line.move, *rules_)) return;
      line.move = folded(std::exchange(line.player, {})) + ' ' + line.move;
    } else if (line.move.find(')') == std::string::npos || !reads_as_move(line.move, *rules_)) {
      line.move = std::string(without_row_number(line.move));
    }
  }

  // A name that a move bears stays whole, as format 1 had it.
  void split_at_semicolons(std::vector<std::string>& names) const {
    std::vector<std::string> all;
    for (const std::string& name : names) {
      const auto bears_it = [&](const MoveLine& line) { return find_name(std::span(&name, 1), line.player); };
      const bool is_whole = folded(name).find(';') == std::string::npos || has_quoted_names_ ||
                            std::any_of(moves_.begin(), moves_.end(), bears_it);
      for (std::string& part : is_whole ? std::vector{name} : parse_names(name))
        all.push_back(std::move(part));
    }
    check_names(all);
    names = std::move(all);
  }

  void add_header(const std::string& word, std::string_view value) {
    if (!moves_.empty()) {
      fail("record.late-header", word, moves_[0].place.line, suggestion(moves_[0].player, header_words()));
    }
    if (const auto [earlier, is_new] = seen_.emplace(word, lines_.place()); !is_new) {
      fail("record.header-twice", word, earlier->second.line);
    }
    if (word == "rules") read_rules(folded(value));
    if (word == "players") {
      players_ = parse_names(value, ",");
      has_quoted_names_ = folded(value).find('"') != std::string::npos;
    }
    if (word == "bots") bots_ = parse_names(value, ",");
    if (word == "seed") seed_ = parse_seed(value);
    if (word == "fair-dice") fair_dice_ = parse_fair_dice(value);
    if (word == "date") date_ = parse_label(value);
    if (word == "id") id_ = parse_label(value);
    if (word == "level") level_ = level_named(value);
    if (word == "table") table_ = parse_label(value);
    if (word == "noted") {
      settles_ = folded(value) == "result";
      champions_only_ = settles_ || folded(value) == "champions";
      if (folded(value) == "final") noted_ = Noted::final_dice;
      if (folded(value) == "cards") noted_ = Noted::cards;
      if (!champions_only_ && noted_ == Noted::all && folded(value) != "all") fail("record.bad-noted", value);
    }
    if (word == "format" && whole_number(folded(value)) != newest_record_format) {
      fail("record.newer-format", newest_record_format, value);
    }
  }

  void read_rules(const std::string& value) {
    if (value != "begin") {
      if (!rules_are_given_) rules_ = shipped_rules(value);
      return;
    }
    const Place begin = lines_.place();
    std::string text;
    while (const auto line = next_line()) {
      std::string squeezed = folded(line->substr(0, line->find('#')));
      std::erase(squeezed, ' ');
      if (squeezed == "rules:end") {
        if (!rules_are_given_) rules_ = parse_rules(text, {begin.file, begin.line + 1});
        return;
      }
      if (trim(*line).starts_with('#')) comments_.push_back({0, false, std::string(trim(*line))});
      text.append(*line).push_back('\n');
    }
    fail(begin, "record.unended-rules");
  }

  LineReader lines_;
  std::size_t bytes_ = 0;
  std::optional<RuleSet> rules_;
  bool rules_are_given_;
  std::map<std::string, Place> seen_;
  std::vector<std::string> players_;
  std::vector<std::string> bots_;
  std::optional<std::uint64_t> seed_;
  std::optional<FairDice> fair_dice_;
  std::string date_;
  std::string table_;
  std::string id_;
  Level level_ = Level::perfect;
  bool champions_only_ = false;
  bool settles_ = false;
  bool has_quoted_names_ = false;
  Noted noted_ = Noted::all;
  std::vector<std::string> first_lines_;
  std::vector<MoveLine> titles_;
  std::vector<Comment> comments_;
  std::vector<MoveLine> moves_;
};

}  // namespace

std::uint64_t parse_seed(std::string_view text) {
  const std::string digits = folded(text);
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
  if (error != std::errc() || end != digits.data() + digits.size()) fail("record.bad-seed", text);
  return seed;
}

RecordText read_record_text(TextInput input, const std::optional<RuleSet>& rules) {
  return RecordParser(std::move(input), rules).parse();
}

void play_line(const MoveLine& line, const std::function<void()>& play) {
  try {
    at_place(line.place, play);
  } catch (const Failure& error) {
    const Message likely = suggestion(line.player, header_words());
    if (error.code() != "names.unknown" || !likely) throw;
    fail(line.place, "names.unknown", line.player, likely);
  }
}

void check_record_size(std::string_view text) {
  if (text.size() > max_record_bytes) fail("record.too-large", max_record_bytes >> 20);
  if (std::count(text.begin(), text.end(), '\n') > max_record_lines)
    fail("record.too-many-lines", max_record_lines);
}

}  // namespace rollwise::impl
