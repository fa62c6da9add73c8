#pragma once

#include <span>

#include "core/game/ladder_game.hpp"
#include "engine/session.hpp"

namespace rollwise::impl {

// A ladder game in play.
class Table final : public Session<LadderGame, TableMove> {
 public:
  Table(LadderGame game, std::string source) : Session(std::move(game), std::move(source)) {}

  [[nodiscard]] bool is_bots_turn() const { return game().is_bots_turn(); }

  // The move that a typed line stands for.
  [[nodiscard]] std::vector<TableMove> parse(std::string_view line) const;
  // Gives the mend that a typed line stands for, if it is one.
  [[nodiscard]] std::optional<Mend<TableMove>> parse_mend(std::string_view line) const;

  static Message in_words(const TableMove& move);

  // Where the program throws, no dice may be given. Beside real dice it throws when asked.
  Change apply(std::span<const TableMove> moves);
  void advance_bots(Pace pace = Pace::until_person);

 private:
  [[nodiscard]] Draft<TableMove> draft() const override;
  [[nodiscard]] LadderGame played(Draft<TableMove> draft, std::vector<Message>& dropped) const override;
  void describe_difference(const LadderGame& before, const LadderGame& after,
                           std::vector<Message>& details) const override;
  [[nodiscard]] Change describe(const LadderGame& game, const Edit<TableMove>& edit) const override;
  [[nodiscard]] std::vector<Change::Prizes> prizes_held() const override;
  [[nodiscard]] std::optional<std::size_t> last_move_by_person() const override;
  [[nodiscard]] std::size_t entry_count(const LadderGame& game) const override { return game.moves().size(); }
};

}  // namespace rollwise::impl
