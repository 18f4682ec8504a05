#include "validation/field_study.hpp"

#include "core/format.hpp"
#include "formats/machines/describe.hpp"
#include "formats/machines/machine_text.hpp"
#include "formats/text_file.hpp"
#include "formats/toml.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"

namespace linkjam {
namespace {

PlacedCurves read_trials(const Machine& machine, const std::string& role) {
  const std::string file =
      data_path(fmt::format("validation/measured/{}-{}.csv", machine.description.name, role));
  PlacedCurves trials;
  for (MeasuredCurve& curve : parse_measurements(read_text(file), file).curves) {
    trials.emplace_back(make_trial(machine, std::move(curve), Locality::between_nodes)).role = role;
  }
  return trials;
}

std::vector<std::string> paragraphs_of(const TomlNode& list) {
  std::vector<std::string> paragraphs;
  paragraphs.reserve(list.children.size());
  for (const TomlNode& each : list.children) {
    paragraphs.push_back(each.as_text());
  }
  return paragraphs;
}

}  // namespace

std::vector<std::string> machines_with_field_studies() {
  return stems_in(data_path("validation/measured"), ".toml");
}

FieldStudy run_field_study(const std::string& machine, Simulator& simulator) {
  const TomlNode about = read_toml(data_path("validation/measured/" + machine + ".toml"));
  const auto built = std::make_shared<const Machine>(build_machine(describe_machine(machine)));
  FieldStudy study{machine,
                   about.need("heading").as_text(),
                   paragraphs_of(about.need("introduction")),
                   paragraphs_of(about.need("discussion")),
                   parse_number(about.need("target").as_text()),
                   read_trials(*built, "fit"),
                   read_trials(*built, "check")};
  predict(study.fits, built, simulator);
  Simulator quick({.engine = Engine::flow});
  for (PlacedCurve& trial : study.checks) {
    constexpr double minutes_under_smpi = 1e6;
    predict({&trial, 1}, built, case_of(built, trial).plan.messages > minutes_under_smpi ? quick : simulator);
  }
  return study;
}

std::string refit_field_machine(const std::string& machine, const SimulatorOptions& options) {
  const Description unfitted = describe_machine(machine, {{machine, {}}});
  const MachineFit fit = fit_machine(unfitted, read_trials(build_machine(unfitted), "fit"), options);
  for (const auto& [key, setting] : fit.fitted) {
    if (!unfitted.fit.contains(key)) {
      throw InputError(unfitted.where,
                       fmt::format("the measurements set {} to {}; give it a fit range", key, setting.text));
    }
  }
  return machine_text(
      {.settings = fit.fitted},
      {fmt::format("The fitted values of {0}. Written by `linkjam calibrate {0} --out models`, from "
                   "validation/measured/{0}-fit.csv alone.",
                   machine)});
}

}  // namespace linkjam
