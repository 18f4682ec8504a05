#include "cli/simulation_options.hpp"

#include <algorithm>

#include "cli/progress.hpp"
#include "engine/flow/fidelity.hpp"
#include "formats/traffic/benchmark_name.hpp"
#include "system/console.hpp"
#include "system/parallel.hpp"

namespace linkjam {
namespace {

// "90", or as timeout(1) takes it: "90s", "5m", "2h".
double parse_timeout(std::string_view text) {
  for (const auto& [unit, seconds] : {std::pair('s', 1), {'m', 60}, {'h', 3600}}) {
    if (text.ends_with(unit)) {
      return seconds * parse_number(text.substr(0, text.size() - 1));
    }
  }
  return parse_number(text);
}

const std::vector<std::string>& dashed_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> list = names_in(request_options());
    std::ranges::for_each(list, [](std::string& name) { name.insert(0, "--"); });
    return list;
  }();
  return names;
}

}  // namespace

Options machine_argument() {
  return {{"MACHINE", "", "a shipped name, a .toml or .xml file, or a network such as crossbar:nodes=8",
           Option::Takes::one, true}};
}

Options benchmark_argument() {
  return {{"BENCHMARK", "",
           "such as pingpong or alltoall (`linkjam machines` lists them), or a traffic matrix in a .csv file",
           Option::Takes::one, true}};
}

Options options_of_a_run(std::initializer_list<std::string_view> names) {
  Options options;
  for (std::size_t i = 0; i < request_options().size(); ++i) {
    const RequestOption& each = request_options()[i];
    if (names.size() == 0 || std::ranges::count(names, each.name) > 0) {
      options.push_back({dashed_names()[i], each.placeholder, each.help,
                         each.adds_up ? Option::Takes::one_each_time : Option::Takes::one});
    }
  }
  return options;
}

Request read_request(const Arguments& arguments) {
  Request run{arguments.text("MACHINE")};
  for (const char* name : {"BENCHMARK", "--benchmark"}) {
    if (arguments.has(name)) {
      run.job.benchmark = read_benchmark(arguments.text(name));
    }
  }
  for (const std::string& name : dashed_names()) {
    for (const std::string& text : arguments.all(name)) {
      read_option(run, name.substr(2), text);
    }
  }
  return run;
}

Options engine_options() {
  return {{"--engine", "smpi|flow", "simulated MPI (the default), or the much faster flow solver"},
          {"--exact", "", "merge no events: slower, and at most slightly different", Option::Takes::nothing}};
}

Options simulator_options() {
  return {{"--timeout", "SECONDS", "give up after this much real time; also as 5m or 2h"},
          {"--jobs", "N", "simulations at once (default: one for each core)"},
          {"--no-cache", "", "neither read nor write stored results", Option::Takes::nothing}};
}

SimulatorOptions read_simulator_options(const Arguments& arguments,
                                        std::shared_ptr<const std::string> caption) {
  SimulatorOptions options{
      .engine = read_choice<Engine>(arguments, "--engine", {{"smpi", Engine::smpi}, {"flow", Engine::flow}}),
      .exact = arguments.has("--exact"),
      .jobs = available_cores(),
      .cache_folder = arguments.has("--no-cache") ? "" : default_cache_folder(),
      .on_progress =
          progress_bar(caption ? std::move(caption) : std::make_shared<const std::string>("simulating"))};
  if (arguments.has("--jobs")) {
    options.jobs = blaming({"--jobs"}, "", [&] { return parse_count(arguments.text("--jobs")); });
  }
  if (arguments.has("--timeout")) {
    const double seconds =
        blaming({"--timeout"}, "", [&] { return parse_timeout(arguments.text("--timeout")); });
    if (seconds == 0) {
      throw InputError({"--timeout"}, "must be above 0; leave it out for no limit");
    }
    constexpr double longest = 1e9;
    options.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                          std::chrono::duration<double>(std::min(seconds, longest)));
  }
  return options;
}

void warn_of_engine(const Run& to_run, Engine engine) {
  constexpr double minutes_under_smpi = 3e6;
  if (engine == Engine::smpi && to_run.plan.messages > minutes_under_smpi) {
    warn(
        fmt::format("SMPI may take many minutes over {:.0f} million messages; fewer --ranks or --sizes, or "
                    "--engine flow, would be quicker",
                    to_run.plan.messages / 1e6));
  }
  if (engine == Engine::flow) {
    if (const std::string doubt = doubt_about(*to_run.machine, to_run.plan); !doubt.empty()) {
      warn(doubt);
    }
  }
}

}  // namespace linkjam
