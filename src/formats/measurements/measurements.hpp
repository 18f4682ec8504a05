#pragma once

#include "formats/measurements/curve.hpp"

namespace linkjam {

// Reads the output of IMB, the OSU benchmarks or NetPIPE, or a CSV of sizes and times. Throws InputError.
MeasuredFile parse_measurements(std::string_view text, const std::string& file);

}  // namespace linkjam
