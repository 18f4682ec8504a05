#pragma once

#include <functional>
#include <memory>
#include <span>

#include "engine/flow/engine.hpp"
#include "run/cache.hpp"
#include "run/prepare.hpp"
#include "system/process.hpp"

namespace linkjam {

struct SimulatorOptions {
  Engine engine = Engine::smpi;
  bool exact = false;  // merge no events
  unsigned jobs = 1;
  std::string cache_folder;  // empty for none
  Clock::time_point deadline = never;
  std::function<void(double share_done)> on_progress;
};

FlowOptions flow_options(const SimulatorOptions& options);

// Simulates cases in parallel, and none twice. A case is cut into batches of phases by its own content
// alone, so its result does not depend on the number of jobs or on the other cases.
class Simulator {
 public:
  explicit Simulator(SimulatorOptions options);

  std::vector<Results> measure(std::span<const Run> cases);
  Results measure(const Run& one) { return measure({&one, 1}).front(); }

  // The time of each of the plan's phases.
  std::vector<double> phase_seconds(Run to_run);

 private:
  struct Batch;
  struct Schedule;

  [[nodiscard]] Schedule schedule(const Run& to_run) const;
  [[nodiscard]] std::vector<double> simulate(const Batch& batch) const;

  SimulatorOptions options_;
  Cache cache_;
};

}  // namespace linkjam
