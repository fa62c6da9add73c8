#include "formats/records/record_writer.hpp"

#include <fmt/format.h>

#include "formats/records/fair_dice_text.hpp"
#include "formats/records/name_text.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

std::string written_label(const std::string& label) {
  const bool is_plain = folded(label).find_first_of("#\"") == std::string::npos && trim(label) == label;
  return is_plain ? label : written_name(label);
}

std::string header_lines(const GameHeader& header) {
  const std::string& shipped = header.rules.shipped_name();
  std::string text = header.id.empty() ? "" : fmt::format("id: {}\n", written_label(header.id));
  // These stand above the players, one of whom may be called so.
  if (header.level != Level::perfect) text += fmt::format("level: {}\n", name_of(header.level));
  if (header.fair_dice) text += fmt::format("fair-dice: {}\n", fair_dice_text(*header.fair_dice));
  text += shipped.empty() ? fmt::format("rules: begin\n{}rules: end\n", header.rules.flattened())
                          : fmt::format("rules: {}\n", shipped);
  if (!header.players.empty()) text += fmt::format("players: {}\n", written_names(header.players));
  if (!header.bots.empty()) text += fmt::format("bots: {}\n", written_names(header.bots));
  if (!header.date.empty()) text += fmt::format("date: {}\n", written_label(header.date));
  if (!header.table.empty()) text += fmt::format("table: {}\n", written_label(header.table));
  if (header.seed) text += fmt::format("seed: {}\n", *header.seed);
  if (header.champions_only) text += header.settles ? "noted: result\n" : "noted: champions\n";
  return text;
}

}  // namespace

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
  add_comments_through(SIZE_MAX);
  return text;
}

}  // namespace rollwise::impl
