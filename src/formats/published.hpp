#pragma once

#include <string>
#include <vector>

#include "formats/formula.hpp"

namespace linkjam {

// One row of validation/published.csv, with its entry in validation/cases.toml.
struct PublishedRow {
  std::string id;
  std::string machine;
  std::string quantity;
  std::string kind;  // number, claim or control
  std::string role;  // fit, check or repeat
  std::string unit;
  std::string low_text;
  std::string high_text;
  double low = 0;  // infinite when open
  double high = 0;
  Formula formula;
  std::string cause;  // the likely cause, if the prediction is off

  [[nodiscard]] double predict(const ResultsOf& results) const;
  // The relative distance from [low, high]: zero inside, and negative below.
  [[nodiscard]] double error(double predicted) const;
  // match (within 10%), near (within 25%) or miss for a number; holds or fails for a claim.
  [[nodiscard]] std::string verdict(double predicted) const;
  [[nodiscard]] bool is_missed(double predicted) const;
};

std::vector<PublishedRow> read_published();

std::vector<const Formula*> formulas_of(const std::vector<PublishedRow>& rows);

}  // namespace linkjam
