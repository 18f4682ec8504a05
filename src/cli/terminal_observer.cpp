#include "cli/terminal_observer.hpp"

#include <unistd.h>

#include <memory>
#include <mutex>
#include <set>
#include <utility>

#include "cli/console.hpp"

namespace linkjam {
namespace {

class Terminal {
 public:
  Terminal() = default;
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() { wipe(); }

  void warn_once(const std::string& warning) {
    const std::scoped_lock lock(mutex_);
    if (warnings_.insert(warning).second) {
      wipe();
      warn(warning);
    }
  }

  void show(std::string_view task, double share_done) {
    constexpr std::size_t width = 30;
    constexpr std::size_t longest_task = 40;  // a line that wraps cannot be wiped
    const std::scoped_lock lock(mutex_);
    if (share_done >= 1) {
      wipe();
      return;
    }
    const std::string done(static_cast<std::size_t>(share_done * width), '#');
    print_err("\r{} [{:.<{}}] {:3.0f}%\x1b[K", task.substr(0, longest_task), done, width, 100 * share_done);
    shows_bar_ = true;
  }

 private:
  void wipe() {
    if (std::exchange(shows_bar_, false)) {
      write_err("\r\x1b[K");
    }
  }

  std::mutex mutex_;
  std::set<std::string> warnings_;
  bool shows_bar_ = false;
};

}  // namespace

Observer terminal_observer() {
  const auto terminal = std::make_shared<Terminal>();
  Observer observer{[terminal](const std::string& warning) { terminal->warn_once(warning); }};
  if (isatty(STDERR_FILENO) != 0) {
    observer.on_progress = [terminal](std::string_view task, double share_done) {
      terminal->show(task, share_done);
    };
  }
  return observer;
}

}  // namespace linkjam
