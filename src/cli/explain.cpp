#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/simulation_options.hpp"
#include "run/background.hpp"
#include "system/console.hpp"
#include "whatif/diagnosis_report.hpp"

namespace linkjam {
namespace {

void explain(const Arguments& arguments) {
  const Format format = read_format(arguments);
  const std::string out = read_out(arguments, {".html", ".svg"});
  const Request run = read_request(arguments);
  const SimulatorOptions options = read_simulator_options(arguments);
  const Run alone = prepare_run(run, options.engine);
  warn_of_engine(alone, options.engine);
  Simulator simulator(options);
  const Diagnosis diagnosis = diagnose(with_background(alone, run, simulator), simulator, options);

  const Page page = explanation_page(
      alone, run.job.benchmark.name + (run.background ? " beside " + run.background_as_written : ""),
      diagnosis);
  write_out(format == Format::table ? page_text(page)
                                    : to_format(tidy_upgrades(*alone.machine, diagnosis), format));
  if (!out.empty()) {
    write_page_or_picture(out, page, load_picture(*alone.machine, diagnosis));
  }
}

}  // namespace

Command explain_command() {
  const Options own = {
      {"--out", "FILE.html|.svg", "draw the network, coloured by load; a page also has the words"}};
  return {"explain", "Say what limits a run, and rank the upgrades",
          "linkjam explain frost shift --ranks 64 --distance 16",
          machine_argument() + benchmark_argument() + own + options_of_a_run() + engine_options() +
              simulator_options() + format_option(),
          explain};
}

}  // namespace linkjam
