#include "views/table_view.hpp"

#include "terminal/layout.hpp"

namespace rollwise::impl::cli {

namespace {

// Chinese dice have red 1s and 4s.
std::string shown_dice(const std::string& dice) {
  std::string text;
  for (const char face : dice) {
    if (!text.empty()) text += ' ';
    text += face == '1' || face == '4' ? styled(Style::red, {&face, 1}) : std::string(1, face);
  }
  return text;
}

// The phrase for a value of an enumeration.
std::string code_for(const char* prefix, const auto& codes, auto value) {
  return prefix + std::string(codes[static_cast<std::size_t>(value)]);
}

std::string award_sentence(const LadderGame& game, const Award& award) {
  const bool is_won = award.result == Award::Result::won;
  std::string code = code_for("cli.award.", result_codes, award.result);
  if (is_won || award.result == Award::Result::by_hand)
    code = code_for((code + '-').c_str(), cause_codes, award.take.cause);
  const std::string text = worded(code, game.rules().prizes()[award.take.prize].names, award.count,
                                  award.from < 0 ? "" : game.players()[award.from]);
  return is_won || award.from >= 0 ? styled(Style::green, text) : text;
}

std::string title_sentence(const LadderGame& game, const Ruling& ruling) {
  const std::optional<Claim>& rival = ruling.rival();
  return worded(rival ? "cli.title.with-reason" : "cli.title.plain", game.players()[ruling.move.seat],
                title_outcome(game, ruling),
                rival ? comparison_reason(game.rules(), ruling.move.roll, rival->roll) : Message());
}

std::string move_sentence(const LadderGame& game, const Ruling& ruling) {
  const LadderMove move = ruling.move;
  const std::string name = move.seat < 0 ? "" : styled(Style::bold, game.players()[move.seat]);
  if (move.kind != LadderMove::Kind::roll) {
    return worded(code_for("cli.move.", move_kind_names, move.kind), name,
                  Message(game.rules().customs().out_misses_turn ? "cli.move.turn-lost" : ""));
  }
  std::string text = worded("cli.move.roll", name, shown_dice(laid_out(game.rules(), move.roll)),
                            both_names(game.rules().rank(move.roll)));
  for (const Award& award : ruling.awards) text += " " + award_sentence(game, award);
  return text;
}

Message phase_sentence(LadderPhase phase) {
  return phase == LadderPhase::main || phase == LadderPhase::over
             ? Message()
             : Message(code_for("cli.phase.", phase_codes, phase));
}

Message stock_sentence(const LadderGame& game) {
  std::vector<Message> counts;
  for (int prize = 0; prize < game.rules().prize_count(); ++prize) {
    if (prize != game.rules().champion_prize() && game.notes(prize))
      counts.emplace_back("cli.table.count", game.referee().left(prize), game.rules().prizes()[prize].names);
  }
  return Message(counts.empty() ? "" : "cli.table.left", counts);
}

Message threats_sentence(const LadderGame& game) {
  const LadderRules& rules = game.rules();
  const std::optional<Claim>& holder = game.referee().champion();
  std::vector<Message> choices;
  for (const Threat& threat : threats_to(rules, holder)) {
    choices.emplace(choices.begin(),
                    threat.ways == rules.ways(threat.rank) ? "list.as-is" : "cli.table.from-roll",
                    rules.ranks()[threat.rank].names, laid_out(rules, threat.rolls[0]));
  }
  return choices.empty() ? Message() : Message(holder ? "cli.table.to-beat" : "cli.table.to-claim", choices);
}

}  // namespace

std::string table_heading(const LadderGame& game) {
  const GameHeader& header = game.header();
  std::vector parts{styled(Style::bold, title_of(header.rules, language()))};
  if (!header.table.empty()) parts.push_back(worded("cli.table.named", header.table));
  if (!header.date.empty()) parts.push_back(language().date(header.date));
  return worded("list.between-commas", parts);
}

std::string ruling_text(const LadderGame& game, const Ruling& ruling) {
  std::string text = wrapped(move_sentence(game, ruling));
  if (ruling.title != TitleChange::none) text += wrapped(styled(Style::yellow, title_sentence(game, ruling)));
  for (const int seat : ruling.missed_turns) text += wrapped(worded("cli.move.misses", game.players()[seat]));
  if (const Message phase = phase_sentence(ruling.phase); phase && ruling.phase != ruling.phase_before)
    text += styled(Style::bold, worded(phase)) + '\n';
  return text;
}

Message title_outcome(const LadderGame& game, const Ruling& ruling) {
  const auto name = [&](const std::optional<Claim>& claim) {
    return claim ? game.players()[claim->seat] : "";
  };
  const auto dice = [&](const std::optional<Claim>& claim) {
    return claim ? laid_out(game.rules(), claim->roll) : "";
  };
  return Message(code_for("cli.title.", title_codes, ruling.title), name(ruling.holder_before),
                 dice(ruling.holder_before), name(ruling.holder), dice(ruling.holder));
}

Message progress_sentence(const LadderGame& game) {
  const Referee& referee = game.referee();
  const Message throws(game.header().champions_only ? "cli.table.noted-throws" : "cli.table.throws",
                       referee.throws());
  if (referee.is_over())
    return Message("cli.table.over", throws,
                   Message(code_for("cli.ending.", ending_codes, referee.ending())));
  if (referee.turn() < 0) return Message("cli.table.not-over", throws);
  return Message("cli.table.in-play", throws, game.players()[referee.turn()], referee.round(),
                 phase_sentence(referee.phase()));
}

Message champion_sentence(const LadderGame& game) {
  const LadderRules& rules = game.rules();
  if (rules.champion_prize() < 0) return {};
  const Message prize = both_names(rules.prizes()[rules.champion_prize()]);
  const std::optional<Claim>& holder = game.referee().champion();
  const bool is_over = game.referee().is_over();
  const double chance =
      static_cast<double>(ways_of(threats_to(rules, holder))) / static_cast<double>(rules.hands().outcomes());
  const Message odds("cli.table.odds", one_in(chance), percent(chance));
  if (!holder) return Message(is_over ? "cli.table.vacant" : "cli.table.unclaimed", prize, odds);
  const Message who("cli.table.holder", styled(Style::bold, game.players()[holder->seat]),
                    laid_out(rules, holder->roll), rules.rank(holder->roll).names);
  if (is_over) return Message("cli.table.champion", prize, who);
  return Message(chance == 0 ? "cli.table.unbeatable" : "cli.table.leader", prize, who, odds);
}

std::string status_text(const LadderGame& game, bool in_full) {
  std::string text;
  for (const Message& sentence :
       {stock_sentence(game), champion_sentence(game), in_full ? threats_sentence(game) : Message()}) {
    if (sentence) text += wrapped(worded(sentence));
  }
  return text;
}

}  // namespace rollwise::impl::cli
