#pragma once

#include <string>

#include "calibration/calibrate.hpp"
#include "render/page.hpp"

namespace linkjam {

// The machine file, which names its sources. `origin` is the machine that was fitted.
std::string calibrated_machine_text(const Calibration& calibration, const std::string& origin);

// The fitted values, and the errors that remain.
std::string calibration_text(const Calibration& calibration);
Page calibration_page(const Calibration& calibration);

}  // namespace linkjam
