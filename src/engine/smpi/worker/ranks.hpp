#pragma once

#include <vector>

#include "engine/smpi/protocol.hpp"

namespace linkjam {

// Runs the phases as an MPI program under SMPI, and returns the slowest rank's time for each.
// Call it once in a process.
std::vector<double> run_ranks(const Machine& machine, BatchRequest request);

}  // namespace linkjam
