#include "formats/records/record_text.hpp"

#include <fmt/format.h>

#include <charconv>
#include <map>
#include <utility>

#include "formats/dice/dice_line.hpp"
#include "formats/records/name_text.hpp"
#include "formats/rules/rule_file.hpp"
#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl {
namespace {

constexpr int newest_format = 1;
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

std::string written_label(const std::string& label) {
  const bool is_plain = folded(label).find_first_of("#\"") == std::string::npos && trim(label) == label;
  return is_plain ? label : written_name(label);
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
    for (const std::string& bot : bots_) at_place(seen_.at("bots"), [&] { seat_of(players_, bot); });
    if (champions_only_ && !rules_->is_ladder()) fail(seen_.at("noted"), "record.noted-for-ladders");
    return {{*rules_, players_, bots_, seed_, date_, table_, champions_only_, comments_, id_},
            std::move(moves_),
            seen_.contains("players") ? seen_.at("players") : first_move};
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
    const std::string word = folded(parts.label);
    const bool is_header =
        !parts.label_is_quoted && find_name(header_words(), word) && (word != "id" || gives_id(parts.rest));
    const bool is_move = !is_header && !(parts.label.empty() && parts.rest.empty());
    if (is_move) moves_.push_back({lines_.place(), parts.label, folded(parts.rest)});
    if (!parts.comment.empty()) comments_.push_back({moves_.size(), is_move, std::string(parts.comment)});
    if (is_header) add_header(word, parts.rest);
  }

  // Format 1 had no such header, so a player in it may be called "id".
  [[nodiscard]] bool gives_id(std::string_view value) const {
    if (!rules_ || !players_.empty()) return !find_name(players_, "id");
    const std::string text = folded(value);
    const std::string_view dice = std::string_view(text).substr(0, dice_length(text));
    const auto is_face = [&](char c) { return c >= '1' && c <= '0' + rules_->hands().kind().sides; };
    const bool starts_with_roll =
        std::count_if(dice.begin(), dice.end(), is_face) == rules_->hands().kind().count &&
        dice.find('0') == std::string_view::npos;
    return !starts_with_roll && text.find_first_of(" =,;") == std::string::npos;
  }

  void add_header(const std::string& word, std::string_view value) {
    if (!moves_.empty()) {
      fail("record.late-header", word, moves_[0].place.line, suggestion(moves_[0].player, header_words()));
    }
    if (const auto [earlier, is_new] = seen_.emplace(word, lines_.place()); !is_new) {
      fail("record.header-twice", word, earlier->second.line);
    }
    if (word == "rules") read_rules(folded(value));
    if (word == "players") players_ = parse_names(value);
    if (word == "bots") bots_ = parse_names(value);
    if (word == "seed") seed_ = parse_seed(value);
    if (word == "date") date_ = parse_label(value);
    if (word == "id") id_ = parse_label(value);
    if (word == "table") table_ = parse_label(value);
    if (word == "noted") {
      champions_only_ = folded(value) == "champions";
      if (!champions_only_ && folded(value) != "all") fail("record.bad-noted", value);
    }
    if (word == "format" && whole_number(folded(value)) != newest_format) {
      fail("record.newer-format", newest_format, value);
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
  std::string date_;
  std::string table_;
  std::string id_;
  bool champions_only_ = false;
  std::vector<Comment> comments_;
  std::vector<MoveLine> moves_;
};

std::string header_lines(const GameHeader& header) {
  const std::string& shipped = header.rules.shipped_name();
  std::string text = header.id.empty() ? "" : fmt::format("id: {}\n", written_label(header.id));
  text += shipped.empty() ? fmt::format("rules: begin\n{}rules: end\n", header.rules.flattened())
                          : fmt::format("rules: {}\n", shipped);
  if (!header.players.empty()) text += fmt::format("players: {}\n", written_names(header.players));
  if (!header.bots.empty()) text += fmt::format("bots: {}\n", written_names(header.bots));
  if (!header.date.empty()) text += fmt::format("date: {}\n", written_label(header.date));
  if (!header.table.empty()) text += fmt::format("table: {}\n", written_label(header.table));
  if (header.seed) text += fmt::format("seed: {}\n", *header.seed);
  if (header.champions_only) text += "noted: champions\n";
  return text;
}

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

std::string write_record_text(const GameHeader& header, std::span<const std::string> move_lines) {
  std::string text;
  auto comment = header.comments.begin();
  const auto add_comments_through = [&](std::size_t moves) {
    for (; comment != header.comments.end() && comment->moves_before <= moves; ++comment) {
      if (comment->ends_move_line && comment->moves_before == moves) text.back() = ' ';
      text += comment->text + '\n';
    }
  };
  add_comments_through(0);
  text += header_lines(header) + '\n';
  for (std::size_t line = 0; line < move_lines.size(); ++line) {
    text += move_lines[line] + '\n';
    add_comments_through(line + 1);
  }
  add_comments_through(max_record_bytes);
  return text;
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
