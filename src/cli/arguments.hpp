#pragma once

#include "cli/options.hpp"

namespace linkjam {

// Parses the command line, and runs what it names.
void dispatch(const std::vector<Command>& commands, int argc, const char* const* argv);

}  // namespace linkjam
