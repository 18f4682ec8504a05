#include "machine/place_ranks.hpp"

#include <unordered_map>

#include "core/error.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

Placement place_from_file(const Machine& machine, const PlacementOptions& options) {
  // Only the names in the file, since the machine may have millions.
  std::unordered_map<std::string, std::vector<HostId>> hosts_by_name;
  for (const HostLine& line : options.hostfile->lines) {
    hosts_by_name.try_emplace(line.name);
  }
  const auto note = [&](const std::string& name, HostId host) {
    if (const auto wanted = hosts_by_name.find(name); wanted != hosts_by_name.end()) {
      wanted->second.push_back(host);
    }
  };
  // In the order of a full node's ranks, so that "n0 slots=4" places them as --ranks-per-node would.
  for (const HostId host : place_in_blocks(machine.node, machine.network->nodes(), {}, {})) {
    note(machine.network->host_name(host), host);
    if (machine.node.ranks > 1) {
      note(machine.network->node_name(machine.node.node_of(host)), host);
    }
  }
  const auto hosts_named = [&](const std::string& name) {
    const std::vector<HostId>& hosts = hosts_by_name.at(name);
    if (hosts.empty()) {
      throw InputError("unknown host \"" + name + "\"; this machine's run from " +
                       machine.network->host_name(0) + " to " +
                       machine.network->host_name(machine.ranks() - 1));
    }
    return hosts;
  };
  return place_by_hostfile(*options.hostfile, hosts_named, options.ranks);
}

}  // namespace

Placement place_ranks(const Machine& machine, const PlacementOptions& options) {
  if (!options.hostfile) {
    const std::uint32_t nodes = machine.network->nodes();
    Placement placement = place_in_blocks(machine.node, nodes, options.ranks, options.ranks_per_node);
    if (options.policy != nullptr) {
      options.policy->rearrange(placement, {machine.node.ranks, nodes, options.seed});
    }
    machine.network->check_routes(placement);
    return placement;
  }
  if (options.ranks_per_node || options.policy != nullptr) {
    throw InputError(std::string("--hostfile says where the ranks go; leave out ") +
                     (options.ranks_per_node ? "--ranks-per-node" : "--placement"));
  }
  Placement placement = place_from_file(machine, options);
  machine.network->check_routes(placement);
  return placement;
}

std::uint32_t nodes_for_ranks(const Machine& machine, std::uint32_t ranks) {
  const Placement placement = place_ranks(machine, {.ranks = ranks});
  return machine.node.node_of(placement.back()) + 1;
}

}  // namespace linkjam
