#pragma once

#include "render/page.hpp"
#include "whatif/congestion_tree.hpp"

namespace linkjam {

// Adds a section with the root, the links that it backs up, and the victims.
void add_congestion_tree(Page& page, const Run& run, const CongestionTree& tree);

// The same three for CSV and JSON, as further columns that are alike in every row. Without a tree they are
// empty.
void add_congestion_columns(Table& table, const Network& network, const std::optional<CongestionTree>& tree);

}  // namespace linkjam
