#pragma once

#include "formats/request.hpp"
#include "run/simulator.hpp"

// A second job, beside the one that is timed.
namespace linkjam {

// The case to simulate: `alone` itself if the run has no background. Otherwise a second job fills the nodes
// that it leaves free, and repeats its pattern until more repeats change nothing. Only the first job is
// timed, and its measurements gain time_alone and slowdown. They are to be reported as those of `alone`.
Run with_background(const Run& alone, const Request& run, Simulator& simulator);

}  // namespace linkjam
