#pragma once

#include "calibration/machine_fit.hpp"

// A shipped machine that was measured with today's benchmarks. validation/measured/ holds NAME.toml, which
// tells of them, NAME-fit.csv, which sets the machine's values, and NAME-check.csv, which never does.
namespace linkjam {

struct FieldStudy {
  std::string machine;
  std::string heading;
  std::vector<std::string> introduction;
  std::vector<std::string> discussion;
  double target = 0;  // for the median error of the checks
  PlacedCurves fits;
  PlacedCurves checks;
};

std::vector<std::string> machines_with_field_studies();

FieldStudy run_field_study(const std::string& machine, Simulator& simulator);

// The text of models/NAME.toml, from NAME-fit.csv alone.
std::string refit_field_machine(const std::string& machine, const SimulatorOptions& options);

}  // namespace linkjam
