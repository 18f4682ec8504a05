#include "traffic/hostfile.hpp"

#include <unordered_set>

#include "core/error.hpp"
#include "core/format.hpp"

namespace linkjam {
namespace {

void claim(const HostLine& line, const std::vector<HostId>& hosts, std::unordered_set<HostId>& taken,
           Placement& placement) {
  std::uint32_t wanted = line.slots;
  for (const HostId host : hosts) {
    if (wanted > 0 && taken.insert(host).second) {
      placement.push_back(host);
      --wanted;
    }
  }
  if (wanted > 0) {
    throw InputError(fmt::format("too many ranks on {}, which holds {}", line.name, hosts.size()));
  }
}

}  // namespace

std::uint64_t count_ranks(const Hostfile& hostfile, std::optional<std::uint32_t> wanted) {
  std::uint64_t slots = 0;
  for (const HostLine& line : hostfile.lines) {
    slots += line.slots;
  }
  if (wanted > slots) {
    throw InputError({hostfile.path},
                     fmt::format("--ranks {} is too many: this hostfile has {} slots", *wanted, slots));
  }
  return wanted ? *wanted : slots;
}

Placement place_by_hostfile(const Hostfile& hostfile, const HostsNamed& hosts_named,
                            std::optional<std::uint32_t> ranks) {
  Placement placement;
  std::unordered_set<HostId> taken;
  for (const HostLine& line : hostfile.lines) {
    blaming({hostfile.path, line.number}, "", [&] { claim(line, hosts_named(line.name), taken, placement); });
  }
  placement.resize(count_ranks(hostfile, ranks));
  return placement;
}

}  // namespace linkjam
