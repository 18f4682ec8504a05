#pragma once

#include "render/page.hpp"
#include "whatif/diagnosis.hpp"

namespace linkjam {

// One of the machines of a comparison. The first is the one that the others are measured against.
struct Contender {
  Run run;
  Results measurements;
  std::optional<Diagnosis> diagnosis;
};

// The columns of `run`, then ratio, switches and cables.
Table tidy_comparison(const std::vector<Contender>& contenders, const std::string& benchmark);

// The machines, lettered, then their results side by side, then what limits each.
Page comparison_page(const std::vector<Contender>& contenders, const std::string& benchmark,
                     const std::string& metric);

Picture comparison_plot(const std::vector<Contender>& contenders, const std::string& benchmark,
                        const std::string& metric);

}  // namespace linkjam
