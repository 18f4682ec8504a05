#pragma once

#include "render/page.hpp"
#include "validation/field_study.hpp"

// Predicted beside measured, for curves that a benchmark gave on a real machine.
namespace linkjam {

// A row for each curve, with its median and worst error.
Table trial_summary(const PlacedCurves& trials);

// A row for each size, for reading.
Table trial_details(const PlacedCurves& trials);

// The same with the columns of validation/results.csv, and times in microseconds.
Table trial_results(const PlacedCurves& trials);

std::string trial_plot(const PlacedCurves& trials, const std::string& title);

// Draws each curve alone, with its table.
Page trial_page(const PlacedCurves& trials, const std::string& title,
                const std::vector<std::string>& remarks);

// One sentence: the median error of the checks, against the target.
std::string field_verdict(const FieldStudy& study);

void append_field_study(Page& page, const FieldStudy& study);

}  // namespace linkjam
