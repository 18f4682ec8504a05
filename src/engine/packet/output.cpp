#include "engine/packet/output.hpp"

#include <algorithm>

#include "machine/fabric_network.hpp"

namespace linkjam::packet {

double Channel::collect(double now) {
  double next = no_event;
  std::erase_if(returning, [&](const Credit& credit) {
    if (credit.time > now) {
      next = std::min(next, credit.time);
      return false;
    }
    room += credit.bytes;
    return true;
  });
  return next;
}

Outputs::Outputs(const RoutedPhase& routed)
    : routed_(routed),
      channels_(routed.machine.wiring->router(), routed.machine.switching.virtual_channels),
      made_(routed.machine.wiring->fabric().links().size()) {}

Output& Outputs::make(LinkId link) {
  const Machine& machine = routed_.machine;
  const Fabric& fabric = machine.wiring->fabric();
  const LinkClass& cable = machine.network->link_class(link);
  const VertexId far_end = fabric.links()[link].to;
  made_[link] =
      std::make_unique<Output>(Output{.link = link,
                                      .far_end = far_end,
                                      .ends_at_node = fabric.is_node(far_end),
                                      .pace = 1 / cable.bandwidth,
                                      .latency = cable.latency,
                                      .buffer = static_cast<std::int64_t>(machine.switching.buffer_of(cable)),
                                      .order = channels_.order_of(link)});
  made_[link]->first_channel.room = made_[link]->buffer;
  return *made_[link];
}

}  // namespace linkjam::packet
