#pragma once

#include <span>
#include <vector>

#include "machine/timing.hpp"
#include "routing/braid.hpp"

namespace linkjam {

bool splits_messages(const Machine& machine);

// All the links between two ranks, those inside their nodes too. `route` is the network's, which is all that
// there is unless the policy splits messages.
Braid braid_of(const Machine& machine, HostId from, HostId to, std::span<const LinkId> route);

// As Timing::flow_time_alone, but for a message that may be split, evenly.
double time_alone(const Machine& machine, const Timing& timing, HostId from, HostId to,
                  std::span<const LinkId> route, Bytes bytes);

// Calls visit(arc, its share of the message's bytes) for each arc, in order.
template <typename Visit>
void for_each_share(const Braid& braid, const Visit& visit) {
  thread_local std::vector<double> reaching;
  reaching.assign(braid.junctions, 0);
  reaching[Braid::sender] = 1;
  for (const Arc& arc : braid.arcs) {
    const double share = reaching[arc.from] * arc.split;
    reaching[arc.to] += share;
    visit(arc, share);
  }
}

}  // namespace linkjam
