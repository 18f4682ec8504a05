#pragma once

#include "calibration/fit_steps.hpp"

namespace linkjam {

// Fits a machine to ping-pongs and collectives: its memory, then its links and MPI, then each collective.
MachineFit fit_machine(Description description, const PlacedCurves& curves, const Simulator& simulator);

}  // namespace linkjam
