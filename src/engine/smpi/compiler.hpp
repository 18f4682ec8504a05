#pragma once

#include <string>

#include "system/process.hpp"

namespace linkjam {

// The library that holds `program`: the file itself, or what its source compiles to in `folder`.
// Throws InputError if it is neither, or does not compile.
std::string library_of(const std::string& program, const std::string& folder, Clock::time_point deadline);

}  // namespace linkjam
