#pragma once

#include "render/page.hpp"
#include "validation/validation.hpp"

namespace linkjam {

// Simulates and draws the papers' figures, as validation/figures.toml lists them, under a heading for each
// paper. Only the curves of the machines in `predictions` are drawn.
std::vector<Block> paper_figures(const Predictions& predictions, const Simulator& simulator,
                                 const Conditions& conditions);

}  // namespace linkjam
