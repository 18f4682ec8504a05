#pragma once

#include "machine/timing.hpp"

namespace linkjam {

// The engines gain speed by treating events that lie close together as one. This says what "close" must
// be measured against.
struct TimeScale {
  double shortest_round = 0;  // no round of the phase can take less
  double shortest_pause = 0;  // the least overhead or work; infinite if there is none
  std::size_t rounds = 1;
};

TimeScale time_scale(const Machine& machine, const Placement& placement, const Phase& phase,
                     const Routes& routes);

}  // namespace linkjam
