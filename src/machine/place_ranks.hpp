#pragma once

#include "machine/machine.hpp"
#include "traffic/hostfile.hpp"

namespace linkjam {

struct PlacementOptions {
  std::optional<std::uint32_t> ranks;
  std::optional<std::uint32_t> ranks_per_node;
  std::shared_ptr<const Hostfile> hostfile;
  const PlacementPolicy* policy = nullptr;  // in blocks, if there is none
  std::uint64_t seed = 1;
};

Placement place_ranks(const Machine& machine, const PlacementOptions& options);

// The nodes that this many ranks fill.
std::uint32_t nodes_for_ranks(const Machine& machine, std::uint32_t ranks);

}  // namespace linkjam
