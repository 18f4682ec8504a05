#pragma once

#include <memory>
#include <string>
#include <vector>

#include "run/curve_runs.hpp"

namespace linkjam {

// The steps of fit_machine(), and what they share.

struct MachineFit {
  Description description;
  Settings fitted;  // the part of the description that the fit set
  Simulator simulator;

  void set(const std::string& key, Value value, const std::string& meaning);
  void assume(const std::string& key, Value value, const std::string& reason);
  // Its default, if it is not set. Zero if it has none.
  [[nodiscard]] double value(const std::string& key) const;
  [[nodiscard]] std::shared_ptr<const Machine> build() const;
};

// In their order.
void fit_memory(MachineFit& fit, const PlacedCurve& alltoall, const PlacedCurve* pingpong);
void fit_pingpongs(MachineFit& fit, const PlacedCurve* within_node,
                   std::vector<const PlacedCurve*> between_nodes);
void fit_collective(MachineFit& fit, const CollectiveKind& kind, const PlacedCurves& curves);

// Of the measured size that is nearest to `bytes`.
double seconds_near(const MeasuredCurve& curve, Bytes bytes);

}  // namespace linkjam
