#pragma once

#include "cli/options.hpp"

namespace linkjam {

// `validate --against`.
void validate_against_measurements(const Arguments& arguments);

}  // namespace linkjam
