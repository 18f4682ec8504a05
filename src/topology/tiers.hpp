#pragma once

#include "topology/topology.hpp"

namespace linkjam {

// Any regular wiring, written with named indices. A tier has one member for each combination of its
// indices, and a cable rule joins the members of two tiers that agree on every index that both have.
Blueprint design_tiers(const Values& values);

}  // namespace linkjam
