#include "engine/packet/deadlock.hpp"

#include <algorithm>
#include <set>

#include "core/format.hpp"
#include "core/text.hpp"

namespace linkjam::packet {
namespace {

// The buffer that a lane waits for is full of packets, which wait in lanes of their own.
const Lane* blocker_of(const Lane* lane) {
  return lane->output->channel(lane->channel).lanes;
}

}  // namespace

std::string describe_deadlock(const Outputs& outputs, const Machine& machine, double now) {
  const auto stalled =
      std::ranges::find_if(outputs.all(), [](const auto& each) { return each && each->is_stalled; });
  const Lane* first = (*stalled)->lanes.first();
  for (std::set<const Lane*> seen; seen.insert(first).second;) {
    first = blocker_of(first);
  }
  std::vector<std::string> cycle;
  for (const Lane* lane = first; cycle.empty() || lane != first; lane = blocker_of(lane)) {
    cycle.push_back(machine.network->link_name(lane->output->link));
  }
  return fmt::format(
      "the routes deadlock after {}: in the cycle {}, each link's buffer is full of packets that wait for "
      "the "
      "next; raise fabric.virtual-channels above {}, or change the routing",
      format_time(now), join(cycle, ", "), machine.switching.virtual_channels);
}

}  // namespace linkjam::packet
