#pragma once

#include "formats/published.hpp"
#include "run/formula_runs.hpp"

namespace linkjam {

struct Prediction {
  PublishedRow row;
  double value = 0;
  std::optional<double> without_contention;
  std::vector<double> by_seed;  // empty unless the routes or the pairings are random
};

using Predictions = std::vector<Prediction>;

// The rows that involve `machine`; all of them if it is empty.
std::vector<PublishedRow> rows_about(const std::string& machine);

Predictions predict(const std::vector<PublishedRow>& rows, const Simulator& simulator,
                    const Conditions& conditions);

// Both need the shipped descriptions, so they ignore Conditions::from_xml.
void add_without_contention(Predictions& predictions, const Simulator& simulator, Conditions conditions);
inline constexpr int seeds_tried = 5;
void add_spread_over_seeds(Predictions& predictions, const Simulator& simulator, Conditions conditions);

// Of the rows of one kind and role.
struct Score {
  std::size_t rows = 0;
  std::size_t holding = 0;
  double median_error = 0;
  double worst_error = 0;
};

Score score(const Predictions& predictions, RowKind kind, Role role, bool without_contention = false);

std::set<std::string> machines_in(const Predictions& predictions);
std::size_t count_fitted_values(const std::set<std::string>& machines);

}  // namespace linkjam
