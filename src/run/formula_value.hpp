#pragma once

#include <functional>

#include "formats/published.hpp"

namespace linkjam {

using ResultsOf = std::function<const Results&(const FormulaRun&)>;

// `published` is what that word stands for.
Curve evaluate(const Formula& formula, const ResultsOf& results, double published = 0);
double evaluate_number(const Formula& formula, const ResultsOf& results, double published = 0);

// In the row's own unit.
double predict(const PublishedRow& row, const ResultsOf& results);

}  // namespace linkjam
