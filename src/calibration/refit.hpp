#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "run/simulator.hpp"

namespace linkjam {

// Fits a shipped machine again, to its field study or to the published rows. Returns the text of
// models/NAME.toml for it, and for each machine that shares a row with it.
std::map<std::string, std::string> refit_shipped(const std::string& machine, std::uint64_t seed,
                                                 const Simulator& simulator);

}  // namespace linkjam
