#pragma once

#include "formats/request.hpp"
#include "linkjam/linkjam.hpp"
#include "run/simulator.hpp"

namespace linkjam {

// From the installed interface's types to those that the command line also makes.
Request request_of(const SharedMachine& machine, const Workload& workload);
Simulator simulator_of(const RunOptions& options);

}  // namespace linkjam
