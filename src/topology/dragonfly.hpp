#pragma once

#include "topology/topology.hpp"

namespace linkjam {

// Kim, Dally, Scott and Abts 2008: groups of fully connected routers, and a global cable between each two
// groups. A group deals its global cables to its routers in the order of the groups that follow it.
Blueprint design_dragonfly(const Values& values);

}  // namespace linkjam
