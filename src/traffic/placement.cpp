#include "traffic/placement.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/random.hpp"

namespace linkjam {
namespace {

std::uint32_t slot_of(const NodeModel& node, std::uint32_t index, std::uint32_t ranks_here) {
  if (!node.alternate_sockets) {
    return index;
  }
  const std::uint32_t per_socket = node.ranks / node.sockets;
  const std::uint32_t sockets_used = (ranks_here + per_socket - 1) / per_socket;
  return index % sockets_used * per_socket + index / sockets_used;
}

using Room = PlacementPolicy::Room;

void deal_to_nodes(Placement& placement, const Room& room) {
  std::vector<std::uint32_t> taken(room.nodes);
  std::vector<std::pair<std::uint32_t, HostId>> turns;
  for (const HostId host : placement) {
    turns.emplace_back(taken[host / room.hosts_per_node]++, host);
  }
  std::ranges::sort(turns);
  std::ranges::transform(turns, placement.begin(), [](const auto& turn) { return turn.second; });
}

// The keys after the seed keep these draws apart from those of a random pattern.
void move_to_random_nodes(Placement& placement, const Room& room) {
  const std::vector<std::uint32_t> nodes = shuffled(room.nodes, {room.seed, room.nodes, 1});
  for (HostId& host : placement) {
    host = nodes[host / room.hosts_per_node] * room.hosts_per_node + host % room.hosts_per_node;
  }
}

void scatter(Placement& placement, const Room& room) {
  move_to_random_nodes(placement, room);
  Placement order = shuffled(static_cast<std::uint32_t>(placement.size()), {room.seed, room.nodes, 2});
  std::ranges::for_each(order, [&](HostId& each) { each = placement[each]; });
  placement = std::move(order);
}

}  // namespace

Placement place_in_blocks(const NodeModel& node, std::uint32_t nodes, std::optional<std::uint32_t> ranks,
                          std::optional<std::uint32_t> ranks_per_node) {
  const std::uint32_t per_node = ranks_per_node.value_or(node.ranks);
  if (per_node > node.ranks) {
    throw InputError(
        fmt::format("--ranks-per-node {0} is too many: a node of this machine holds {1}; "
                    "for larger nodes, add --set node.ranks={0}",
                    per_node, node.ranks));
  }
  const std::uint32_t count = ranks.value_or(nodes * per_node);
  if (count > nodes * per_node) {
    throw InputError(
        fmt::format("--ranks {} is too many: {} nodes at {} a node hold {}; ask for fewer ranks, or "
                    "for a larger machine",
                    count, nodes, per_node, nodes * per_node));
  }
  Placement placement(count);
  for (std::uint32_t rank = 0; rank < count; ++rank) {
    const std::uint32_t index = rank % per_node;
    const std::uint32_t ranks_here = std::min(per_node, count - (rank - index));
    placement[rank] = rank / per_node * node.ranks + slot_of(node, index, ranks_here);
  }
  return placement;
}

std::uint32_t nodes_used(const Placement& placement, const NodeModel& node) {
  std::vector<bool> is_used(node.node_of(std::ranges::max(placement)) + 1);
  for (const HostId host : placement) {
    is_used[node.node_of(host)] = true;
  }
  return static_cast<std::uint32_t>(std::count(is_used.begin(), is_used.end(), true));
}

const std::vector<PlacementPolicy>& placement_policies() {
  static const std::vector<PlacementPolicy> table = {
      {"block", "fills the first nodes, one after another", [](Placement&, const Room&) {}},
      {"round-robin", "deals the ranks to the same nodes in turn", deal_to_nodes},
      {"random", "shuffles the ranks over random nodes of the whole machine", scatter},
      {"random-nodes", "fills random nodes one after another, as a busy scheduler would",
       move_to_random_nodes},
  };
  return table;
}

}  // namespace linkjam
