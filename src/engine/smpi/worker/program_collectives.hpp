#pragma once

#include "engine/smpi/worker/platform.hpp"

namespace linkjam {

// After SMPI_init, makes a program's collective calls use the machine's algorithms and costs. The arguments
// must outlive the run.
void use_collectives_of(const Machine& machine, const Placement& placement, Platform& platform);

// In MPI_COMM_WORLD; it can be asked outside MPI_Init and MPI_Finalize too.
Rank own_rank();

}  // namespace linkjam
