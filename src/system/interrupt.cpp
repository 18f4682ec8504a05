#include "system/interrupt.hpp"

#include <csignal>
#include <mutex>
#include <thread>

namespace linkjam {
namespace {

struct Registry {
  std::mutex mutex;
  std::list<std::function<void()>> undos;
};

Registry& registry() {
  static auto* const instance = new Registry;  // never destroyed: the signal thread outlives main
  return *instance;
}

void await_signal(sigset_t signals) {
  int signal = 0;
  sigwait(&signals, &signal);
  const std::scoped_lock lock(registry().mutex);
  for (const auto& undo : registry().undos) {
    undo();
  }
  // Dying of the signal, not exiting, is what stops a shell's loop around us.
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  std::raise(signal);
}

}  // namespace

void clean_up_on_interrupt() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction current {};
    sigaction(signal, nullptr, &current);
    if (signal != SIGHUP || current.sa_handler != SIG_IGN) {  // nohup keeps its meaning
      std::signal(signal, SIG_DFL);
      sigaddset(&signals, signal);
    }
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(await_signal, signals).detach();
}

OnInterrupt::OnInterrupt(const std::function<void()>& begin, std::function<void()> undo) {
  const std::scoped_lock lock(registry().mutex);
  begin();
  entry_ = registry().undos.insert(registry().undos.begin(), std::move(undo));
}

OnInterrupt::~OnInterrupt() {
  const std::scoped_lock lock(registry().mutex);
  registry().undos.erase(entry_);
}

}  // namespace linkjam
