#pragma once

#include "topology/topology.hpp"

namespace linkjam {

// Every node on one non-blocking switch.
Blueprint design_crossbar(const Values& values);

// Every node on one medium, which all messages share.
Blueprint design_bus(const Values& values);

}  // namespace linkjam
