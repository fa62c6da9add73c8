#include "views/show.hpp"

namespace rollwise::impl::cli {
namespace {

// This one command stands for three operations, and each refuses the flags of the others.
Exit run_solve(Flags& flags) {
  if (flags.has("csv")) flags.allow_one_of({"distribution", "target"});
  for (const char* key : {"card", "saved"}) flags.allow_one_of({"compare", key});
  for (const char* key : {"target", "distribution"}) flags.allow_one_of({"compare", "duel", key});
  for (const char* key : {"opponent", "opponent_saved", "for_mean"}) flags.require_beside(key, "duel");
  const RuleSet rules = flags.rules();
  const Engine engine = flags.engine();
  if (flags.has("duel")) return show(flags, engine.duel(read_duel(rules, flags)));
  if (!flags.has("compare")) return show(flags, engine.solve(read_solve(rules, flags)));
  const RuleSet other = load_rules(flags.text_at("compare"));
  RulesComparison comparison = engine.compare(rules, other);
  // The game that was changed is the new one. Failing that it is a house rule, and else the one named last.
  comparison.first_is_new =
      flags.has("set") || (rules.shipped_name().empty() && !other.shipped_name().empty());
  return show(flags, comparison);
}

}  // namespace

Command solve_command() {
  return {"solve",
          run_solve,
          "yahtzee",
          {"rollwise solve --rules yatzy", "rollwise solve --distribution",
           "rollwise solve --duel --rules yatzy-forced", "rollwise solve --compare examples/two-pairs.toml"},
          with_engine_flags({rules_flag,
                             changes_flag,
                             {"--card", "CARD"},
                             rare({"--saved", "N"}),
                             {"--exact"},
                             {"--distribution"},
                             {"--target", "T"},
                             {"--duel"},
                             {"--opponent", "CARD|TOTAL"},
                             rare({"--opponent-saved", "N"}),
                             rare({"--for-mean", "WHO", {"player", "opponent"}}),
                             {"--compare", "NAME|FILE"},
                             {"--csv"},
                             {"--json"}})};
}

}  // namespace rollwise::impl::cli
