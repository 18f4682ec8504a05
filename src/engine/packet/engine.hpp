#pragma once

#include "engine/transport.hpp"

namespace linkjam {

// The slowest rank's time, with packets, credits and finite buffers. Throws InputError for a machine without
// switches to simulate, and SimulationError if its routes deadlock.
double simulate_packets(const Machine& machine, const Placement& placement, const Phase& phase,
                        const FlowOptions& options = {});

}  // namespace linkjam
