#include "cli/validate_measured.hpp"

#include <algorithm>

#include "cli/measured_files.hpp"
#include "cli/output.hpp"
#include "core/format.hpp"
#include "core/statistics.hpp"
#include "render/curve_report.hpp"
#include "system/console.hpp"
#include "system/output_file.hpp"

namespace linkjam {
namespace {

// No benchmark's output says where a pair of ranks was. Unless the user does, both places are simulated.
PlacedCurve place_pair(const std::shared_ptr<const Machine>& machine, const MeasuredCurve& curve,
                       const Request& run, Simulator& simulator) {
  const bool is_told = run.job.options.distance > 0 || curve.distance > 0 || run.job.placement.hostfile;
  const std::uint32_t per_node = run.job.placement.ranks_per_node.value_or(machine->node.ranks);
  if (is_told || per_node < 2 * curve.pairs) {
    return place_curve(*machine, curve, Locality::between_nodes, run);
  }
  if (run.job.placement.ranks_per_node || machine->network->nodes() == 1) {
    return place_curve(*machine, curve, Locality::within_node, run);
  }
  PlacedCurves both = {make_trial(*machine, curve, Locality::between_nodes),
                       make_trial(*machine, curve, Locality::within_node)};
  predict(both, machine, simulator);
  const PlacedCurve& nearer = *std::ranges::min_element(both, {}, [](const PlacedCurve& each) {
    return median(errors_of({&each, 1}));
  });
  warn_about(curve,
             fmt::format("taken as a {}, which it is more like; to choose, give --ranks-per-node {} or {}",
                         nearer.label, curve.pairs, 2 * curve.pairs));
  return nearer;
}

}  // namespace

void validate_against_measurements(const Arguments& arguments) {
  const Format format = read_format(arguments);
  Request run = read_request(arguments);
  run.machine = arguments.text("--machine");
  if (run.machine.empty() || arguments.has("--from-xml")) {
    throw InputError(
        "--against needs --machine, and no --from-xml, as in: linkjam validate --machine cluster.toml "
        "--against alltoall.out");
  }
  const std::string folder = read_report_folder(arguments);
  const auto machine = load_machine(describe_run(run));
  Simulator simulator(read_simulator_options(arguments));
  PlacedCurves trials;
  for (const std::string& file : arguments.all("--against")) {
    const std::vector<MeasuredCurve> curves = read_curves(file);
    const std::string known =
        "; ping-pong, ping-ping, OSU's bandwidth tests, barrier, reduce, allreduce and alltoall can";
    if (std::ranges::none_of(curves, can_simulate)) {
      throw InputError(curves[0].where,
                       fmt::format("\"{}\" cannot be simulated{}", curves[0].benchmark, known));
    }
    for (const MeasuredCurve& curve : curves) {
      if (!can_simulate(curve)) {
        warn_about(curve, fmt::format("\"{}\" cannot be simulated, and is left out", curve.benchmark));
      } else {
        trials.push_back(is_collective(curve) ? place_curve(*machine, curve, Locality::between_nodes, run)
                                              : place_pair(machine, curve, run, simulator));
      }
    }
  }
  for (PlacedCurve& trial : trials) {
    const auto& sizes = run.job.options.sizes;
    std::erase_if(trial.curve.points, [&](const MeasuredPoint& point) {
      return !sizes.empty() && std::ranges::count(sizes, point.bytes) == 0;
    });
    if (trial.curve.points.empty()) {
      throw InputError(trial.curve.where, "this measurement has none of the sizes given with --sizes");
    }
  }
  predict(trials, machine, simulator);
  const std::vector<double> errors = errors_of(trials);
  const std::string overall =
      fmt::format("Over all {} sizes, the median error is {}.", errors.size(), percent(median(errors)).text);
  write_out(format == Format::table ? fmt::format("{}\n{}\n{}\n", to_text(trial_details(trials)),
                                                  to_text(trial_summary(trials)), overall)
                                    : to_format(trial_results(trials), format));
  if (!folder.empty()) {
    write_file(folder + "/results.csv", to_csv(trial_results(trials)));
    write_report(folder, trial_page(trials, machine->description.name + " against measurements", {overall}));
  }
}

}  // namespace linkjam
