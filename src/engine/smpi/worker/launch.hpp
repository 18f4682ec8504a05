#pragma once

#include <functional>
#include <string>

#include "engine/smpi/worker/platform.hpp"

namespace linkjam {

// Makes SimGrid's engine, which logs nothing below `log_level`. It is never destroyed: the worker ends with
// the simulation, and SimGrid's teardown is slow.
void start_engine(const Machine& machine, const std::string& log_level);

// Starts SMPI, and a rank on each of the platform's hosts. They play when the engine runs.
void start_ranks(const Platform& platform, const std::function<void(Rank)>& play);

}  // namespace linkjam
