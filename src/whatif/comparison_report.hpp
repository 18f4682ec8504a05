#pragma once

#include "render/page.hpp"
#include "whatif/comparison.hpp"

namespace linkjam {

// The columns of `run`, then ratio, switches and cables.
Table tidy_comparison(const std::vector<Contender>& contenders);

// The machines, lettered, then their results side by side, then what limits each.
Page comparison_page(const std::vector<Contender>& contenders, const std::string& metric);

Picture comparison_plot(const std::vector<Contender>& contenders, const std::string& metric);

}  // namespace linkjam
