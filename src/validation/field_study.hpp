#pragma once

#include <string>
#include <vector>

#include "render/page.hpp"
#include "run/curve_runs.hpp"

namespace linkjam {

// A shipped machine beside today's benchmarks, as validation/measured/ has them.
struct FieldStudy {
  std::string machine;
  std::string heading;
  std::vector<std::string> introduction;
  std::vector<std::string> discussion;
  double target = 0;  // for the median error of the checks
  PlacedCurves fits;
  PlacedCurves checks;
};

FieldStudy run_field_study(const std::string& machine, const Simulator& simulator);

// One sentence: the median error of the checks, against the target.
std::string field_verdict(const FieldStudy& study);

// With the columns of validation/results.csv.
Table field_results(const FieldStudy& study);

void append_field_study(Page& page, const FieldStudy& study);

}  // namespace linkjam
