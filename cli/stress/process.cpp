#include "stress/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>

namespace rollwise::impl::cli {
namespace {

using Ending = SolutionRun::Ending;

constexpr std::size_t most_output = std::size_t{16} << 20;
constexpr std::size_t errors_kept = 600;
constexpr int shell_signal_base = 128;

void require(bool succeeded) {
  if (!succeeded) fail("stress.cannot-run", std::generic_category().message(errno));
}

class Pipe {
 public:
  Pipe() {
    require(pipe(ends_.data()) == 0);
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    for (const int end : ends_) close(end);
  }

  [[nodiscard]] int reading_end() const { return ends_[0]; }
  [[nodiscard]] int writing_end() const { return ends_[1]; }

 private:
  std::array<int, 2> ends_{};
};

std::atomic<pid_t> running_group{0};

// The command has a process group of its own, which the terminal's signals do not reach.
void end_with_group(int signal_number) {
  if (const pid_t group = running_group; group > 0) kill(-group, SIGKILL);
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

pid_t start(const std::string& command, const std::array<int, 3>& streams) {
  for (const int signal_number : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal_number, end_with_group) == SIG_IGN) std::signal(signal_number, SIG_IGN);
  }
  const pid_t child = fork();
  require(child >= 0);
  setpgid(child, 0);  // in both processes, since either may run first
  if (child > 0) return running_group = child;
  for (int stream = 0; const int source : streams) dup2(source, stream++);
  execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
  _exit(shell_signal_base - 1);
}

// Whether there was anything to read.
bool collect(const Pipe& output, const Pipe& errors, int milliseconds, SolutionRun& run) {
  std::array<pollfd, 2> pipes{pollfd{output.reading_end(), POLLIN, 0},
                              pollfd{errors.reading_end(), POLLIN, 0}};
  if (poll(pipes.data(), pipes.size(), milliseconds) <= 0) return false;
  std::array<char, 1 << 16> buffer{};
  for (const pollfd& one : pipes) {
    const ssize_t size = one.revents == 0 ? 0 : read(one.fd, buffer.data(), buffer.size());
    if (size > 0)
      (one.fd == output.reading_end() ? run.output : run.errors)
          .append(buffer.data(), static_cast<std::size_t>(size));
  }
  if (run.errors.size() > errors_kept) run.errors.erase(0, run.errors.size() - errors_kept);
  return true;
}

// Leaves the process to be reaped, so that its number cannot pass to another before its group is ended.
bool has_ended(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

void note_status(int status, SolutionRun& run) {
  run.status = WIFSIGNALED(status) ? shell_signal_base + WTERMSIG(status) : WEXITSTATUS(status);
  if (run.status > shell_signal_base && run.status < shell_signal_base + NSIG) {
    run.status -= shell_signal_base;
    run.ending = Ending::killed;
  } else if (run.status != 0) {
    run.ending = Ending::failed;
  }
}

}  // namespace

SolutionRun run_command(const std::string& command, const std::string& input, double seconds) {
  // A file, as a judge would give it, so that a solution which does not read cannot block the writing.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
  require(file && std::fwrite(input.data(), 1, input.size(), file.get()) == input.size() &&
          std::fseek(file.get(), 0, SEEK_SET) == 0 && lseek(fileno(file.get()), 0, SEEK_SET) == 0);
  const Pipe output;
  const Pipe errors;
  const auto started = std::chrono::steady_clock::now();
  const pid_t child = start(command, {fileno(file.get()), output.writing_end(), errors.writing_end()});

  SolutionRun run;
  for (bool is_over = false; !is_over && run.ending == Ending::done;) {
    const bool has_stopped = has_ended(child);
    is_over = !collect(output, errors, has_stopped ? 0 : 2, run) && has_stopped;
    run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    if (run.output.size() > most_output) run.ending = Ending::flooded;
    if (run.seconds > seconds && !is_over) {
      run.ending = Ending::out_of_time;
      run.seconds = seconds;
    }
  }
  kill(-child, SIGKILL);
  running_group = 0;
  int status = 0;
  waitpid(child, &status, 0);
  if (run.ending == Ending::done) note_status(status, run);
  return run;
}

}  // namespace rollwise::impl::cli
