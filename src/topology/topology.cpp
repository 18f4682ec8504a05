#include "topology/topology.hpp"

#include <cmath>

#include "core/format.hpp"
#include "fabric/node.hpp"

namespace linkjam {

void attach_nodes(Fabric& fabric, const Values& values, const Tier& tier, std::uint32_t nodes_per_switch) {
  const std::uint32_t adapters = adapters_in(values) / values.count("fabric.rails");
  for (NodeId node = 0; node < fabric.nodes(); ++node) {
    fabric.add_cables(node, tier[node / nodes_per_switch], node_cable, adapters);
  }
}

LinkClass class_of_cables(const Values& values, const std::string& name, const LinkClass& usual) {
  const std::string key = "fabric.cables." + name;
  return usual.variant(name + " cable", values.real_or(key + ".bandwidth", usual.bandwidth),
                       values.real_or(key + ".latency", usual.latency));
}

std::uint32_t tapered(const Values& values, std::uint32_t down) {
  const double up = down / values.real("fabric.taper");
  if (std::isnan(up) || up < 1 || up > down || std::abs(up - std::round(up)) > 1e-9) {
    values.reject(
        "fabric.taper",
        fmt::format("is {0}, but a leaf with {1} nodes needs a whole number of cables up, from 1 to {1}; "
                    "write {1}:N for N of them",
                    values.written("fabric.taper"), down));
  }
  return static_cast<std::uint32_t>(std::round(up));
}

}  // namespace linkjam
