#pragma once

#include <string>

#include "machine/machine.hpp"
#include "traffic/plan.hpp"

// What the packet engine cannot do, or only slowly.
namespace linkjam {

// Throws InputError for an XML platform, and for ideal routing.
void check_packets_can_cross(const Machine& machine);

// Also for a plan with too many packets.
void check_for_packets(const Machine& machine, const Plan& plan);

std::string doubt_about_packets(const Machine& machine, const Plan& plan);

}  // namespace linkjam
