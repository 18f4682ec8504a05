#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/simulation_options.hpp"
#include "render/run_tables.hpp"
#include "run/background.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"

namespace linkjam {
namespace {

Table loads_table(const Run& to_run, bool by_link, const SimulatorOptions& options) {
  Table table;
  for (std::size_t index = 0; index < to_run.plan.phases; ++index) {
    const Phase phase = to_run.plan.phase(index);
    const Loads loads = measure_loads(*to_run.machine, to_run.job->placement, phase, flow_options(options));
    if (by_link) {
      add_link_rows(table, to_run, to_run.plan.label(index), loads);
    } else {
      add_flow_rows(table, to_run, to_run.plan.label(index), phase, loads);
    }
  }
  return table;
}

void deliver(const std::string& shown, const Table& rows, const std::string& out) {
  write_out(shown);
  if (!out.empty()) {
    write_file(out, extension_of(out) == ".csv" ? to_csv(rows) : to_json(rows));
    print_err("Wrote {}\n", out);
  }
}

void run(const Arguments& arguments) {
  const Format format = read_format(arguments);
  const std::string out = read_out(arguments, {".csv", ".json"});
  const Request asked = read_request(arguments);
  const SimulatorOptions options = read_simulator_options(arguments);
  const bool wants_loads = arguments.has("--links") || arguments.has("--flows");
  if (wants_loads &&
      (options.engine != Engine::flow || arguments.has("--links") == arguments.has("--flows"))) {
    throw InputError("give one of --links and --flows, together with --engine flow");
  }
  const Run to_run = prepare_run(asked, options.engine);
  warn_of_engine(to_run, options.engine);
  if (wants_loads) {
    if (asked.background) {
      throw InputError("--links and --flows list one job; `linkjam explain` shows the links under both");
    }
    const Table loads = loads_table(to_run, arguments.has("--links"), options);
    deliver(to_format(loads, format), loads, out);
    return;
  }
  Simulator simulator(options);
  const Results measurements = simulator.measure(with_background(to_run, asked, simulator));
  const bool needs_rows = format != Format::table || !out.empty();
  const Table rows = needs_rows ? tidy_table(to_run, asked.job.benchmark.name, measurements) : Table{};
  deliver(format == Format::table ? readable_results(to_run, asked.job.benchmark.name, measurements)
                                  : to_format(rows, format),
          rows, out);
}

}  // namespace

Command run_command() {
  const Options own = {
      {"--out", "FILE.csv|.json", "also write the results to this file"},
      {"--links", "", "with --engine flow: list the bytes and utilisation of every link in use",
       Option::Takes::nothing},
      {"--flows", "", "with --engine flow: list every message, and the link that limited it",
       Option::Takes::nothing}};
  return {"run", "Simulate a benchmark on a machine",
          "linkjam run cray-opteron pairwise --ranks 16 --sizes 1KiB,1MiB",
          machine_argument() + benchmark_argument() + options_of_a_run() + engine_options() + own +
              simulator_options() + format_option(),
          run};
}

}  // namespace linkjam
