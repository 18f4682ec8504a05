#pragma once

#include <memory>
#include <vector>

#include "formats/request.hpp"
#include "run/run_size.hpp"

namespace linkjam {

// One benchmark on one machine, checked and ready to simulate.
struct Run {
  std::shared_ptr<const Machine> machine;
  std::shared_ptr<const Job> job;
  Plan plan;
};

Run prepare_job(std::shared_ptr<const Machine> machine, const JobRequest& request);

// Without their second jobs. If one is too large for the engine, it is refused before any machine is built.
std::vector<Run> prepare_runs(const std::vector<Request>& requests, Engine engine);
Run prepare_run(const Request& request, Engine engine);

}  // namespace linkjam
