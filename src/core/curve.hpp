#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace linkjam {

struct Point {
  double x = 0;
  double y = 0;
};

// A number is a curve of one point.
using Curve = std::vector<Point>;

// What a formula can make of a curve.
struct CurveFunction {
  std::string_view name;
  double (*apply)(const Curve&);
  bool locates_peak = false;
};

std::span<const CurveFunction> curve_functions();

}  // namespace linkjam
