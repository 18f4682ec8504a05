#pragma once

#include <functional>

#include "traffic/placement.hpp"

namespace linkjam {

// The hosts that a name stands for: one, or all of a node's. Throws InputError if there are none.
using HostsNamed = std::function<std::vector<HostId>(const std::string& name)>;

// Reads a hostfile as Open MPI ("n0 slots=2") and MPICH ("n0:2") write it. By default every slot is used.
Placement place_by_hostfile(const std::string& path, const HostsNamed& hosts_named,
                            std::optional<std::uint32_t> ranks);

}  // namespace linkjam
