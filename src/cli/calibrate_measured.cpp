#include "cli/calibrate_measured.hpp"

#include <algorithm>

#include "cli/measured_files.hpp"
#include "cli/output.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "formats/machines/machine_text.hpp"
#include "render/curve_report.hpp"
#include "render/machine_tables.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"

namespace linkjam {
namespace {

MeasuredCurve read_pingpong(const std::string& file) {
  std::vector<MeasuredCurve> curves = read_curves(file);
  const MeasuredCurve first = curves.front();
  std::erase_if(curves, [](const MeasuredCurve& curve) { return curve.benchmark != "pingpong"; });
  if (curves.empty()) {
    throw InputError(
        first.where,
        fmt::format("this is a measurement of \"{}\", not a ping-pong; {}", first.benchmark,
                    is_collective(first) ? "give it with --collectives"
                                         : "give the output of osu_latency, IMB's PingPong or NetPIPE"));
  }
  if (curves.size() > 1) {
    throw InputError(curves[1].where,
                     fmt::format("this is a second ping-pong, after the one on line {}; keep one in the file",
                                 curves[0].where.line));
  }
  if (constexpr std::size_t fewest = 3; curves[0].points.size() < fewest) {
    throw InputError(curves[0].where, "this ping-pong has fewer than three sizes; the file may be cut short");
  }
  if (const Bytes longest = curves[0].points.back().bytes; longest < 256 * kibibyte) {
    warn_about(curves[0], fmt::format("this ping-pong stops at {}, so longer messages are a guess",
                                      format_bytes(longest)));
  }
  return curves[0];
}

PlacedCurves read_pingpongs(const Arguments& arguments, const Machine& machine, const Request& run) {
  PlacedCurves trials;
  if (arguments.has("--within-node")) {
    MeasuredCurve curve = read_pingpong(arguments.text("--within-node"));
    curve.distance = 0;
    trials.push_back(make_trial(machine, curve, Locality::within_node));
  }
  if (arguments.has("--between-nodes")) {
    const PlacedCurve trial =
        place_curve(machine, read_pingpong(arguments.text("--between-nodes")), Locality::between_nodes, run);
    if (is_within_node(machine, trial)) {
      throw InputError(trial.curve.where,
                       "--distance or --hostfile puts both ranks of this ping-pong in one node");
    }
    if (const std::string doubt =
            doubt_between_nodes(machine, trial, trials.empty() ? nullptr : trials.data());
        !doubt.empty()) {
      warn_about(trial.curve,
                 "this is given as between nodes, but looks like a ping-pong within a node: " + doubt);
    }
    trials.push_back(trial);
  }
  return trials;
}

void add_collectives(PlacedCurves& trials, const std::string& file, const Machine& machine,
                     const Request& run) {
  const std::vector<MeasuredCurve> curves = read_curves(file);
  if (std::ranges::none_of(curves, is_collective)) {
    throw InputError(curves[0].where,
                     fmt::format("\"{}\" is none of the collectives that can be fitted: {}. A CSV names "
                                 "its own in a column called benchmark",
                                 curves[0].benchmark, join(names_in(collective_kinds()), ", ")));
  }
  for (const MeasuredCurve& curve : curves) {
    if (is_collective(curve)) {
      trials.push_back(place_curve(machine, curve, Locality::between_nodes, run));
    }
  }
}

Description describe_to_fit(const Arguments& arguments, const Request& run) {
  Description description = describe_with_settings(run.machine, run.settings);
  if (!description.platform_xml.empty()) {
    throw InputError(
        {run.machine},
        "a SimGrid platform cannot be fitted, because its rates are built into its links; start from "
        "`linkjam import`, or from a network such as crossbar:nodes=16");
  }
  if (arguments.has("--within-node") && build_machine(description).node.ranks == 1) {
    warn("a node of this machine held one rank, and now holds two; give its cores with --set node.ranks=N");
    description.settings["node.ranks"] = {"2", Origin::assumed,
                                          "At least the two that played ping-pong in a node"};
  }
  return description;
}

std::string breakpoints_of(const Machine& machine) {
  std::string text;
  for (const auto& [where, costs] : {std::pair("within a node", &machine.mpi.within_node),
                                     {"between nodes", &machine.mpi.between_nodes}}) {
    std::vector<std::string> sizes;
    for (std::size_t i = 1; i < costs->by_size.size(); ++i) {
      sizes.push_back(format_bytes(costs->by_size[i].from));
    }
    text += costs->by_size.empty()
                ? ""
                : fmt::format("Breakpoints {}: {}.\n", where, sizes.empty() ? "none" : join(sizes, ", "));
  }
  return text;
}

std::string fitted_values_text(const Settings& fitted) {
  std::string text = "Fitted:\n";
  for (const auto& [key, setting] : fitted) {
    const std::vector<std::string> ranges = split(setting.text, ";");
    text += fmt::format("  {} ={}{}\n", key, ranges.size() > 1 ? "\n    " : " ", join(ranges, "\n    "));
  }
  return text;
}

void warn_of_what_is_unfitted(const Machine& machine) {
  const auto is_free = [](const LocalityCosts& costs) {
    return costs.by_size.empty() && costs.overhead == 0;
  };
  if (machine.node.ranks > 1 && is_free(machine.mpi.within_node)) {
    warn(
        "messages within a node have no software cost; measure a ping-pong there, and give it with "
        "--within-node");
  }
  if (machine.network->nodes() > 1 && machine.mpi.between_nodes.by_size.empty() &&
      !machine.description.settings.contains("mpi.between-nodes.overhead")) {
    warn(
        "the cost of messages between nodes is not fitted; measure a ping-pong there, and give it with "
        "--between-nodes");
  }
}

}  // namespace

void calibrate_to_measurements(const Arguments& arguments) {
  const Request run = read_request(arguments);
  Arguments but_machine = arguments;  // the fitted machine may replace its own file
  but_machine.given.erase("MACHINE");
  const std::string out = read_out(but_machine, {".toml"});
  const Machine unfitted = build_machine(describe_to_fit(arguments, run));
  PlacedCurves trials = read_pingpongs(arguments, unfitted, run);
  for (const std::string& file : arguments.all("--collectives")) {
    add_collectives(trials, file, unfitted, run);
  }
  std::vector<std::string> sources;
  for (PlacedCurve& trial : trials) {
    trial.role = "fit";
    sources.push_back(fmt::format("- {}: {}", trial.label, trial.curve.where.file));
  }

  const SimulatorOptions options =
      read_simulator_options(arguments, std::make_shared<const std::string>("fitting"));
  MachineFit fit = fit_machine(unfitted.description, trials, options);
  std::ranges::for_each(fit.warnings, warn);
  fit.description.name = out.empty() ? fit.description.name : stem_of(out);
  fit.description.evidence = "Fitted to measurements by `linkjam calibrate`.";
  const auto machine = fit.build();
  warn_of_what_is_unfitted(*machine);
  Simulator simulator(options);
  predict(trials, machine, simulator);

  sources.insert(sources.begin(), fmt::format("Written by `linkjam calibrate`: {}, fitted to", run.machine));
  const std::string text = machine_text(fit.description, sources);
  const std::string report = fmt::format("{}\n{}\n{}", fitted_values_text(fit.fitted),
                                         breakpoints_of(*machine), to_text(trial_summary(trials)));
  if (out.empty()) {
    print_err("{}\nWith --out FILE.toml, the errors are also plotted.\n\n", report);
    write_out(text);
    return;
  }
  write_or_print(out, text);
  write_out(report);
  Page page = trial_page(trials, "The fit of " + fit.description.name, split(breakpoints_of(*machine), "\n"));
  page.blocks.insert(page.blocks.end(), {Heading{"Fitted values"}, machine_values({.settings = fit.fitted})});
  write_file(with_extension(out, ".html"), to_html(page));
  const std::string svg = trial_plot(trials, "Measured (symbols) and fitted (lines)");
  if (!svg.empty()) {
    write_file(with_extension(out, ".svg"), svg);
  }
  print_out("\nWrote {}, with its errors in {}{}\n", out, with_extension(out, ".html"),
            svg.empty() ? "" : " and " + with_extension(out, ".svg"));
}

}  // namespace linkjam
