#pragma once

#include <string>
#include <vector>

#include "system/process.hpp"

namespace linkjam {

// Runs an encoded request in a worker process. Any outcome but a full list of times is a SimulationError.
std::vector<double> simulate_in_worker(std::string_view request, std::size_t phases,
                                       Clock::time_point deadline);

[[noreturn]] void throw_timed_out();

}  // namespace linkjam
