#pragma once

#include <functional>
#include <list>

namespace linkjam {

// After this, Ctrl-C, SIGTERM and SIGHUP run every live OnInterrupt before they end the program.
// Call it before any thread starts.
void clean_up_on_interrupt();

// Registers an undo for as long as it lives. The latest runs first.
class OnInterrupt {
 public:
  // `begin` runs while interrupts wait, so nothing that it makes can be missed.
  OnInterrupt(const std::function<void()>& begin, std::function<void()> undo);
  ~OnInterrupt();
  OnInterrupt(const OnInterrupt&) = delete;
  OnInterrupt& operator=(const OnInterrupt&) = delete;

 private:
  std::list<std::function<void()>>::iterator entry_;
};

}  // namespace linkjam
