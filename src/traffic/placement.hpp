#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fabric/node.hpp"

namespace linkjam {

// The host of each rank.
using Placement = std::vector<HostId>;

// Fills the nodes in order. By default every node is used, and filled.
Placement place_in_blocks(const NodeModel& node, std::uint32_t nodes, std::optional<std::uint32_t> ranks,
                          std::optional<std::uint32_t> ranks_per_node);

// How many nodes hold at least one rank.
std::uint32_t nodes_used(const Placement& placement, const NodeModel& node);

// Turns a placement in blocks into another with as many ranks on a node.
struct PlacementPolicy {
  struct Room {
    std::uint32_t hosts_per_node;
    std::uint32_t nodes;
    std::uint64_t seed;
  };

  std::string_view name;
  std::string_view help;
  void (*rearrange)(Placement& blocks, const Room& room);
};

const std::vector<PlacementPolicy>& placement_policies();

}  // namespace linkjam
