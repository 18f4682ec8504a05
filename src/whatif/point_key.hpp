#pragma once

#include <string>

#include "formats/request.hpp"
#include "run/simulator.hpp"

namespace linkjam {

// The name under which a sweep stores a point: a digest of all its inputs, as they were written.
std::string point_key(const Request& request, const Run& run, const Simulator& simulator);

}  // namespace linkjam
