#include <algorithm>

#include "cli/commands.hpp"
#include "cli/measured_files.hpp"
#include "cli/output.hpp"
#include "cli/validate_measured.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "render/curve_report.hpp"
#include "system/console.hpp"
#include "system/output_file.hpp"
#include "validation/figures.hpp"
#include "validation/validation_page.hpp"
#include "validation/validation_tables.hpp"

namespace linkjam {
namespace {

constexpr std::size_t line_width = 100;

void print_readable(const Predictions& predictions) {
  write_out(to_text(comparison_table(predictions)));
  for (const Prediction& each : predictions) {
    if (each.row.is_missed(each.value) && !each.row.cause.empty()) {
      print_out("\n{} {}:\n{}", each.row.id, each.row.kind == "number" ? "is missed" : "fails",
                wrap(each.row.cause, line_width, "  "));
    }
  }
  print_out("\n{}\nThese machines have {} fitted values. Only rows with the role \"fit\" set them.\n",
            to_text(scorecard_table(predictions)), count_fitted_values(machines_in(predictions)));
}

Page published_page(Predictions predictions, Simulator& simulator, const Conditions& conditions,
                    std::string& caption, const std::string& folder) {
  caption = "without contention";
  add_without_contention(predictions, simulator, conditions);
  caption = "with other seeds";
  add_spread_over_seeds(predictions, simulator, conditions);
  caption = "the papers' figures";
  write_file(folder + "/results.csv", to_csv(results_table(predictions)));
  write_file(folder + "/sensitivity.csv", to_csv(sensitivity_table(predictions)));
  return validation_page(predictions, paper_figures(predictions, simulator, conditions));
}

// Their rows are not published rows, so they stay out of the table that scripts read unless they are asked
// for.
std::vector<FieldStudy> run_field_studies(const Arguments& arguments, Simulator& simulator,
                                          std::string& caption) {
  const bool shows_all =
      !arguments.has("--machine") && (arguments.has("--out") || read_format(arguments) == Format::table);
  std::vector<FieldStudy> studies;
  for (const std::string& machine : machines_with_field_studies()) {
    if (!arguments.has("--from-xml") && (shows_all || machine == arguments.text("--machine"))) {
      caption = machine;
      studies.push_back(run_field_study(machine, simulator));
    }
  }
  return studies;
}

Table field_results(const FieldStudy& study) {
  PlacedCurves all = study.checks;
  all.insert(all.end(), study.fits.begin(), study.fits.end());
  return trial_results(all);
}

void print_results(const Predictions& predictions, const std::vector<FieldStudy>& studies, Format format) {
  if (format != Format::table) {
    write_out(to_format(
        predictions.empty() && !studies.empty() ? field_results(studies[0]) : results_table(predictions),
        format));
    return;
  }
  if (!predictions.empty()) {
    print_readable(predictions);
  }
  for (const FieldStudy& study : studies) {
    print_out("{}{}\n\n{}\n{}\n{}", predictions.empty() ? "" : "\n", study.heading,
              to_text(trial_summary(study.fits)), to_text(trial_details(study.checks)),
              wrap(field_verdict(study), line_width));
  }
}

void validate(const Arguments& arguments) {
  if (arguments.has("--against")) {
    validate_against_measurements(arguments);
    return;
  }
  refuse_measured_placement(arguments, "--against");
  const Format format = read_format(arguments);
  const std::vector<PublishedRow> rows = rows_about(arguments.text("--machine"));
  if (!rows.empty() && read_simulator_options(arguments).engine != Engine::smpi) {
    throw InputError({"--engine"},
                     "the published rows are validated under SMPI alone; leave this option out");
  }
  const auto caption = std::make_shared<std::string>("validating");
  Simulator simulator(read_simulator_options(arguments, caption));
  const Conditions conditions{.from_xml = arguments.has("--from-xml")};
  const std::string folder = read_report_folder(arguments);
  const Predictions predictions = predict(rows, simulator, conditions);
  const std::vector<FieldStudy> studies = run_field_studies(arguments, simulator, *caption);
  print_results(predictions, studies, format);
  if (rows.empty() && studies.empty()) {
    warn("no published row involves " + arguments.text("--machine") +
         "; `linkjam show` says what its model rests on");
  } else if (!folder.empty()) {
    Page page = rows.empty() ? Page{"linkjam validation report", {}}
                             : published_page(predictions, simulator, conditions, *caption, folder);
    for (const FieldStudy& study : studies) {
      append_field_study(page, study);
      write_file(fmt::format("{}/results-{}.csv", folder, study.machine), to_csv(field_results(study)));
    }
    write_report(folder, page);
  }
}

}  // namespace

Command validate_command() {
  const Options own = {
      {"--machine", "MACHINE",
       "only the rows that involve this shipped machine; with --against, any machine"},
      {"--against", "FILE...",
       "compare with your own measurements: the output of IMB, OSU or NetPIPE, or a CSV",
       Option::Takes::several},
      {"--from-xml", "", "simulate SimGrid XML platforms, exporting the larger ones", Option::Takes::nothing},
      {"--out", "DIR", "also write the illustrated report: HTML, Markdown, SVG and CSV"},
      {"--sizes", "A,B", "with --against: only these of the measured sizes", Option::Takes::one_each_time}};
  return {"validate", "Show predicted beside published results, or beside your own",
          "linkjam validate --machine frost",
          own + measured_placement_options() + engine_options() + simulator_options() + format_option(),
          validate};
}

}  // namespace linkjam
