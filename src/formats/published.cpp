#include "formats/published.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "formats/csv.hpp"
#include "formats/text_file.hpp"
#include "formats/toml.hpp"
#include "system/installation.hpp"

namespace linkjam {

double PublishedRow::predict(const ResultsOf& results) const {
  const double value = evaluate_number(formula, results);
  return unit == "MiB/s" ? value * megabyte_per_second / mebibyte : value;
}

double PublishedRow::error(double predicted) const {
  return predicted / std::clamp(predicted, low, high) - 1;
}

std::string PublishedRow::verdict(double predicted) const {
  constexpr double match = 0.10;
  constexpr double near = 0.25;
  const double off = std::abs(error(predicted));
  if (kind != "number") {
    return off == 0 ? "holds" : "fails";
  }
  if (off <= match) {
    return "match";
  }
  return off <= near ? "near" : "miss";
}

bool PublishedRow::is_missed(double predicted) const {
  return verdict(predicted) == "miss" || verdict(predicted) == "fails";
}

std::vector<PublishedRow> read_published() {
  const std::string path = data_path("validation/published.csv");
  const TomlNode cases = read_toml(data_path("validation/cases.toml"));
  std::vector<PublishedRow> rows;
  for (const CsvRecord& record : parse_csv(read_text(path), path)) {
    const auto bound = [&](const char* column, double open) {
      return record[column].empty()
                 ? open
                 : blaming(record.where, column, [&] { return parse_number(record[column]); });
    };
    const TomlNode& entry = cases.need(record["id"]);
    entry.allow_only({"value", "cause"});
    const TomlNode& value = entry.need("value");
    constexpr double open = std::numeric_limits<double>::infinity();
    rows.push_back({record["id"], record["machine"], record["quantity"], record["kind"], record["role"],
                    record["unit"], record["low"], record["high"], bound("low", -open), bound("high", open),
                    parse_formula(value.as_text(), value.where), entry.text_or("cause", "")});
  }
  return rows;
}

std::vector<const Formula*> formulas_of(const std::vector<PublishedRow>& rows) {
  std::vector<const Formula*> formulas(rows.size());
  std::ranges::transform(rows, formulas.begin(), [](const PublishedRow& row) { return &row.formula; });
  return formulas;
}

}  // namespace linkjam
