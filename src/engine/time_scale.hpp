#pragma once

#include "machine/timing.hpp"

namespace linkjam {

// The engines gain speed by treating events that lie close together as one. This says what "close" must
// be measured against.
struct TimeScale {
  double shortest_round = 0;  // no round of the phase can take less
  double shortest_pause = 0;  // the least overhead or work; infinite if there is none
  std::size_t rounds = 1;

  // Events this close are solved for together. With many rounds, each one's error shifts the next.
  [[nodiscard]] double batch(bool exact) const {
    const double share_of_round = rounds <= 2 ? 0.02 : 0.005;
    return shortest_round * (exact ? 1e-9 : share_of_round);
  }
};

TimeScale time_scale(const Machine& machine, const Placement& placement, const Phase& phase,
                     const Routes& routes);

}  // namespace linkjam
