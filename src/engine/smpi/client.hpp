#pragma once

#include <string>
#include <vector>

#include "engine/batch.hpp"
#include "traffic/plan.hpp"

namespace linkjam {

// Under SMPI, in a worker process. Any outcome but a full list of times is a SimulationError.
std::vector<double> time_in_worker(const Batch& batch);

std::string doubt_about_smpi(const Machine& machine, const Plan& plan);

}  // namespace linkjam
