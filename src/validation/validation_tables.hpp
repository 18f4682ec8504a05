#pragma once

#include "render/table.hpp"
#include "validation/validation.hpp"

namespace linkjam {

// validation/results.csv
Table results_table(const Predictions& predictions);

// validation/sensitivity.csv
Table sensitivity_table(const Predictions& predictions);

// For reading. It has the columns of contention switched off and of the seeds, where those were simulated.
Table comparison_table(const Predictions& predictions);

Table scorecard_table(const Predictions& predictions);

// "3", "4 to 5" or "at least 13000"
std::string published_text(const PublishedRow& row);

}  // namespace linkjam
