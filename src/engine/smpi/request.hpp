#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "machine/machine.hpp"

// What linkjam sends to its worker on standard input. The worker answers on standard output with the
// list of the phases' times.
namespace linkjam {

struct WorkerRequest {
  Description machine;
  Placement placement;
  bool exact = false;
  std::vector<Phase> phases;
};

// `phases` holds the output of put_phase for each.
std::string encode_request(const Description& machine, const Placement& placement, bool exact,
                           std::string_view phases);
WorkerRequest decode_request(std::string_view bytes);

}  // namespace linkjam
