#include "validation/field_study.hpp"

#include "core/format.hpp"
#include "core/statistics.hpp"
#include "formats/machines/machine_name.hpp"
#include "formats/toml.hpp"
#include "render/curve_report.hpp"
#include "system/installation.hpp"

namespace linkjam {
namespace {

std::vector<std::string> paragraphs_of(const TomlNode& list) {
  std::vector<std::string> paragraphs;
  paragraphs.reserve(list.children.size());
  for (const TomlNode& each : list.children) {
    paragraphs.push_back(each.as_text());
  }
  return paragraphs;
}

}  // namespace

FieldStudy run_field_study(const std::string& machine, const Simulator& simulator) {
  const TomlNode about = read_toml(data_path("validation/measured/" + machine + ".toml"));
  const auto built = std::make_shared<const Machine>(build_machine(describe_machine(machine)));
  FieldStudy study{machine,
                   about.need("heading").as_text(),
                   paragraphs_of(about.need("introduction")),
                   paragraphs_of(about.need("discussion")),
                   parse_number(about.need("target").as_text()),
                   place_field_curves(*built, Role::fit),
                   place_field_curves(*built, Role::check)};
  predict(study.fits, built, simulator);
  const Simulator quick{.engine = &flow_engine()};
  for (PlacedCurve& placed : study.checks) {
    constexpr double minutes_under_smpi = 1e6;
    predict({&placed, 1}, built,
            run_of(built, placed).plan.messages > minutes_under_smpi ? quick : simulator);
  }
  return study;
}

std::string field_verdict(const FieldStudy& study) {
  const std::vector<double> errors = errors_of(study.checks);
  return fmt::format(
      "The median error of these {} predictions is {}, and the worst is {}. The target, a median of at most "
      "{}, is {}.",
      errors.size(), percent(median(errors)).text, percent(std::ranges::max(errors)).text,
      percent(study.target).text, median(errors) <= study.target ? "met" : "missed");
}

void append_field_study(Page& page, const FieldStudy& study) {
  page.blocks.emplace_back(Heading{study.heading});
  page.add_paragraphs(study.introduction);
  page.blocks.insert(page.blocks.end(),
                     {Heading{"Predictions", 3}, curve_details(study.checks), Paragraph{field_verdict(study)},
                      Picture{study.machine + "-checks", curve_legend,
                              curve_plot(study.checks, "Predicted: none of these set a value")}});
  page.add_paragraphs(study.discussion);
  page.blocks.insert(page.blocks.end(),
                     {Heading{"The fit", 3}, curve_summary(study.fits),
                      Picture{study.machine + "-fits", curve_legend, curve_plot(study.fits, "Fitted")}});
}

Table field_results(const FieldStudy& study) {
  PlacedCurves all = study.checks;
  all.insert(all.end(), study.fits.begin(), study.fits.end());
  return curve_results(all);
}

}  // namespace linkjam
