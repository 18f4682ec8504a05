#pragma once

#include "topology/topology.hpp"

namespace linkjam {

// A full fat tree of equal switches. Half of the ports point up, except on the top level, so it holds
// 2 (radix / 2)^levels nodes. A taper keeps the nodes, and thins out everything above the leaves.
Blueprint design_fat_tree(const Values& values);

}  // namespace linkjam
