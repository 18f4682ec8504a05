#pragma once

#include "study/run_options.hpp"
#include "study/simulator.hpp"

// A second job, beside the one that is timed.
namespace linkjam {

// The case to simulate: `alone` itself if the run has no background. Otherwise a second job fills the nodes
// that it leaves free, and repeats its pattern until more repeats change nothing. Only the first job is
// timed, and its measurements gain time_alone and slowdown. They are to be reported as those of `alone`.
Case with_background(const Case& alone, const RunOptions& run, Simulator& simulator);

}  // namespace linkjam
