#pragma once

#include <map>

#include "traffic/plan.hpp"

namespace linkjam {

// A run in one number for each message size, to set beside other runs.
struct Headline {
  std::string metric;
  std::string unit;
  std::string over_phases;  // how several phases became one number; empty if there was one
  std::map<std::optional<Bytes>, double> by_size;

  // "time (us), summed over the phases"
  [[nodiscard]] std::string title() const;
};

// Without a metric: the first that the benchmark reports. Throws InputError for one that it does not report.
Headline headline_of(const Results& results, const std::string& metric);

}  // namespace linkjam
