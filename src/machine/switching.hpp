#pragma once

#include "core/quantity.hpp"
#include "core/settings.hpp"

namespace linkjam {

// How the fluid engines divide a link among the messages that cross it.
enum class Sharing {
  latency_weighted,  // max-min, each message weighted by 1 / latency: SimGrid's rule
  equal,             // max-min
  back_pressure,     // an output serves its input ports in turn, and a full buffer stops the link behind it
};

enum class Queueing {
  per_output,  // an input port can feed several outputs at once
  fifo,        // only its first packet can move
};

// How a machine's switches behave, whatever its topology.
struct Switching {
  Sharing sharing = Sharing::latency_weighted;
  Queueing queueing = Queueing::per_output;
  Bytes packet_size = 0;  // these two are zero unless the machine gives them
  Bytes buffer = 0;
};

const ParameterList& switching_parameters();

// Without a graph of switches, as on an XML platform, it refuses what needs their ports.
Switching read_switching(const Values& values, bool has_switches);

}  // namespace linkjam
