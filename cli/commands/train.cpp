#include "platform/files.hpp"
#include "views/show.hpp"

namespace rollwise::impl::cli {
namespace {

Exit run_train(Flags& flags) {
  if (!flags.has_cache() && !flags.has("output")) throw UsageError("cli.train.nowhere");
  const Trained trained = flags.engine().train(read_train(flags.rules(), flags));
  if (flags.has("output")) write_atomically(flags.text_at("output"), {trained.file}, Existing::replace);
  return show(flags, trained);
}

}  // namespace

Command train_command() {
  return {"train",
          run_train,
          "yahtzee",
          {"rollwise train --rules kniffel --games 2000 --seed 1"},
          with_engine_flags({rules_flag,
                             changes_flag,
                             {"--games", "N"},
                             {"--seed", "N"},
                             rare({"--output", "FILE"}),
                             {"--json"}})};
}

}  // namespace rollwise::impl::cli
