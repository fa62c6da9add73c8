#pragma once

#include <span>
#include <string>

#include "core/rules/rule_set.hpp"
#include "platform/language.hpp"
#include "solve/advice.hpp"
#include "solve/comparison.hpp"
#include "solve/odds.hpp"

namespace rollwise::impl {

std::string advice_csv_headings(const Language& language);
// A row for each option. `id` is the caller's own for the position.
std::string advice_csv(const CardRules& rules, const Question& question, std::span<const Option> options,
                       const std::string& id, const Language& language);

// A row for each box, rank or pattern.
std::string odds_csv(const std::vector<Odds>& odds, const Language& language);

// A row for each score.
std::string distribution_csv(const Distribution& scores, const Language& language);

// A row for each box, the bonus, the extras and the total, and a column for each game.
std::string comparison_csv(const GameComparison& comparison, const std::array<std::string, 2>& names,
                           const Language& language);

// A chance keeps all its digits, since it may be tiny.
std::string csv_chance(std::optional<double> chance);

}  // namespace rollwise::impl
