#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "machine/place_ranks.hpp"
#include "traffic/plan.hpp"

namespace linkjam {

// One `linkjam run`, as the command line and the validation's formulas both state it.
struct Request {
  std::string machine;
  std::string benchmark;
  std::vector<std::string> settings;  // KEY=VALUE
  PlacementOptions placement;
  BenchmarkOptions options;
  bool has_seed = false;
  std::string background;                     // another job: "BENCHMARK" or "BENCHMARK:OPTION=VALUE,..."
  std::shared_ptr<const Request> second_job;  // that text, read
};

struct RequestOption {
  std::string_view name;
  std::string_view placeholder;
  std::string_view help;
  void (*apply)(Request& run, const std::string& text);
};

std::span<const RequestOption> request_options();

// Throws InputError, naming the option.
void apply_option(Request& run, std::string_view name, const std::string& text);

// What --background asks for, as a run of its own. Unless it has a seed, it takes the first job's.
Request background_of(const Request& run);

Description describe_with_settings(const std::string& machine, const std::vector<std::string>& settings,
                                   const Models& models = {});

// The run's machine. A seed that was given also draws its random routes and faults.
Description describe_run(const Request& run);

// Builds it, and warns of what the user should know about it.
std::shared_ptr<const Machine> load_machine(Description description);

}  // namespace linkjam
