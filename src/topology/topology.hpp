#pragma once

#include <functional>
#include <vector>

#include "core/settings.hpp"
#include "fabric/fabric.hpp"

namespace linkjam {

// Appends the neighbours of `current` that lie on a minimal path to `destination`, lowest dimension first.
using NextHops = std::function<void(VertexId current, NodeId destination, std::vector<VertexId>& next)>;

// The groups of a dragonfly, and what each holds.
struct RouterGroups {
  std::uint32_t count = 0;
  std::uint32_t routers = 0;
  std::uint32_t nodes = 0;
};

struct Topology {
  Fabric fabric;
  // Regular families work this out, so that a million nodes need no table. Left empty, it is searched for.
  NextHops next_hops;
  // The sizes of the dimensions, if the switches form a grid.
  std::vector<std::uint32_t> grid;
  RouterGroups groups;

  // Only where there are groups. Each rail repeats them.
  [[nodiscard]] std::uint32_t group_of(VertexId vertex) const {
    return fabric.is_node(vertex) ? vertex / groups.nodes
                                  : (vertex - fabric.nodes()) / groups.routers % groups.count;
  }
};

// What a family makes of a machine's values. Its size is known before anything is allocated.
struct Blueprint {
  double places = 0;    // for nodes
  double switches = 0;  // these two on each rail
  double switch_cables = 0;
  // Adds the switches and cables to a fabric that has its nodes and the two classes below. It may refer to
  // the values.
  std::function<Topology(Fabric)> wire;
};

inline constexpr ClassId node_cable = 0;
inline constexpr ClassId switch_cable = 1;

// What follows is shared by the families.

// Cables each node to switch `node / nodes_per_switch` of the tier, once for each of its adapters on a rail.
void attach_nodes(Fabric& fabric, const Values& values, const Tier& tier, std::uint32_t nodes_per_switch);

// The class of the cables under [fabric.cables.NAME], which are like `usual` unless it says otherwise.
LinkClass class_of_cables(const Values& values, const std::string& name, const LinkClass& usual);

// How many cables lead up from a leaf with `down` nodes, at "fabric.taper".
std::uint32_t tapered(const Values& values, std::uint32_t down);

}  // namespace linkjam
