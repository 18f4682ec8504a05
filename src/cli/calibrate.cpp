#include <algorithm>

#include "calibration/published_fit.hpp"
#include "cli/calibrate_measured.hpp"
#include "cli/commands.hpp"
#include "cli/measured_files.hpp"
#include "cli/output.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "formats/machines/machine_file.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "validation/field_study.hpp"

namespace linkjam {
namespace {

bool is_folder(const std::string& out) {
  return !out.empty() && extension_of(out) != ".toml";
}

std::string model_path(const std::string& out, const std::string& machine) {
  return is_folder(out) ? fmt::format("{}/{}.toml", out, machine) : out;
}

void write_model(const std::string& out, const std::string& machine, const std::string& text) {
  if (out.empty()) {
    write_out(text);
    return;
  }
  write_or_print(model_path(out, machine), text);
  print_err("Wrote {}\n", model_path(out, machine));
}

void calibrate_shipped(const Arguments& arguments) {
  const Request run = read_request(arguments);
  if (const auto known = shipped_machines(); std::ranges::count(known, run.machine) == 0) {
    throw InputError(unknown_name("shipped machine", run.machine, known) +
                     ". To fit a machine of your own, give --within-node, --between-nodes or --collectives");
  }
  if (arguments.has("--out")) {
    check_out(arguments, model_path(arguments.text("--out"), run.machine));
  }
  if (std::ranges::count(machines_with_field_studies(), run.machine) > 0) {
    write_model(arguments.text("--out"), run.machine,
                refit_field_machine(run.machine, read_simulator_options(arguments)));
    return;
  }
  const FitGroup group = fit_group_of(run.machine, read_published());
  if (group.rows.empty()) {
    throw InputError(
        "no published row sets a value of " + run.machine +
        "; to fit it to your own measurements, give --within-node, --between-nodes or --collectives");
  }
  print_err("Fitting {} to {} rows\n", join({group.machines.begin(), group.machines.end()}, ", "),
            group.rows.size());
  SimulatorOptions options =
      read_simulator_options(arguments, std::make_shared<const std::string>("fitting"));
  const Models models = calibrate(group, options, run.job.options.seed);
  for (const std::string& machine :
       is_folder(arguments.text("--out")) ? group.machines : std::set{run.machine}) {
    write_model(arguments.text("--out"), machine, calibrated_model_text(group, models, machine));
  }
}

void calibrate_machine(const Arguments& arguments) {
  if (arguments.has("--within-node") || arguments.has("--between-nodes") || arguments.has("--collectives")) {
    calibrate_to_measurements(arguments);
  } else {
    refuse_measured_placement(arguments, "--within-node, --between-nodes or --collectives");
    calibrate_shipped(arguments);
  }
}

}  // namespace

Command calibrate_command() {
  const Options own = {
      {"--within-node", "FILE", "a ping-pong in one node: the output of IMB, OSU or NetPIPE, or a CSV"},
      {"--between-nodes", "FILE", "a ping-pong between two nodes"},
      {"--collectives", "FILE...", "measurements of Alltoall, Allreduce, Reduce or Barrier",
       Option::Takes::several},
      {"--out", "FILE.toml|DIR",
       "write the machine here, with plots beside it; for a shipped machine's refit, its model"},
      {"--seed", "S", "the seed of the search in a shipped machine's refit (default: 1)"}};
  return {
      "calibrate", "Fit a machine to your measurements, or refit a shipped one",
      "linkjam calibrate cluster.toml --within-node within.out --between-nodes between.out --out fitted.toml",
      machine_argument() + own + measured_placement_options() + engine_options() + simulator_options(),
      calibrate_machine};
}

}  // namespace linkjam
