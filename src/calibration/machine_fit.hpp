#pragma once

#include "calibration/fit_steps.hpp"

// Fits a machine to measured curves.
namespace linkjam {

// `trials` are ping-pongs and collectives. The flow engine does the simulating.
MachineFit fit_machine(Description description, const PlacedCurves& trials, SimulatorOptions options);

// Why a ping-pong that is said to be between nodes may not be. Empty if nothing suggests it.
std::string doubt_between_nodes(const Machine& machine, const PlacedCurve& between_nodes,
                                const PlacedCurve* within_node);

}  // namespace linkjam
