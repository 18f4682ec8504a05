#pragma once

#include <vector>

#include "engine/smpi/protocol.hpp"

namespace linkjam {

// Runs the phases as an MPI program under SMPI, and returns the slowest rank's time for each.
// Call it once in a process.
BatchResult run_ranks(const Machine& machine, BatchRequest request);

}  // namespace linkjam
