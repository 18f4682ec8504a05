#pragma once

#include <initializer_list>

#include "cli/options.hpp"
#include "formats/request.hpp"
#include "run/simulator.hpp"

// The options that say what to simulate, and how: each as a declaration, and a function that reads it.
namespace linkjam {

Options machine_argument();
Options benchmark_argument();

// Those of run_options() that are named; all of them if none is.
Options options_of_a_run(std::initializer_list<std::string_view> names = {});
Request read_request(const Arguments& arguments);

Options engine_options();     // --engine and --exact
Options simulator_options();  // --timeout, --jobs and --no-cache
SimulatorOptions read_simulator_options(const Arguments& arguments,
                                        std::shared_ptr<const std::string> caption = nullptr);

// That SMPI will be slow, or that the flow engine may differ from it.
void warn_of_engine(const Run& to_run, Engine engine);

}  // namespace linkjam
