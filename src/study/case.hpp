#pragma once

#include <memory>

#include "study/run_options.hpp"
#include "study/run_size.hpp"

namespace linkjam {

// One benchmark on one machine, checked and ready to simulate.
struct Case {
  std::shared_ptr<const Machine> machine;
  std::shared_ptr<const Job> job;
  Plan plan;
};

Case prepare_case(std::shared_ptr<const Machine> machine, const std::string& benchmark,
                  const PlacementOptions& placement, const BenchmarkOptions& options);

// Without their second jobs. If one is too large for the engine, it is refused before any machine is built.
std::vector<Case> prepare_runs(const std::vector<RunOptions>& runs, Engine engine);
Case prepare_run(const RunOptions& run, Engine engine);

}  // namespace linkjam
