#include "formats/request.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/text.hpp"
#include "fabric/faults.hpp"
#include "formats/machines/describe.hpp"
#include "routing/policies.hpp"
#include "system/console.hpp"
#include "traffic/benchmarks.hpp"

namespace linkjam {
namespace {

template <typename Value>
void append_list(std::vector<Value>& list, const std::string& text, Value (*parse)(std::string_view)) {
  const std::vector<std::string> pieces = split(text, ",");
  if (pieces.empty()) {
    throw InputError("needs at least one value");
  }
  for (const std::string& piece : pieces) {
    if (const Value value = parse(piece); std::ranges::count(list, value) == 0) {
      list.push_back(value);
    }
  }
}

Request parse_background(const std::string& text) {
  const std::size_t colon = text.rfind(':', text.find('='));
  Request second{.benchmark = text.substr(0, colon)};
  for (const std::string& each : split(colon == std::string::npos ? "" : text.substr(colon + 1), ",")) {
    const std::size_t equals = each.find('=');
    const std::string name = each.substr(0, equals);
    if (equals == std::string::npos || name == "set" || name == "fabric" || name == "background") {
      throw InputError(
          fmt::format(R"("{}" is not an option of a job; write as in shift:distance=4,sizes=64KiB)", each));
    }
    apply_option(second, name, each.substr(equals + 1));
  }
  if (second.options.sizes.empty() && takes_sizes(second.benchmark)) {
    second.options.sizes = {mebibyte};
  }
  return second;
}

using Text = const std::string&;

constexpr auto table = std::to_array<RequestOption>({
    {"ranks", "N", "MPI ranks (default: the whole machine)",
     [](Request& run, Text text) { run.placement.ranks = parse_count(text); }},
    {"ranks-per-node", "N", "ranks on each node (default: as many as it holds)",
     [](Request& run, Text text) { run.placement.ranks_per_node = parse_count(text); }},
    {"placement", "NAME", "block (the default), round-robin, random or random-nodes",
     [](Request& run, Text text) {
       run.placement.policy = find_named(placement_policies(), "placement", lower(text)).name;
     }},
    {"hostfile", "FILE", "the hosts of the ranks, as Open MPI or MPICH list them",
     [](Request& run, Text text) {
       run.placement.hostfile = std::make_shared<const Hostfile>(read_hostfile(text));
     }},
    {"sizes", "A,B", "message sizes, in bytes or with a unit, as in 8,64KiB,1MB",
     [](Request& run, Text text) {
       append_list(run.options.sizes, text, parse_bytes);
       check_message_size(std::ranges::max(run.options.sizes));
     }},
    {"distance", "D", "how many ranks away the partner is (default: 1)",
     [](Request& run, Text text) { run.options.distance = parse_count(text); }},
    {"phases", "A,B", "simulate only these phases",
     [](Request& run, Text text) { append_list(run.options.phases, text, parse_count); }},
    {"method", "NAME", "a variant of beff, allreduce, fft-transpose or gyro",
     [](Request& run, Text text) { run.options.method = text; }},
    {"pairs", "N", "exchange: pairs that swap at once (default: 1)",
     [](Request& run, Text text) { run.options.pairs = parse_count(text); }},
    {"rings", "N", "beff: random rings (default: 30)",
     [](Request& run, Text text) { run.options.rings = parse_count(text); }},
    {"grid", "XxYxZ", "fft-transpose: the grid (default: 30x30x30); halo: the grid of ranks",
     [](Request& run, Text text) { run.options.grid = text; }},
    {"columns", "N", "fft-transpose: columns in use (default: 73% of them)",
     [](Request& run, Text text) { run.options.columns = parse_count(text); }},
    {"seed", "S", "the seed of random patterns, placements, routes and faults (default: 1)",
     [](Request& run, Text text) {
       run.placement.seed = run.options.seed = parse_whole(text);
       run.has_seed = true;
     }},
    {"background", "BENCHMARK", "a second job on the free nodes, as in alltoall or shift:distance=4,ranks=8",
     [](Request& run, Text text) {
       run.background = text == "none" ? "" : text;
       run.second_job = std::make_shared<const Request>(parse_background(run.background));
     }},
    {"fabric", "NETWORK", "keep the nodes, and take this generic network or this other machine's fabric",
     [](Request& run, Text text) { run.settings.push_back("fabric=" + text); }},
    {"set", "KEY=VALUE", "change a value of the machine; `linkjam machines --keys` lists them",
     [](Request& run, Text text) { run.settings.push_back(text); }},
});

}  // namespace

std::span<const RequestOption> request_options() {
  return table;
}

void apply_option(Request& run, std::string_view name, const std::string& text) {
  const RequestOption& option = find_named(table, "option", name);
  blaming({"--" + std::string(name)}, "", [&] { option.apply(run, text); });
}

Request background_of(const Request& run) {
  Request second = *run.second_job;
  if (!second.has_seed) {
    second.placement.seed = second.options.seed = run.options.seed;
  }
  return second;
}

Description describe_with_settings(const std::string& machine, const std::vector<std::string>& settings,
                                   const Models& models) {
  Description description = describe_machine(machine, models);
  set_values(description, settings);
  return description;
}

Description describe_run(const Request& run) {
  Description description = describe_with_settings(run.machine, run.settings);
  Settings& settings = description.settings;
  const auto routing = settings.find("fabric.routing");
  const bool is_random =
      has_random_faults(settings) || std::ranges::any_of(policies(), [&](const Policy& each) {
        return each.is_random && routing != settings.end() && each.name == routing->second.text;
      });
  const auto seed = settings.find("fabric.seed");
  const bool is_typed = seed != settings.end() && seed->second.where.line == 0;
  if (run.has_seed && is_random && !is_typed) {
    settings["fabric.seed"] = {.text = std::to_string(run.options.seed), .where = {"--seed"}};
  }
  return description;
}

std::shared_ptr<const Machine> load_machine(Description description) {
  auto machine = std::make_shared<const Machine>(build_machine(std::move(description)));
  std::ranges::for_each(machine->network->warnings(), warn);
  return machine;
}

}  // namespace linkjam
