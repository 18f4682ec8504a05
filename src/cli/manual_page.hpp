#pragma once

#include "cli/options.hpp"

namespace linkjam {

// linkjam(1), in roff. The commands and their options go into render/assets/manual.roff.
std::string manual_page(const std::vector<Command>& commands);

}  // namespace linkjam
