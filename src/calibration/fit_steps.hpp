#pragma once

#include "run/placed_curve.hpp"

// The steps of fit_machine(), and what they share.
namespace linkjam {

struct MachineFit {
  Description description;
  Settings fitted;  // the part of the description that the fit set
  std::vector<std::string> warnings;

  void set(const std::string& key, const std::string& text, const std::string& meaning);
  // Its default, if it is not set. Zero if it has none.
  [[nodiscard]] double value(const std::string& key) const;
  [[nodiscard]] std::shared_ptr<const Machine> build() const;
};

// In their order.
void fit_memory(MachineFit& fit, const PlacedCurve& alltoall, const PlacedCurve* pingpong);
void fit_pingpongs(MachineFit& fit, const PlacedCurve* within_node,
                   std::vector<const PlacedCurve*> between_nodes, Simulator& simulator);
void fit_collective(MachineFit& fit, const CollectiveKind& kind, const PlacedCurves& trials,
                    Simulator& simulator);

// Of the measured size that is nearest to `bytes`.
double seconds_near(const MeasuredCurve& curve, Bytes bytes);

}  // namespace linkjam
