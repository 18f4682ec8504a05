#pragma once

#include "routing/shortest_paths.hpp"

namespace linkjam {

// The link that each switch takes towards each node, at [node * switches + switch]. For one destination after
// another, it is the start of the shortest path that the earlier routes have loaded least for its bandwidth
// (after Hoefler, Schneider and Lumsdaine 2009).
std::vector<LinkId> balanced_tables(const Fabric& fabric, const ShortestPaths& paths);

}  // namespace linkjam
