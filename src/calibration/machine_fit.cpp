#include "calibration/machine_fit.hpp"

#include <algorithm>

namespace linkjam {

MachineFit fit_machine(Description description, const PlacedCurves& curves, const Simulator& simulator) {
  MachineFit fit{std::move(description), {}, simulator.for_fitting()};
  const auto machine = fit.build();
  const PlacedCurve* within_node = nullptr;
  const PlacedCurve* alltoall = nullptr;
  std::vector<const PlacedCurve*> between_nodes;
  for (const PlacedCurve& placed : curves) {
    const bool is_inside = is_within_node(*machine, placed);
    if (placed.measured.benchmark == "pingpong") {
      (is_inside ? within_node : between_nodes.emplace_back()) = &placed;
    } else if (placed.measured.benchmark == "alltoall" && is_inside &&
               (alltoall == nullptr || placed.measured.ranks > alltoall->measured.ranks)) {
      alltoall = &placed;
    }
  }
  if (alltoall != nullptr) {
    fit_memory(fit, *alltoall, within_node);
  }
  fit_pingpongs(fit, within_node, between_nodes);
  for (const CollectiveKind& kind : collective_kinds()) {
    PlacedCurves own;
    std::ranges::copy_if(curves, std::back_inserter(own),
                         [&](const PlacedCurve& each) { return each.measured.benchmark == kind.name; });
    if (!own.empty()) {
      fit_collective(fit, kind, own);
    }
  }
  return fit;
}

}  // namespace linkjam
