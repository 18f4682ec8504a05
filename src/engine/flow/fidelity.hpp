#pragma once

#include <string>

#include "machine/machine.hpp"
#include "traffic/plan.hpp"

namespace linkjam {

// Why the flow engine may differ from SMPI by more than 3% on this plan. Empty if it should not.
std::string doubt_about(const Machine& machine, const Plan& plan);

// Where the fluid model of this machine is known to differ from its packets, if messages of up to this size
// meet. It holds for the flow engine, SMPI and a program alike. Empty if there is nothing to say.
std::string doubt_about_sharing(const Machine& machine, Bytes largest_message);
std::string doubt_about_sharing(const Machine& machine, const Plan& plan);

// What to say of rates that ended this far from settled, as a share of them. Empty if that is near enough.
std::string doubt_about_unrest(double unrest);

}  // namespace linkjam
