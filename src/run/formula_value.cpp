#include "run/formula_value.hpp"

#include <algorithm>
#include <iterator>

#include "core/format.hpp"

namespace linkjam {
namespace {

// Along rank counts if there are several; or else along phases if there are several; or else along sizes.
Curve select(const Formula& formula, const ResultsOf& results) {
  std::vector<std::pair<const FormulaRun*, const Result*>> rows;
  for (const FormulaRun& run : formula.runs) {
    for (const Result& row : results(run)) {
      if (row.metric == formula.name) {
        rows.emplace_back(&run, &row);
      }
    }
  }
  if (rows.empty()) {
    throw InputError(formula.where,
                     fmt::format("[{}] has no metric \"{}\"", formula.runs[0].text, formula.name));
  }
  const bool by_phase = rows.front().second->label.phase != rows.back().second->label.phase;
  Curve curve;
  for (const auto& [run, row] : rows) {
    const Bytes along = by_phase ? row->label.phase.value_or(0) : row->label.bytes.value_or(0);
    const Bytes x = formula.runs.size() > 1 ? run->request.job.placement.ranks.value_or(0) : along;
    curve.push_back({static_cast<double>(x), row->value});
  }
  return curve;
}

// Point by point; a number goes with every point of a curve.
Curve combine(const Formula& formula, const Curve& left, const Curve& right) {
  const bool divides = formula.form == Formula::Form::quotient;
  if (left.size() != right.size() && left.size() != 1 && right.size() != 1) {
    throw InputError(formula.where, fmt::format("the two sides of {} have different numbers of points",
                                                divides ? '/' : '*'));
  }
  Curve curve = left.size() >= right.size() ? left : right;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const double a = left[i % left.size()].y;
    const double b = right[i % right.size()].y;
    curve[i].y = divides ? a / b : a * b;
  }
  return curve;
}

}  // namespace

Curve evaluate(const Formula& formula, const ResultsOf& results, double published) {
  if (formula.form == Formula::Form::metric) {
    return select(formula, results);
  }
  if (formula.arguments.empty()) {
    return {{0, formula.form == Formula::Form::number ? formula.number : published}};
  }
  if (formula.form != Formula::Form::call) {
    return combine(formula, evaluate(formula.arguments[0], results, published),
                   evaluate(formula.arguments[1], results, published));
  }
  Curve points;
  for (const Formula& argument : formula.arguments) {
    std::ranges::copy(evaluate(argument, results, published), std::back_inserter(points));
  }
  return {{0, formula.function->apply(points)}};
}

double evaluate_number(const Formula& formula, const ResultsOf& results, double published) {
  const Curve curve = evaluate(formula, results, published);
  if (curve.size() != 1) {
    throw InputError(formula.where,
                     fmt::format("this formula gives {} values, and one is needed", curve.size()));
  }
  return curve[0].y;
}

double predict(const PublishedRow& row, const ResultsOf& results) {
  return evaluate_number(row.formula, results) * row.per_simulated_unit;
}

}  // namespace linkjam
