#include "commands/commands.hpp"
#include "engine/protocol.hpp"
#include "options.hpp"
#include "platform/text.hpp"
#include "terminal/console.hpp"

namespace rollwise::impl::cli {

namespace {

class EngineCommand : public Command {
 public:
  Usage usage() override {
    return {"engine", {"rollwise engine < examples/requests.jsonl"}, options_.after({})};
  }

  Exit run() override {
    constexpr std::size_t longest_request = std::size_t{64} << 20;
    const Engine engine = options_.engine();
    for (LineReader lines(TextInput::open("-"), longest_request);; flush_output()) {
      try {
        const auto line = lines.next();
        if (!line) return Exit::done;
        if (!trim(*line).empty()) print("{}\n", answer_request(engine, *line, file_language()));
      } catch (const Failure& error) {
        if (error.line() == 0) throw;  // a failed read or write, not a line that is too long
        print("{}\n", error_reply(error, file_language()));
      }
    }
  }

 private:
  EngineOptions options_;
};

}  // namespace

std::unique_ptr<Command> engine_command() {
  return std::make_unique<EngineCommand>();
}

}  // namespace rollwise::impl::cli
