#pragma once

#include "traffic/plan.hpp"

namespace linkjam {

// Open-loop traffic to random destinations, at a set share of each node's rate.
Plan plan_uniform(const Job& job);

}  // namespace linkjam
