#include "play/ladder_commentary.hpp"

#include <array>

#include "platform/text.hpp"
#include "formats/words/ladder_words.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {
namespace {

using Kind = LadderMove::Kind;

// Chinese dice have red 1s and 4s.
std::string shown_dice(const std::string& dice) {
  std::string text;
  for (const char face : dice) {
    if (!text.empty()) text += ' ';
    text += face == '1' || face == '4' ? styled(Style::red, {&face, 1}) : std::string(1, face);
  }
  return text;
}

std::string award_sentence(const LadderGame& game, const Award& award) {
  const std::string& prize = game.rules().prizes()[award.take.prize].english;
  const bool sweeps = award.take.cause == Take::Cause::sweep;
  const char* also = award.take.cause == Take::Cause::also ? "Also wins" : "Wins";
  switch (award.result) {
    case Award::Result::won:
      return styled(Style::green, sweeps ? fmt::format("Sweeps {} {}.", award.count, prize)
                                         : fmt::format("{} one {}.", also, prize));
    case Award::Result::stolen:
      return styled(Style::green, fmt::format("Takes one {} from {}.", prize, game.players()[award.from]));
    case Award::Result::by_hand:
      return sweeps ? fmt::format("Hand over every {} that is left.", prize)
                    : fmt::format("Hand over one {} if any is left.", prize);
    case Award::Result::gone:
      break;
  }
  return fmt::format("No {} is left.", prize);
}

std::string title_sentence(const LadderGame& game, const Ruling& ruling) {
  const std::string outcome = game.players()[ruling.move.seat] + " " + title_outcome(game, ruling);
  const std::optional<Claim>& rival = ruling.rival();
  if (!rival) return outcome + ".";
  return fmt::format("{}: {}.", outcome, comparison_reason(game.rules(), ruling.move.roll, rival->roll));
}

std::string move_sentence(const LadderGame& game, const Ruling& ruling) {
  const LadderMove move = ruling.move;
  if (move.kind == Kind::end) return "Time is called.";
  const std::string name = styled(Style::bold, game.players()[move.seat]);
  if (move.kind == Kind::skip) return name + " skips a turn.";
  if (move.kind == Kind::leave) return name + " leaves the table, and keeps what they have won.";
  if (move.kind == Kind::join) return name + " joins the table.";
  if (move.kind == Kind::out) {
    return fmt::format("{}: a die left the bowl, so the throw is void{}.", name,
                       game.rules().customs().out_misses_turn ? " and the next turn is lost" : "");
  }
  std::string text = fmt::format("{}: {}, {}.", name, shown_dice(laid_out(game.rules(), move.roll)),
                                 both_names(game.rules().rank(move.roll)));
  for (const Award& award : ruling.awards) text += " " + award_sentence(game, award);
  return text;
}

const char* phase_sentence(Phase phase) {
  constexpr std::array sentences{"",
                                 "This round is the last.",
                                 "Everyone throws once more.",
                                 "There is no champion yet, so play goes on until there is.",
                                 "Every other player now has one throw to beat it.",
                                 ""};
  return sentences[static_cast<std::size_t>(phase)];
}

const char* ending_clause(Ending ending) {
  constexpr std::array clauses{"",
                               "the ordinary prizes are gone",
                               "the rounds are played",
                               "the champion is decided",
                               "the last roll ended it",
                               "time was called"};
  return clauses[static_cast<std::size_t>(ending)];
}

std::string one_throw_odds(const LadderRules& rules, std::int64_t ways) {
  const double chance = static_cast<double>(ways) / static_cast<double>(rules.hands().outcomes());
  return fmt::format("{} a throw ({})", one_in(chance), percent(chance));
}

}  // namespace

std::string table_heading(const LadderGame& game) {
  const RecordHeader& header = game.header();
  return styled(Style::bold, header.rules.name()) + (header.table.empty() ? "" : ", table " + header.table) +
         (header.date.empty() ? "" : ", " + header.date);
}

std::string ruling_text(const LadderGame& game, const Ruling& ruling) {
  std::string text = wrapped(move_sentence(game, ruling));
  if (ruling.title != TitleChange::none) text += wrapped(styled(Style::yellow, title_sentence(game, ruling)));
  for (const int seat : ruling.missed_turns)
    text += fmt::format("{} misses this turn.\n", game.players()[seat]);
  if (ruling.phase != ruling.phase_before && ruling.phase != Phase::over)
    text += styled(Style::bold, phase_sentence(ruling.phase)) + '\n';
  return text;
}

std::string title_outcome(const LadderGame& game, const Ruling& ruling) {
  const auto name = [&](const std::optional<Claim>& claim) {
    return claim ? game.players()[claim->seat] : "";
  };
  const auto dice = [&](const std::optional<Claim>& claim) {
    return claim ? laid_out(game.rules(), claim->roll) : "";
  };
  const std::optional<Claim>& before = ruling.holder_before;
  switch (ruling.title) {
    case TitleChange::claimed:
      return "claims the title";
    case TitleChange::taken:
      return fmt::format("takes the title from {}'s {}", name(before), dice(before));
    case TitleChange::fell_short:
      return fmt::format("falls short of {}'s {}", name(before), dice(before));
    case TitleChange::tied:
      return fmt::format("only ties with {}'s {}, which came first", name(before), dice(before));
    case TitleChange::improved:
      return fmt::format("improves on their own {}", dice(before));
    case TitleChange::kept:
      return fmt::format("keeps the title with their earlier {}", dice(before));
    case TitleChange::replaced:
      return fmt::format("gives up their {} for this latest roll, and still leads", dice(before));
    case TitleChange::passed:
      return fmt::format("gives up their {} for this latest roll, so the title passes to {}'s {}",
                         dice(before), name(ruling.holder), dice(ruling.holder));
    case TitleChange::none:
      break;
  }
  return {};
}

std::string progress_sentence(const LadderGame& game) {
  const Referee& referee = game.referee();
  const bool champions_only = game.header().champions_only;
  const std::string throws = counted(referee.throws(), champions_only ? "noted throw" : "throw");
  if (referee.is_over())
    return fmt::format("The game is over after {}: {}.", throws, ending_clause(referee.ending()));
  if (champions_only) return fmt::format("The game is not over: {} so far.", throws);
  return fmt::format("The game is not over: {} so far, and it is {}'s turn in round {}. {}", throws,
                     game.players()[referee.turn()], referee.round(), phase_sentence(referee.phase()));
}

std::string stock_sentence(const LadderGame& game) {
  std::string counts;
  for (int prize = 0; prize < game.rules().prize_count(); ++prize) {
    if (prize == game.rules().champion_prize() || !game.notes(prize)) continue;
    counts += fmt::format("{} {} {}", counts.empty() ? "Left:" : ",", game.referee().left(prize),
                          game.rules().prizes()[prize].english);
  }
  return counts.empty() ? "" : counts + '.';
}

std::string champion_sentence(const LadderGame& game) {
  const LadderRules& rules = game.rules();
  if (rules.champion_prize() < 0) return {};
  const std::string prize = both_names(rules.prizes()[rules.champion_prize()]);
  const std::optional<Claim>& holder = game.referee().champion();
  const bool is_over = game.referee().is_over();
  const std::int64_t ways = ways_of(threats_to(rules, holder));
  if (!holder) {
    return is_over
               ? prize + ": nobody, so the prize stays vacant."
               : fmt::format("{}: nobody yet. Chance to claim it: {}.", prize, one_throw_odds(rules, ways));
  }
  const std::string who = fmt::format("{} with {}, {}", styled(Style::bold, game.players()[holder->seat]),
                                      laid_out(game.rules(), holder->roll), rules.rank(holder->roll).english);
  if (is_over) return fmt::format("{}: {}.", prize, who);
  return fmt::format("{} so far: {}. {}.", prize, who,
                     ways == 0 ? "No roll beats it" : "Chance to beat it: " + one_throw_odds(rules, ways));
}

std::string threats_sentence(const LadderGame& game) {
  const LadderRules& rules = game.rules();
  const std::optional<Claim>& holder = game.referee().champion();
  const std::vector<Threat> threats = threats_to(rules, holder);
  std::vector<std::string> choices;
  for (auto threat = threats.rbegin(); threat != threats.rend(); ++threat) {
    const std::string& rank = rules.ranks()[threat->rank].english;
    const bool is_whole = threat->ways == rules.ways(threat->rank);
    choices.push_back(
        is_whole ? rank : fmt::format("{} from {} up", rank, laid_out(game.rules(), threat->rolls[0])));
  }
  if (choices.empty()) return {};
  return fmt::format("To {} it: {}.", holder ? "beat" : "claim", listed(choices, "or"));
}

}  // namespace rollwise::impl::cli
