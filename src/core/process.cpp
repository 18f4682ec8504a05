#include "core/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>
#include <thread>
#include <utility>

#include "core/interrupt.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

[[noreturn]] void cannot_start(const std::string& what, int error) {
  throw SimulationError("cannot start " + what + ": " + reason_for(error));
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {
    if (number < 0) {
      cannot_start("a process", errno);
    }
  }
  ~Descriptor() { close(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int number() const { return number_; }
  void close() { ::close(std::exchange(number_, -1)); }

 private:
  int number_;
};

void fill(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.number(), bytes.data(), bytes.size());
    if (written < 0) {
      cannot_start("a process", errno);
    }
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  lseek(file.number(), 0, SEEK_SET);
}

// False if the deadline came before the end.
bool drain(const Descriptor& from, std::string& into, Clock::time_point deadline) {
  std::array<char, 65536> buffer{};
  for (auto now = Clock::now(); now < deadline; now = Clock::now()) {
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(
        std::min<Clock::duration>(deadline - now, std::chrono::minutes(1)));
    pollfd ready{from.number(), POLLIN, 0};
    if (poll(&ready, 1, static_cast<int>(wait.count())) > 0) {
      const ssize_t count = read(from.number(), buffer.data(), buffer.size());
      if (count <= 0) {
        return true;
      }
      into.append(buffer.data(), static_cast<std::size_t>(count));
    }
  }
  return false;
}

// `streams` become its standard input, output and error. With none, it shares ours.
pid_t spawn(std::vector<std::string> arguments, const std::vector<int>& streams) {
  std::vector<char*> argv(arguments.size() + 1, nullptr);
  std::ranges::transform(arguments, argv.begin(), [](std::string& each) { return each.data(); });

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; const int source : streams) {
    posix_spawn_file_actions_adddup2(&actions, source, stream++);
  }
  // Ctrl-C reaches the whole process group. The child leaves it to us, so that its death is no "failure".
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGINT);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &blocked);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    cannot_start(arguments[0], error);
  }
  return child;
}

std::set<pid_t> children_of(pid_t process) {
  std::set<pid_t> children;
  std::error_code ignored;
  for (const auto& thread :
       std::filesystem::directory_iterator("/proc/" + std::to_string(process) + "/task", ignored)) {
    std::ifstream list(thread.path() / "children");
    children.insert(std::istream_iterator<pid_t>(list), {});
  }
  return children;
}

// A compiler, or a user's program, has children of its own. A process that is stopped can start no more.
void kill_with_descendants(pid_t process) {
  kill(process, SIGSTOP);
  std::ranges::for_each(children_of(process), kill_with_descendants);
  kill(process, SIGKILL);
}

// Does not collect it, so its id stays ours.
bool has_ended(pid_t child, bool waits) {
  siginfo_t ending{};
  return waitid(P_PID, static_cast<id_t>(child), &ending, WEXITED | WNOWAIT | (waits ? 0 : WNOHANG)) != 0 ||
         ending.si_pid != 0;
}

// `attend` returns false if time ran out. However it ends, the child is gone afterwards.
Finished supervise(const std::vector<std::string>& arguments, const std::vector<int>& streams,
                   const std::function<bool(pid_t)>& attend) {
  Finished finished;
  pid_t child = 0;
  {
    const auto end_now = [&] {
      kill_with_descendants(child);
      waitpid(child, nullptr, 0);
    };
    const OnInterrupt guard([&] { child = spawn(arguments, streams); }, end_now);
    try {
      finished.timed_out = !attend(child);
    } catch (...) {
      end_now();
      throw;
    }
    if (finished.timed_out) {
      kill_with_descendants(child);
    }
    has_ended(child, true);
  }
  int status = 0;
  waitpid(child, &status, 0);
  finished.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  finished.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return finished;
}

}  // namespace

std::string Finished::ending() const {
  return signal == 0 ? "exit status " + std::to_string(status) : lower(strsignal(signal));
}

Finished run_process(const std::vector<std::string>& arguments, std::string_view input,
                     Clock::time_point deadline) {
  // Files in memory for two of the streams: neither side can then block on a full pipe.
  const Descriptor in(memfd_create("in", MFD_CLOEXEC));
  const Descriptor err(memfd_create("err", MFD_CLOEXEC));
  fill(in, input);
  std::array<int, 2> ends{-1, -1};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    cannot_start(arguments[0], errno);
  }
  const Descriptor out(ends[0]);
  Descriptor childs_out(ends[1]);

  std::string text;
  Finished finished = supervise(arguments, {in.number(), childs_out.number(), err.number()}, [&](pid_t) {
    childs_out.close();
    return drain(out, text, deadline);
  });
  finished.out = std::move(text);
  lseek(err.number(), 0, SEEK_SET);
  drain(err, finished.err, never);
  return finished;
}

Finished run_in_foreground(const std::vector<std::string>& arguments, Clock::time_point deadline) {
  // Its orphans become our children. So are those that a shell started for us, as in 2> >(tee log).
  const std::set<pid_t> not_ours = children_of(getpid());
  const auto end_orphans = [&] {
    for (const pid_t child : children_of(getpid())) {
      if (!not_ours.contains(child)) {
        kill_with_descendants(child);
      }
    }
  };
  const OnInterrupt guard([] { prctl(PR_SET_CHILD_SUBREAPER, 1); }, end_orphans);
  Finished finished = supervise(arguments, {}, [&](pid_t child) {
    while (!has_ended(child, deadline == never)) {
      if (Clock::now() > deadline) {
        return false;
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
  });
  end_orphans();
  return finished;
}

}  // namespace linkjam
