#include "calibration/machine_fit.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/statistics.hpp"
#include "machine/fabric_network.hpp"

namespace linkjam {

std::string doubt_between_nodes(const Machine& machine, const PlacedCurve& between_nodes,
                                const PlacedCurve* within_node) {
  const MeasuredCurve& curve = between_nodes.curve;
  double peak = 0;
  std::vector<double> ratios;
  for (const MeasuredPoint& point : curve.points) {
    peak = std::max(peak, static_cast<double>(point.bytes) / point.seconds);
    ratios.push_back(within_node == nullptr ? 2
                                            : point.seconds / seconds_near(within_node->curve, point.bytes));
  }
  if (curve.had_idle_ranks) {
    return "IMB times ranks 0 and 1, and in a larger job those usually share a node";
  }
  if (constexpr double fastest_network = 0.6 * microsecond; curve.points[0].seconds < fastest_network) {
    return fmt::format("its latency of {} is below any network's", format_time(curve.points[0].seconds));
  }
  if (constexpr double alike = 1.1; median(ratios) < alike) {
    return "it is no slower than the one given as within a node";
  }
  // A cable's rate is often a placeholder, so it counts only in the file's favour.
  constexpr double usual_fastest = 26e9;
  const double cable =
      std::ranges::max(machine.wiring->fabric().classes(), {}, &LinkClass::bandwidth).bandwidth;
  const bool is_stated = std::ranges::any_of(machine.description.settings, [](const auto& each) {
    return each.first.ends_with("bandwidth") && each.second.origin != Origin::assumed;
  });
  if (peak > 1.05 * (is_stated ? cable : std::max(cable, usual_fastest))) {
    return fmt::format("it reaches {}, and this machine's fastest cable carries {}", format_rate(peak),
                       format_rate(cable));
  }
  return "";
}

MachineFit fit_machine(Description description, const PlacedCurves& trials, SimulatorOptions options) {
  options.engine = Engine::flow;
  options.cache_folder.clear();  // nobody will ask for these trials again
  Simulator simulator(options);
  MachineFit fit{std::move(description)};
  const auto machine = fit.build();
  const PlacedCurve* within_node = nullptr;
  const PlacedCurve* alltoall = nullptr;
  std::vector<const PlacedCurve*> between_nodes;
  for (const PlacedCurve& trial : trials) {
    const bool is_inside = is_within_node(*machine, trial);
    if (trial.curve.benchmark == "pingpong") {
      (is_inside ? within_node : between_nodes.emplace_back()) = &trial;
    } else if (trial.curve.benchmark == "alltoall" && is_inside &&
               (alltoall == nullptr || trial.curve.ranks > alltoall->curve.ranks)) {
      alltoall = &trial;
    }
  }
  if (alltoall != nullptr) {
    fit_memory(fit, *alltoall, within_node);
  }
  fit_pingpongs(fit, within_node, between_nodes, simulator);
  for (const CollectiveKind& kind : collective_kinds()) {
    PlacedCurves own;
    std::ranges::copy_if(trials, std::back_inserter(own),
                         [&](const PlacedCurve& each) { return each.curve.benchmark == kind.name; });
    if (!own.empty()) {
      fit_collective(fit, kind, own, simulator);
    }
  }
  return fit;
}

}  // namespace linkjam
