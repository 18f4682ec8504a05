#include "cli/progress.hpp"

#include <unistd.h>

#include "system/console.hpp"

namespace linkjam {
namespace {

class Bar {
 public:
  Bar() = default;
  Bar(const Bar&) = delete;
  Bar& operator=(const Bar&) = delete;
  ~Bar() { wipe(); }

  void show(const std::string& caption, double share_done) {
    constexpr std::size_t width = 30;
    if (share_done >= 1) {
      wipe();
      return;
    }
    const std::string done(static_cast<std::size_t>(share_done * width), '#');
    print_err("\r{} [{:.<{}}] {:3.0f}%\x1b[K", caption, done, width, 100 * share_done);
    is_shown_ = true;
  }

 private:
  void wipe() {
    if (is_shown_) {
      write_err("\r\x1b[K");
    }
    is_shown_ = false;
  }

  bool is_shown_ = false;
};

}  // namespace

std::function<void(double)> progress_bar(std::shared_ptr<const std::string> caption) {
  if (isatty(STDERR_FILENO) == 0) {
    return {};
  }
  return [bar = std::make_shared<Bar>(), caption = std::move(caption)](double share_done) {
    bar->show(*caption, share_done);
  };
}

}  // namespace linkjam
