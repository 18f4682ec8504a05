#pragma once

#include <functional>
#include <vector>

#include "engine/flow/fair_share.hpp"

namespace linkjam {

// What became of one message's bytes.
struct FlowRecord {
  double start = 0;
  double end = 0;
  LinkId limit = by_window;  // what held it back when it was slowest
};

struct FlowOptions {
  bool exact = false;
  std::vector<FlowRecord>* records = nullptr;  // if set, filled by message
  std::function<void()> poll;                  // called now and then; it may throw to stop the run
};

// The slowest rank's time, by SimGrid's sharing rule and the machine's MPI costs, without SimGrid.
double simulate_flows(const Machine& machine, const Placement& placement, const Phase& phase,
                      const FlowOptions& options = {});

}  // namespace linkjam
