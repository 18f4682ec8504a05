#include "cli/console.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

#include "core/error.hpp"

namespace linkjam {
namespace {

int output_error = 0;

}  // namespace

void prepare_console() {
  // Or the next file that we open would take the number of a closed stream, and get its text.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) {
      open("/dev/null", O_RDONLY);
    }
  }
  // A handler that does nothing, because the programs that we start would inherit SIG_IGN.
  for (const int signal : {SIGPIPE, SIGXFSZ}) {
    std::signal(signal, [](int) {});
  }
}

void write_out(std::string_view text) {
  if (output_error == 0 &&
      (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)) {
    output_error = errno;
  }
}

void write_err(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void warn(const std::string& message) {
  print_err("linkjam: warning: {}\n", message);
}

void finish_console() {
  if (output_error == EPIPE) {
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
  }
  if (output_error != 0) {
    throw SimulationError("cannot write the results to standard output: " + reason_for(output_error));
  }
}

}  // namespace linkjam
