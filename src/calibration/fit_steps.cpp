#include "calibration/fit_steps.hpp"

#include <algorithm>
#include <cmath>

namespace linkjam {

void MachineFit::set(const std::string& key, const std::string& text, const std::string& meaning) {
  description.settings[key] = fitted[key] = {text, Origin::fitted, meaning, description.where};
}

double MachineFit::value(const std::string& key) const {
  const ParameterList parameters = machine_parameters(description.settings);
  const Values values(description.settings, parameters, description.where);
  return values.has(key) || !find_parameter(parameters, key)->fallback.empty() ? values.real(key) : 0;
}

std::shared_ptr<const Machine> MachineFit::build() const {
  return std::make_shared<const Machine>(build_machine(description));
}

double seconds_near(const MeasuredCurve& curve, Bytes bytes) {
  return std::ranges::min(curve.points, {},
                          [&](const MeasuredPoint& point) {
                            return std::abs(std::log(static_cast<double>(point.bytes + 1) /
                                                     static_cast<double>(bytes + 1)));
                          })
      .seconds;
}

}  // namespace linkjam
