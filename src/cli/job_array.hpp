#pragma once

#include "cli/options.hpp"
#include "whatif/sweep.hpp"

// `sweep`, spread over the tasks of a Slurm job array.
namespace linkjam {

Options job_array_options();
void check_job_array_options(const Arguments& arguments);

// Narrows the sweep to the share that --task names, if it is given.
void read_task(const Arguments& arguments, SweepOptions& options);

// Writes a script whose tasks repeat the options of the `work`. With --slurm, submits it and waits.
void start_job_array(const Arguments& arguments, const Options& work, std::size_t points,
                     const std::string& script);

}  // namespace linkjam
