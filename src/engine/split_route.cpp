#include "engine/split_route.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "machine/fabric_network.hpp"

namespace linkjam {
namespace {

// The junction at which the cables start or end: a new one beyond `links`, unless there are none.
std::uint32_t junction_beyond(std::uint32_t end, const Path& links, Braid& braid) {
  return links.empty() ? end : braid.add_junction();
}

Braid with_inside_of_nodes(const Braid& cables, const Machine& machine, HostId from, HostId to) {
  const FabricNetwork& wiring = *machine.wiring;
  Path before;
  Path after;
  wiring.inside().to_adapter(from, before);
  wiring.inside().from_adapter(to, after);
  Braid braid{.junctions = cables.junctions};
  const std::uint32_t start = junction_beyond(Braid::sender, before, braid);
  const std::uint32_t end = junction_beyond(Braid::receiver, after, braid);
  braid.arcs.reserve(before.size() + cables.arcs.size() + after.size());
  braid.add_strand(before, {0, Braid::sender, start});
  Path links;
  for (Arc arc : cables.arcs) {
    links.clear();
    if (arc.from == Braid::sender) {
      wiring.inside().adapter_out(machine.node.node_of(from), wiring.adapter_at(arc.link), links);
      arc.from = start;
    }
    links.push_back(arc.link);
    if (arc.to == Braid::receiver) {
      wiring.inside().adapter_in(machine.node.node_of(to), wiring.adapter_at(reverse_of(arc.link)), links);
      arc.to = end;
    }
    braid.add_strand(links, arc);
  }
  braid.add_strand(after, {0, end, Braid::receiver});
  return braid;
}

}  // namespace

bool splits_messages(const Machine& machine) {
  return machine.wiring != nullptr && machine.wiring->policy().splits_messages();
}

Braid braid_of(const Machine& machine, HostId from, HostId to, std::span<const LinkId> route) {
  const NodeModel& node = machine.node;
  if (!splits_messages(machine) || node.node_of(from) == node.node_of(to) ||
      machine.wiring->fabric().shared_medium()) {
    Braid braid;
    braid.arcs.reserve(route.size());
    braid.add_strand(route, {0, Braid::sender, Braid::receiver});
    return braid;
  }
  const Router& router = machine.wiring->router();
  const bool detours = router.policy().method == Policy::Method::ugal;
  return with_inside_of_nodes(braid_between(router.ways(), {node.node_of(from), node.adapter_of(from)},
                                            {node.node_of(to), node.adapter_of(to)},
                                            detours ? std::optional(router.seed()) : std::nullopt),
                              machine, from, to);
}

double time_alone(const Machine& machine, const Timing& timing, HostId from, HostId to,
                  std::span<const LinkId> route, Bytes bytes) {
  if (!splits_messages(machine) || route.empty()) {
    return timing.flow_time_alone(route, bytes);
  }
  double pace = machine.node.window > 0 ? timing.latency(route) / machine.node.window : 0;
  std::map<LinkId, double> paces;
  for_each_share(braid_of(machine, from, to, route), [&](const Arc& arc, double share) {
    pace = std::max(pace, paces[arc.link] += share / timing.bandwidth(arc.link));
  });
  return pace * static_cast<double>(bytes + envelope_bytes);
}

}  // namespace linkjam
