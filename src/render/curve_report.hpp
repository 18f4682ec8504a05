#pragma once

#include "formats/measurements/placed_curve.hpp"
#include "render/page.hpp"

// Predicted beside measured, for curves that a benchmark gave on a real machine.
namespace linkjam {

// A row for each curve, with its median and worst error.
Table curve_summary(const PlacedCurves& curves);

// A row for each size, for reading.
Table curve_details(const PlacedCurves& curves);

// The same with the columns of validation/results.csv, and times in microseconds.
Table curve_results(const PlacedCurves& curves);

std::string curve_plot(const PlacedCurves& curves, const std::string& title);

// Draws each curve alone, with its table.
Page curve_page(const PlacedCurves& curves, const std::string& title,
                const std::vector<std::string>& remarks);

inline constexpr const char* curve_legend = "The large symbols are measured, and the lines are simulated.";

}  // namespace linkjam
