#include "shared_options.hpp"

#include <random>

#include "platform/parallel.hpp"
#include "platform/text.hpp"
#include "terminal/console.hpp"

namespace rollwise::impl::cli {

Argument RulesOption::argument() {
  return {"--rules", "NAME|FILE",
          fmt::format("A shipped rule set or a rule file (default: {})", default_name_), &name_};
}

Argument ThreadsOption::argument() {
  constexpr int most_threads = 256;
  return {"--threads", "N", "Threads to use (default: every core)", &count_, 1, most_threads};
}

int ThreadsOption::count() const {
  return static_cast<int>(count_.value_or(available_threads()));
}

Argument SeedOption::argument() {
  return {"--seed", "N", "Repeat the same dice (default: a seed from the system)", &seed_};
}

std::uint64_t SeedOption::value() {
  if (!seed_) {
    // 53 bits, so that the seed survives in JSON and JavaScript.
    std::random_device system;
    seed_ = std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53) - 1)(system);
  }
  return *seed_;
}

Argument json_flag(bool& json) {
  return {"--json", "", "Print JSON", &json};
}

void require_at_most_one(std::initializer_list<std::pair<const char*, bool>> flags) {
  std::vector<std::string> given;
  for (const auto& [name, is_set] : flags) {
    if (is_set) given.emplace_back(name);
  }
  if (given.size() > 1) throw UsageError(listed(given) + " cannot be used together");
}

std::string joined(std::span<const std::string> words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + word;
  return line;
}

RollReader open_rolls(const std::string& path, const Hands& hands, int rolls_per_game) {
  return {TextInput::open(path), hands, {rolls_per_game, note_at}};
}

}  // namespace rollwise::impl::cli
