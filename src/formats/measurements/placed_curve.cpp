#include "formats/measurements/placed_curve.hpp"

#include <cmath>

namespace linkjam {

std::vector<double> errors_of(std::span<const PlacedCurve> curves) {
  std::vector<double> errors;
  for (const PlacedCurve& placed : curves) {
    for (std::size_t point = 0; point < placed.predicted.size(); ++point) {
      errors.push_back(std::abs(placed.error(point)));
    }
  }
  return errors;
}

}  // namespace linkjam
