#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "machine/place_ranks.hpp"
#include "traffic/benchmarks.hpp"

namespace linkjam {

// A benchmark, and where its ranks go.
struct JobRequest {
  Benchmark benchmark;
  PlacementOptions placement;
  BenchmarkOptions options;
  bool has_seed = false;
};

// One `linkjam run`, as the command line, a formula or a point of a sweep asks for it.
struct Request {
  std::string machine;
  JobRequest job;
  std::vector<std::string> settings;  // KEY=VALUE
  std::optional<JobRequest> background;
  std::string background_as_written;
};

struct RequestOption {
  std::string_view name;
  std::string_view placeholder;
  std::string_view help;
  std::function<void(Request&, const std::string& text)> read;
  bool adds_up = false;  // when it is given again
};

const std::vector<RequestOption>& request_options();

// Throws InputError, naming the option.
void read_option(Request& request, std::string_view name, const std::string& text);

// The second job. Unless it has a seed, it takes the first job's.
JobRequest background_of(const Request& request);

Description describe_with_settings(const std::string& machine, const std::vector<std::string>& settings,
                                   const Models& models = {});
Description describe_run(const Request& run);
std::shared_ptr<const Machine> load_machine(Description description);

}  // namespace linkjam
