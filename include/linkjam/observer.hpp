#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace linkjam {

// The library never prints: it tells these, if they are set. It may call them from any of a run's threads,
// also at once. What they throw ends the run, and reaches its caller.
struct Observer {
  std::function<void(const std::string& warning)> on_warning;
  std::function<void(std::string_view task, double share_done)> on_progress;

  void warn(const std::string& warning) const {
    if (on_warning) {
      on_warning(warning);
    }
  }

  void progress(std::string_view task, double share_done) const {
    if (on_progress) {
      on_progress(task, share_done);
    }
  }
};

}  // namespace linkjam
