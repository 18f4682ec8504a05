#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "machine/layers.hpp"
#include "machine/place_ranks.hpp"
#include "traffic/benchmarks.hpp"

namespace linkjam {

// A benchmark, and where its ranks go.
struct JobRequest {
  Benchmark benchmark;
  PlacementOptions placement;
  BenchmarkOptions options;
  bool has_seed = false;
  std::map<std::string, std::string> as_written;  // by option, for titles and for the names of stored points
};

// One `linkjam run`, as the command line, a formula or a point of a sweep asks for it.
struct Request {
  std::string machine;
  JobRequest job;
  Changes changes;                       // --fabric, --set and --vary
  std::string variant;                   // in `compare`: KEY=VALUE,...
  std::shared_ptr<const Machine> built;  // in the place of a name, for the library's callers
  std::optional<JobRequest> background;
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

// The request's machine. A seed that was given also draws its random routes and faults.
Description describe_machine(const Request& request);

}  // namespace linkjam
