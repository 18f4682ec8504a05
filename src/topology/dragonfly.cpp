#include "topology/dragonfly.hpp"

namespace linkjam {
namespace {

struct Dragonfly {
  Tier routers;
  RouterGroups groups;

  // The router of group `from` that holds the cable to group `to`.
  [[nodiscard]] VertexId gateway(std::uint64_t from, std::uint64_t to) const {
    const std::uint64_t port = (to + groups.count - from - 1) % groups.count;
    return routers[from * groups.routers + port * groups.routers / (groups.count - 1)];
  }

  // Minimal routing: at most one local, one global and one more local cable.
  void operator()(VertexId at, NodeId destination, std::vector<VertexId>& next) const {
    const std::uint32_t per_router = groups.nodes / groups.routers;
    if (at < routers.first) {
      next.push_back(routers[at / per_router]);
      return;
    }
    const std::uint32_t here = (at - routers.first) / groups.routers;
    const std::uint32_t there = destination / groups.nodes;
    if (here == there) {
      const VertexId last = routers[destination / per_router];
      next.push_back(at == last ? destination : last);
    } else {
      next.push_back(at == gateway(here, there) ? gateway(there, here) : gateway(here, there));
    }
  }
};

Topology wire(Fabric fabric, const Values& values, std::uint32_t groups, std::uint32_t routers,
              std::uint32_t per_router) {
  const std::uint32_t parallel = values.count("fabric.global-cables");
  const Dragonfly dragonfly{fabric.add_switches("router", groups * routers),
                            {groups, routers, routers * per_router}};
  attach_nodes(fabric, values, dragonfly.routers, per_router);

  const LinkClass usual = fabric.classes()[switch_cable];
  const ClassId local = fabric.add_class(usual.variant("local cable", usual.bandwidth, usual.latency));
  const ClassId global = fabric.add_class(
      usual.variant("global cable", values.real_or("fabric.global-bandwidth", usual.bandwidth),
                    values.real_or("fabric.global-latency", usual.latency)));
  for (std::uint32_t router = 0; router < dragonfly.routers.count; ++router) {
    for (std::uint32_t other = router + 1; other % routers != 0; ++other) {
      fabric.add_cables(dragonfly.routers[router], dragonfly.routers[other], local);
    }
  }
  for (std::uint32_t group = 0; group < groups; ++group) {
    for (std::uint32_t other = group + 1; other < groups; ++other) {
      fabric.add_cables(dragonfly.gateway(group, other), dragonfly.gateway(other, group), global, parallel);
    }
  }
  return {std::move(fabric), dragonfly, {}, dragonfly.groups};
}

}  // namespace

Blueprint design_dragonfly(const Values& values) {
  const std::uint32_t groups = values.count("fabric.groups");
  const std::uint32_t routers = values.count("fabric.routers");
  const std::uint32_t per_router = values.count("fabric.nodes-per-router");
  return {
      1.0 * groups * routers * per_router, 1.0 * groups * routers,
      0.5 * groups * (routers * (routers - 1.0) + (groups - 1.0) * values.real("fabric.global-cables")),
      [=, &values](Fabric fabric) { return wire(std::move(fabric), values, groups, routers, per_router); }};
}

}  // namespace linkjam
