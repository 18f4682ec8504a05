#pragma once

#include <string>

#include "machine/machine.hpp"
#include "traffic/plan.hpp"

namespace linkjam {

// Why the flow engine may differ from SMPI by more than 3% on this plan. Empty if it should not.
std::string doubt_about(const Machine& machine, const Plan& plan);

}  // namespace linkjam
