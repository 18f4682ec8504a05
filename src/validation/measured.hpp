#pragma once

#include <memory>
#include <vector>

#include "run/curve_runs.hpp"

namespace linkjam {

// `validate --against`: places each curve of these files, and simulates it. Warns of what it leaves out or
// guesses.
PlacedCurves predict_measured(const std::shared_ptr<const Machine>& machine,
                              const std::vector<std::vector<MeasuredCurve>>& files, const JobRequest& job,
                              const Simulator& simulator);

}  // namespace linkjam
