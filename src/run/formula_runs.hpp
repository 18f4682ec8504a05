#pragma once

#include "run/formula_value.hpp"
#include "run/simulator.hpp"

namespace linkjam {

// What is to differ from the runs as they are written.
struct Conditions {
  Changes changes;  // for every machine
  Models models;
  bool from_xml = false;
  std::uint32_t beff_rings = 0;
};

// Simulates every run that the formulas name, together.
ResultsOf simulate_runs(const std::vector<const Formula*>& formulas, const Simulator& simulator,
                        const Conditions& conditions = {});

}  // namespace linkjam
