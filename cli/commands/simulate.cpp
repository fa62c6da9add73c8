#include <filesystem>

#include "platform/files.hpp"
#include "views/show.hpp"

namespace rollwise::impl::cli {
namespace {

Exit run_simulate(Flags& flags) {
  SimulateRequest request = read_simulate(flags.rules(), flags);
  if (flags.has("records")) {
    const std::string folder = flags.text_at("records");
    if (folder == "-" || folder.empty()) throw UsageError("cli.solve.records-folder");
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) fail(Place{folder}, "file.cannot-create", error.message());
    const std::size_t digits = std::to_string(request.simulation.games).size();
    request.keep_record = [=](std::int64_t number, const std::string& record) {
      write_new_file(fmt::format("{}/game-{:0{}}.txt", folder, number, digits), record);
    };
  }
  return show(flags, flags.engine().simulate(request));
}

}  // namespace

Command simulate_command() {
  return {"simulate",
          run_simulate,
          "yahtzee",
          {"rollwise simulate --games 10000 --seed 1",
           "rollwise simulate --strategy greedy --games 20 --records games"},
          with_engine_flags({{"--games", "N"},
                             {"--strategy", "NAME", strategy_names()},
                             {"--target", "T"},
                             {"--records", "FOLDER"},
                             rules_flag,
                             changes_flag,
                             {"--seed", "N"},
                             rare({"--exact"}),
                             {"--json"}})};
}

}  // namespace rollwise::impl::cli
