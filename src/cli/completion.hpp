#pragma once

#include "cli/options.hpp"

namespace linkjam {

// What the last of the words after "linkjam" could become, one a line. With none, the shell offers files.
std::string completions(const std::vector<Command>& commands, const std::vector<std::string>& words);

}  // namespace linkjam
