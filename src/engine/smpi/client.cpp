#include "engine/smpi/client.hpp"

#include <algorithm>
#include <cmath>
#include <csignal>

#include "core/binary.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "system/installation.hpp"

namespace linkjam {
namespace {

std::string cause_of_death(const Finished& worker) {
  const std::vector<std::string> lines = split(worker.err, "\n");
  const bool out_of_memory =
      worker.err.find("bad_alloc") != std::string::npos || worker.err.find("allocat") != std::string::npos;
  if (out_of_memory) {
    return "the simulation ran out of memory; use fewer ranks, or --engine flow";
  }
  if (worker.signal == 0 && !lines.empty()) {
    return "the simulation failed: " + lines.back();
  }
  const std::string hint = worker.signal == SIGKILL ? "; the system may have run out of memory" : "";
  return fmt::format("the simulation's worker process died ({}){}{}", worker.ending(), hint,
                     lines.empty() ? "" : "; it said: " + lines.front());
}

}  // namespace

void throw_timed_out() {
  throw SimulationError(
      "the simulation was stopped by --timeout; allow more time, use fewer ranks or sizes, or "
      "try --engine flow");
}

std::vector<double> simulate_in_worker(std::string_view request, std::size_t phases,
                                       Clock::time_point deadline) {
  const Finished worker = run_process({worker_path()}, request, deadline);
  if (worker.timed_out) {
    throw_timed_out();
  }
  if (!worker.succeeded()) {
    throw SimulationError(cause_of_death(worker));
  }
  std::string_view answer = worker.out;
  auto seconds = take_list<std::vector<double>>(answer);
  if (seconds.size() != phases ||
      !std::ranges::all_of(seconds, [](double each) { return std::isfinite(each) && each >= 0; })) {
    throw SimulationError("the simulation's worker process ended without a time for every phase");
  }
  return seconds;
}

}  // namespace linkjam
