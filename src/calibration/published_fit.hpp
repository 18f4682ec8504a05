#pragma once

#include "formats/published.hpp"
#include "run/simulator.hpp"

namespace linkjam {

// Machines that share a `fit` row, and those rows. Nothing else of the published data enters a fit.
struct FitGroup {
  std::set<std::string> machines;
  std::vector<PublishedRow> rows;
};

FitGroup fit_group_of(const std::string& machine, std::vector<PublishedRow> rows);

// Starts from the middle of each declared range, never from models/. Searches with the flow engine.
Models fit_to_rows(const FitGroup& group, std::uint64_t seed, const Simulator& simulator);

}  // namespace linkjam
