#pragma once

namespace linkjam {

// What limits a run. Later releases may add to these.
enum class Cause {
  none,             // no single upgrade gains 3%
  latency,          // of links or of MPI
  node,             // a part inside the node
  adapter,          // where a node meets the network
  taper,            // too few cables, however the traffic is routed
  routes,           // messages crowd onto some cables while others have room
  taper_or_routes,  // an XML platform cannot tell them apart
  slow_cable,
  medium,         // that all nodes share
  back_pressure,  // a full link blocks messages that never cross it
};

}  // namespace linkjam
