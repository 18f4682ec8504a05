#pragma once

#include "engine/loads.hpp"
#include "machine/run.hpp"
#include "render/table.hpp"

namespace linkjam {

// One value a row, for CSV and JSON.
Table tidy_table(const Run& run, const Results& results);

// For reading: sizes down and metrics across, or phases down and sizes across.
std::string readable_results(const Run& run, const Results& results);

// These append the rows of one phase.
void add_link_rows(Table& table, const Run& run, const Label& label, const Loads& loads);
void add_flow_rows(Table& table, const Run& run, const Label& label, const Phase& phase, const Loads& loads);

}  // namespace linkjam
