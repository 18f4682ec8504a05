#include "core/curve.hpp"

#include <algorithm>
#include <array>

namespace linkjam {
namespace {

double mean_height(const Curve& curve) {
  double sum = 0;
  for (const Point& point : curve) {
    sum += point.y;
  }
  return sum / static_cast<double>(curve.size());
}

double least_growth(const Curve& curve) {
  double least = curve.back().y / curve.front().y;
  for (std::size_t i = 1; i < curve.size(); ++i) {
    least = std::min(least, curve[i].y / curve[i - 1].y);
  }
  return least;
}

constexpr auto functions = std::to_array<CurveFunction>({
    {"max", [](const Curve& curve) { return std::ranges::max(curve, {}, &Point::y).y; }},
    {"min", [](const Curve& curve) { return std::ranges::min(curve, {}, &Point::y).y; }},
    {"at-max", [](const Curve& curve) { return std::ranges::max(curve, {}, &Point::y).x; }, true},
    {"at-min", [](const Curve& curve) { return std::ranges::min(curve, {}, &Point::y).x; }},
    {"mean", mean_height},
    {"least-growth", least_growth},
});

}  // namespace

std::span<const CurveFunction> curve_functions() {
  return functions;
}

}  // namespace linkjam
