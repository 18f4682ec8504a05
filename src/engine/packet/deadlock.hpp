#pragma once

#include <string>

#include "engine/packet/output.hpp"

namespace linkjam::packet {

// Names a cycle of links whose buffers wait for each other. Call it when packets wait and none can move.
std::string describe_deadlock(const Outputs& outputs, const Machine& machine, double now);

}  // namespace linkjam::packet
