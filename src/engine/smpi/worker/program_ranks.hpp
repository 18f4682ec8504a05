#pragma once

#include <string>

#include "engine/smpi/protocol.hpp"

namespace linkjam {

// Runs the program, writes the result in `folder`, and ends the process.
[[noreturn]] void run_program_ranks(const std::string& folder, Machine machine, ProgramRequest request);

}  // namespace linkjam
