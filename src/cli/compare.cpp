#include <algorithm>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/simulation_options.hpp"
#include "core/format.hpp"
#include "run/background.hpp"
#include "system/console.hpp"
#include "whatif/comparison_report.hpp"
#include "whatif/diagnosis_report.hpp"

namespace linkjam {
namespace {

// ":KEY=VALUE" stands for the first machine with that change.
std::vector<Request> read_runs(const Arguments& arguments) {
  const std::vector<std::string> machines = arguments.all("MACHINE");
  if (machines.size() < 2 || machines[0].starts_with(':')) {
    throw InputError(
        "compare needs a machine and another, or a variant of it, as in: frost :node.adapters=1");
  }
  std::vector<Request> runs(machines.size(), read_request(arguments));
  const bool has_changes = machines[0].find('=') != std::string::npos;
  for (std::size_t i = 0; i < machines.size(); ++i) {
    const std::string& text = machines[i];
    runs[i].machine = text.starts_with(':') ? machines[0] + (has_changes ? "," : ":") + text.substr(1) : text;
  }
  return runs;
}

void compare(const Arguments& arguments) {
  const Format format = read_format(arguments);
  const std::string out = read_out(arguments, {".html", ".svg"});
  const std::vector<Request> runs = read_runs(arguments);
  SimulatorOptions options = read_simulator_options(arguments);
  std::vector<Contender> contenders;
  for (const Run& each : prepare_runs(runs, options.engine)) {
    contenders.push_back({each});
  }
  warn_of_engine(contenders[0].run, options.engine);
  const auto ranks_of = [](const Contender& each) { return each.run.job->ranks(); };
  if (const auto [fewest, most] = std::ranges::minmax_element(contenders, {}, ranks_of);
      ranks_of(*fewest) != ranks_of(*most)) {
    warn(fmt::format("the runs have from {0} to {1} ranks; --ranks {0} would compare like with like",
                     ranks_of(*fewest), ranks_of(*most)));
  }

  Simulator simulator(options);
  std::vector<Run> cases;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    cases.push_back(with_background(contenders[i].run, runs[i], simulator));
  }
  const std::vector<Results> measurements = simulator.measure(cases);
  const bool explains = !arguments.has("--no-explain") && (format == Format::table || out.ends_with(".html"));
  options.engine = Engine::flow;  // a dozen reruns of each machine must not outlast the comparison
  for (std::size_t i = 0; i < runs.size(); ++i) {
    contenders[i].measurements = measurements[i];
    if (explains && ranks_of(contenders[i]) > 1) {
      contenders[i].diagnosis = diagnose(cases[i], simulator, options);
    }
  }

  const std::string& benchmark = runs[0].job.benchmark.name;
  const Page page = comparison_page(contenders, benchmark, arguments.text("--metric"));
  write_out(format == Format::table ? page_text(page)
                                    : to_format(tidy_comparison(contenders, benchmark), format));
  if (!out.empty()) {
    write_page_or_picture(out, page, comparison_plot(contenders, benchmark, arguments.text("--metric")));
  }
}

}  // namespace

Command compare_command() {
  const Options own = {
      {"MACHINE", "", "two or more; MACHINE:KEY=VALUE,... is a variant, and :KEY=VALUE,... one of the first",
       Option::Takes::several, true},
      {"--benchmark", "BENCHMARK", benchmark_argument()[0].help, Option::Takes::one, true},
      {"--out", "FILE.html|.svg", "plot the results; a page also has the tables"},
      {"--no-explain", "", "skip the reruns, by the flow engine, that say what limits each machine",
       Option::Takes::nothing}};
  return {
      "compare", "Run one benchmark on several machines or variants",
      "linkjam compare fat-tree:radix=12,levels=2 :taper=3 --benchmark alltoall --sizes 64KiB",
      own + metric_option() + options_of_a_run() + engine_options() + simulator_options() + format_option(),
      compare};
}

}  // namespace linkjam
