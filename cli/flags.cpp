#include "flags.hpp"

#include <ctime>

#include <cmath>
#include <filesystem>
#include <set>

#include "platform/limits.hpp"
#include "platform/table_cache.hpp"
#include "platform/text.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace rollwise::impl::cli {

namespace {

// Reads a size such as "512", "512M" or "1.5 GB". A bare number is megabytes.
std::uint64_t parse_memory(const std::string& typed) {
  const std::string text = folded(typed);
  const std::size_t digits = std::min(text.find_first_not_of("0123456789.e+-"), text.size());
  const double amount = decimal_number(text.substr(0, digits)).value_or(0);
  const std::string_view unit = trim(std::string_view(text).substr(digits));
  const std::size_t power = unit.empty() ? 2 : std::string_view("bkmgt").find(unit[0]);
  const std::string_view rest = unit.substr(unit.empty() ? 0 : 1);
  const bool is_unit =
      power != std::string_view::npos && (rest.empty() || (power > 0 && (rest == "b" || rest == "ib")));
  if (!is_unit || amount <= 0) throw UsageError("cli.usage.memory", typed);
  return static_cast<std::uint64_t>(std::min(std::ldexp(amount, 10 * static_cast<int>(power)), 0x1p60));
}

}  // namespace

RuleSet Flags::rules() const {
  return changed_rules(load_rules(has("rules") ? text_at("rules") : usual_rules), texts_at("set"));
}

std::optional<RuleSet> Flags::named_rules() const {
  return has("rules") ? std::optional(load_rules(text_at("rules"))) : std::nullopt;
}

std::vector<std::string> Flags::distinct_files() const {
  std::vector<std::string> files = texts_at("file");
  std::set<std::filesystem::path> seen;
  for (const std::string& file : files) {
    std::error_code ignored;
    const std::filesystem::path path = std::filesystem::weakly_canonical(file, ignored);
    if (!path.empty() && !seen.insert(path).second) throw UsageError("cli.review.named-twice", file);
  }
  return files;
}

int Flags::threads() const {
  const auto count = find("threads");
  return count ? static_cast<int>(count->whole_between(1, max_threads)) : available_threads();
}

bool Flags::has_cache() const {
  return !has("no_cache") && TableCache::user_folder();
}

Engine Flags::engine() const {
  Job job{.threads = threads(),
          .max_memory = has("max_memory") ? parse_memory(text_at("max_memory")) : default_memory(),
          .progress = show_progress,
          .notice = [](const Message& text) { note(worded(text)); }};
  if (!has("no_cache")) use_user_cache(job);
  const Engine engine(std::move(job));
  return has("exact") ? engine.exactly() : engine;
}

std::vector<Argument> with_engine_flags(std::vector<Argument> arguments) {
  arguments.insert(arguments.end(), {threads_flag, rare({"--max-memory", "SIZE"}), rare({"--no-cache"})});
  return arguments;
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  return fmt::format("{}-{:02}-{:02}", 1900 + local.tm_year, 1 + local.tm_mon, local.tm_mday);
}

}  // namespace rollwise::impl::cli
