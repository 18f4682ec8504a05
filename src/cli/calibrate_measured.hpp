#pragma once

#include "cli/options.hpp"

namespace linkjam {

// `calibrate`, for a user's own measurements.
void calibrate_to_measurements(const Arguments& arguments);

}  // namespace linkjam
