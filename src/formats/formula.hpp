#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "formats/request.hpp"

// How a published value is reproduced, as arithmetic over runs:
//   max(bandwidth[cray-x1-msp pingpong ranks=2]) / max(bandwidth[cray-x1-ssp pingpong ranks=2])
// validation/README.md defines the notation.
namespace linkjam {

struct Point {
  double x = 0;
  double y = 0;
};

// A number is a curve of one point.
using Curve = std::vector<Point>;

struct FormulaRun {
  std::string text;  // equal for equal runs
  Request options;
};

struct Formula {
  enum class Form { number, published, metric, call };

  Form form = Form::number;
  double number = 0;
  std::string name;              // of the metric or the function; "/" and "*" are functions too
  std::vector<FormulaRun> runs;  // one for each rank count listed
  std::vector<Formula> arguments;
  Location where;
};

Formula parse_formula(std::string_view text, const Location& where);

void collect_runs(const Formula& formula, std::vector<const FormulaRun*>& runs);
std::set<std::string> machines_in(const Formula& formula);

using ResultsOf = std::function<const Results&(const FormulaRun&)>;

// `published` is what that word stands for.
Curve evaluate(const Formula& formula, const ResultsOf& results, double published = 0);
double evaluate_number(const Formula& formula, const ResultsOf& results, double published = 0);

}  // namespace linkjam
