#include "cli/measured_files.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "formats/text_file.hpp"
#include "system/console.hpp"
#include "system/files.hpp"

namespace linkjam {

Options measured_placement_options() {
  return Options{
             {"--ranks", "N", "the ranks of a measured collective, if its file does not say"},
             {"--distance", "D", "how many ranks apart a measured pair was (default: neighbouring nodes)"}} +
         options_of_a_run({"ranks-per-node", "hostfile", "set"});
}

void refuse_measured_placement(const Arguments& arguments, const std::string& missing) {
  for (const Option& option : measured_placement_options() + options_of_a_run({"sizes"})) {
    if (arguments.has(option.name)) {
      throw InputError(
          fmt::format("{} is about your own measurements; give them with {}", option.name, missing));
    }
  }
}

std::vector<MeasuredCurve> read_curves(const std::string& file) {
  MeasuredFile found = parse_measurements(read_text(file), file);
  std::ranges::for_each(found.warnings, warn);
  std::string named = "pingpong";
  for (const CollectiveKind& kind : collective_kinds()) {
    named = lower(stem_of(file)).find(kind.name) == std::string::npos ? named : kind.name;
  }
  for (MeasuredCurve& curve : found.curves) {
    curve.benchmark = curve.benchmark.empty() ? named : curve.benchmark;
  }
  return found.curves;
}

PlacedCurve place_curve(const Machine& machine, const MeasuredCurve& curve, Locality locality,
                        const Request& run) {
  PlacedCurve trial = make_trial(machine, curve, locality, run.job.placement, run.job.options.distance);
  if (is_collective(curve) && !trial.placement.ranks && !run.job.placement.hostfile) {
    warn_about(
        curve,
        fmt::format(
            "this file does not say how many ranks ran, so it is taken as {}; give --ranks if that is wrong",
            trial.label));
  }
  return trial;
}

void warn_about(const MeasuredCurve& curve, const std::string& what) {
  warn(fmt::format("{}:{}: {}", curve.where.file, curve.where.line, what));
}

}  // namespace linkjam
