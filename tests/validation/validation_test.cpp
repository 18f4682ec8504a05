#include <cmath>
#include <filesystem>

#include "calibration/published_fit.hpp"
#include "formats/csv.hpp"
#include "formats/machines/machine_file.hpp"
#include "formats/text_file.hpp"
#include "support/support.hpp"
#include "system/installation.hpp"
#include "validation/field_study.hpp"
#include "validation/validation.hpp"

namespace linkjam {
namespace {

std::vector<double> predictions_in(const std::string& csv) {
  std::vector<double> values;
  for (const CsvRecord& row : parse_csv(csv, "results")) {
    values.push_back(std::stod(row["predicted"]));
  }
  return values;
}

// What `calibrate frost` writes when published.csv has `to` in the place of `from`.
std::string frost_fitted_with(const std::string& from, const std::string& to) {
  const Scratch data;
  std::filesystem::create_directory_symlink(data_path("platforms"), data.path("platforms"));  // and no models
  std::filesystem::create_directories(data.path("validation/measured"));
  std::string published = read_text(data_path("validation/published.csv"));
  data.write("validation/published.csv", published.replace(published.find(from), from.size(), to));
  data.write("validation/cases.toml", read_text(data_path("validation/cases.toml")));
  return output_of("calibrate frost", {"LINKJAM_DATA=" + data.path()});
}

}  // namespace

TEST_CASE("the committed results are what the code gives, and every miss has a cause", "[simgrid]") {
  const std::string fresh = output_of("validate --format csv");
  INFO("run scripts/regenerate");
  const std::vector<double> values = predictions_in(fresh);
  CHECK_THAT(values, all_within(1e-4, predictions_in(read_text(data_path("validation/results.csv")))));
  const std::vector<PublishedRow> rows = read_published();
  REQUIRE(values.size() == rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    INFO(rows[i].id);
    CHECK((!rows[i].is_missed(values[i]) || !rows[i].cause.empty()));
  }
}

TEST_CASE("validation from XML agrees, also where it must export a larger partition", "[simgrid]") {
  for (const std::string machine : {"frost", "cray-x1-msp", "altix-3700"}) {
    const std::string command = "validate --format csv --machine " + machine;
    CHECK_THAT(predictions_in(output_of(command + " --from-xml")),
               all_within(0.01, predictions_in(output_of(command))));
  }
}

TEST_CASE("a row is judged by its distance from the published interval") {
  const PublishedRow number{.kind = RowKind::number, .low = 4, .high = 5};
  CHECK(number.error(4.5) == 0);
  CHECK(number.error(3) == Approx(-0.25));
  CHECK(number.verdict(5.4) == Verdict::match);
  CHECK(number.verdict(6) == Verdict::near);
  CHECK(number.verdict(7) == Verdict::miss);
  CHECK(PublishedRow{.kind = RowKind::claim, .low = 1, .high = INFINITY}.verdict(0.99) == Verdict::fails);
}

TEST_CASE("formulas do arithmetic over runs") {
  const Simulator simulator{.engine = &flow_engine()};
  const auto value = [&](const std::string& text) {
    const Formula formula = parse_formula(text, {});
    return evaluate_number(formula, simulate_runs({&formula}, simulator));
  };
  const std::string incast = "time[crossbar:nodes=9 incast sizes=1MB ranks=";
  CHECK(value(incast + "9] / " + incast + "3] * 2") == within(0.01, 8));
  CHECK(value("mean(" + incast + "2,3,7])") == within(0.01, 3001));
  CHECK(value("at-max(" + incast + "2,7,3])") == 7);
  CHECK(value("least-growth(" + incast + "2,5,9])") == within(0.01, 2));
  CHECK(value(incast + "2 fabric.bandwidth=2GB/s]") == within(0.01, 501));
  CHECK_THROWS_WITH(value(incast + "2,3]"), Contains("2 values"));
}

TEST_CASE("changing a check value changes no fitted value, and changing a fit value does") {
  const std::string committed = read_text(data_path("models/frost.toml"));
  CHECK(frost_fitted_with("0.5,0.5,ratio,number,check", "0.9,0.9,ratio,number,check") == committed);
  CHECK(frost_fitted_with("600,600,MB/s,number,fit", "700,700,MB/s,number,fit") != committed);
}

TEST_CASE("calibrate gives the committed models") {
  // The five machines of the 2006 paper are fitted together, which takes minutes; they are left out.
  for (const std::string name :
       {"blue", "tc2k", "sc45", "p690", "altix-3700", "cray-x1-ornl", "hector-xt6"}) {
    CHECK(output_of("calibrate " + name) == read_text(data_path("models/" + name + ".toml")));
  }
}

TEST_CASE("machines that share a row are fitted together, with no more values than rows") {
  const std::vector<PublishedRow> rows = read_published();
  CHECK(fit_group_of("cray-opteron", rows).machines ==
        std::set<std::string>{"altix-bx2", "cray-opteron", "cray-x1-msp", "cray-x1-ssp", "dell-poweredge"});
  for (const std::string& name : shipped_machines()) {
    if (std::ranges::count(machines_with_field_studies(), name) > 0) {
      continue;  // fitted to measured curves, not to published rows
    }
    const FitGroup group = fit_group_of(name, rows);
    INFO(name);
    CHECK(count_fitted_values(group.machines) <= group.rows.size());
    CHECK(std::ranges::all_of(group.rows, [](const PublishedRow& row) { return row.role == Role::fit; }));
  }
}

}  // namespace linkjam
