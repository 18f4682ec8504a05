#pragma once

#include "topology/topology.hpp"

namespace linkjam {

// A folded Clos network: nodes on leaves, and every leaf cabled to every spine.
Blueprint design_two_tier(const Values& values);

}  // namespace linkjam
