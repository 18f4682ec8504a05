#pragma once

#include "topology/topology.hpp"

namespace linkjam {

// Each node has a router of its own. The first dimension counts fastest.
Blueprint design_torus(const Values& values);
Blueprint design_mesh(const Values& values);
Blueprint design_hypercube(const Values& values);

}  // namespace linkjam
