#pragma once

#include <memory>
#include <string>

#include "machine/machine.hpp"
#include "traffic/plan.hpp"

namespace linkjam {

// One benchmark on one machine, checked, placed and ready to simulate.
struct Run {
  std::shared_ptr<const Machine> machine;
  std::shared_ptr<const Job> job;
  Plan plan;
  std::string benchmark;

  // With a second job, the plan's phases hold its messages too, and its ranks follow the first job's.
  std::shared_ptr<const Placement> of_both_jobs;

  [[nodiscard]] const Placement& placement() const { return of_both_jobs ? *of_both_jobs : job->placement; }
};

}  // namespace linkjam
