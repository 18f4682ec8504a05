#pragma once

#include "topology/topology.hpp"

namespace linkjam {

// Any network, as lists of named nodes, switches and cables.
Blueprint design_graph(const Values& values);

}  // namespace linkjam
