#pragma once

#include "engine/smpi/protocol.hpp"
#include "system/process.hpp"

namespace linkjam {

// Runs a user's own MPI program in a worker that shares our standard streams. Compiles it first if it is a
// source file. Throws InputError or SimulationError on any failure.
ProgramResult run_program(ProgramRequest request, Clock::time_point deadline);

}  // namespace linkjam
