#pragma once

#include <string>

namespace linkjam {

// Runs the program that the request in `folder` names, writes the result there, and ends the process.
[[noreturn]] void run_program_ranks(const std::string& folder);

}  // namespace linkjam
