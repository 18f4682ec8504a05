#pragma once

#include <optional>
#include <vector>

#include "formats/request.hpp"
#include "whatif/diagnosis.hpp"

namespace linkjam {

// One of the machines of a comparison. The first is the one that the others are measured against.
struct Contender {
  Run run;
  Results results;
  std::optional<Diagnosis> diagnosis;
};

// Runs each request. If it `explains`, it also says what limits each, by reruns under the flow engine.
std::vector<Contender> compare(const std::vector<Request>& requests, const Simulator& simulator,
                               bool explains);

}  // namespace linkjam
