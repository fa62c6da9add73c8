#include "formats/rules/final_rules.hpp"

#include <algorithm>
#include <utility>

#include "analysis/party/rule_differences.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/toml.hpp"
#include "platform/embedded.hpp"

namespace rollwise::impl {
namespace {

RuleSet shipped_final() {
  const auto files = embedded_rules();
  const auto is_final = [](const EmbeddedFile& file) {
    return parse_toml(file.text, {}).find("final") != nullptr;
  };
  return shipped_rules(std::find_if(files.begin(), files.end(), is_final)->name);
}

// Does nothing where `from` lacks the key, since both then have its default.
void copy_key(const Setting& from, Setting& to, std::string_view key) {
  const Setting* value = from.find(key);
  if (value == nullptr) return;
  Setting* known = to.find(key);
  (known == nullptr ? to.items.emplace_back() : *known) = *value;
}

// A rank that does not contend stays, without its prize, if it stands above one that does: it takes rolls
// from it.
std::vector<Setting> final_ranks(const LadderRules& rules, std::vector<Setting> ranks, const Setting& own) {
  std::size_t needed = 0;
  for (std::size_t index = 0; index < ranks.size(); ++index) {
    for (const char* key : {"prize", "also", "sweeps", "ends_game"}) ranks[index].erase(key);
    if (rules.ranks()[index].prize != rules.champion_prize()) continue;
    copy_key(own.items.front(), ranks[index], "prize");
    needed = index + 1;
  }
  if (needed < ranks.size()) {
    ranks.resize(needed);
    ranks.push_back(own.items.back());  // any other roll
  }
  return ranks;
}

}  // namespace

RuleSet final_rules(const RuleSet& party) {
  const LadderRules& rules = party.ladder();
  if (!rules.has_champion_rolls()) fail("event.no-final", party.name());
  RuleSet plain = shipped_final();
  if (rank_alike(rules, plain.ladder()) &&
      rules.customs().out_misses_turn == plain.ladder().customs().out_misses_turn)
    return plain;

  const Setting host = parse_toml(party.flattened(), {});
  Setting file = parse_toml(plain.flattened(), {});
  for (const char* key : {"dice", "sides"}) copy_key(host, file, key);
  for (Setting& part : file.items) {
    if (part.key == "rank") part.items = final_ranks(rules, host.at("rank").items, part);
    if (part.key == "play" && host.find("play") != nullptr) copy_key(host.at("play"), part, "die_out");
  }
  return parse_rules(write_toml(file), {party.name(), 1});
}

}  // namespace rollwise::impl
