#pragma once

#include "engine/transport.hpp"

namespace linkjam {

// The slowest rank's time, by SimGrid's sharing rule and the machine's MPI costs, without SimGrid.
double simulate_flows(const Machine& machine, const Placement& placement, const Phase& phase,
                      const FlowOptions& options = {});

}  // namespace linkjam
