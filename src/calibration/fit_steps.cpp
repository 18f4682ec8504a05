#include "calibration/fit_steps.hpp"

#include <algorithm>
#include <cmath>

#include "machine/keys.hpp"

namespace linkjam {

void MachineFit::set(const std::string& key, Value value, const std::string& meaning) {
  fitted[key] = setting_of(key, std::move(value), Origin::fitted, meaning);
  fitted[key].where = description.where;
  description.settings[key] = fitted[key];
}

void MachineFit::assume(const std::string& key, Value value, const std::string& reason) {
  description.settings[key] = setting_of(key, std::move(value), Origin::assumed, reason);
}

double MachineFit::value(const std::string& key) const {
  const Values values = values_of(description);
  return values.has(key) || values.has_default(key) ? values.real(key) : 0;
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
