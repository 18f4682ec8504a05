#pragma once

#include "cli/simulation_options.hpp"
#include "run/placed_curve.hpp"

// The files of measurements that `calibrate` and `validate` are given.
namespace linkjam {

// Where the measured ranks were.
Options measured_placement_options();
// Without measurements, those options would be ignored.
void refuse_measured_placement(const Arguments& arguments, const std::string& missing);

// Warns of what the file leaves out. A table that does not name its benchmark is taken by the file's name, or
// else as a ping-pong.
std::vector<MeasuredCurve> read_curves(const std::string& file);

// Warns if the ranks of a collective have to be guessed.
PlacedCurve place_curve(const Machine& machine, const MeasuredCurve& curve, Locality locality,
                        const Request& run);

void warn_about(const MeasuredCurve& curve, const std::string& what);

}  // namespace linkjam
