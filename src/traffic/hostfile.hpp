#pragma once

#include <functional>

#include "traffic/placement.hpp"

namespace linkjam {

struct HostLine {
  std::string name;
  std::uint32_t slots = 1;
  std::size_t number = 0;
};

struct Hostfile {
  std::string path;
  std::string bytes;  // kept, because a pipe can be read only once
  std::vector<HostLine> lines;
};

// By default every slot is used. Throws InputError if there are fewer slots than `wanted`.
std::uint64_t count_ranks(const Hostfile& hostfile, std::optional<std::uint32_t> wanted);

// The hosts that a name stands for: one, or all of a node's. Throws InputError if there are none.
using HostsNamed = std::function<std::vector<HostId>(const std::string& name)>;

Placement place_by_hostfile(const Hostfile& hostfile, const HostsNamed& hosts_named,
                            std::optional<std::uint32_t> ranks);

}  // namespace linkjam
