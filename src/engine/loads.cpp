#include "engine/loads.hpp"

#include <algorithm>

namespace linkjam {

Loads measure_loads(const Machine& machine, const Placement& placement, const Phase& phase,
                    FlowOptions options, decltype(&simulate_flows) simulate) {
  Loads loads;
  options.records = &loads.flows;
  loads.seconds = simulate(machine, placement, phase, options);
  loads.links.resize(machine.network->link_count());

  const Routes routes(*machine.network, placement, phase);
  for (std::size_t message = 0; message < phase.messages.size(); ++message) {
    const auto path = routes[message];
    for (auto link = path.begin(); link != path.end(); ++link) {
      loads.links[*link].bytes += phase.messages[message].bytes + envelope_bytes;
      loads.links[*link].flows += std::find(path.begin(), link, *link) == link ? 1 : 0;
    }
    if (const LinkId limit = loads.flows[message].limit; limit != by_window) {
      ++loads.links[limit].flows_limited;
    }
  }
  const Timing timing(machine, phase);
  for (LinkId link = 0; link < loads.links.size(); ++link) {
    LinkLoad& load = loads.links[link];
    load.link = link;
    load.bandwidth = timing.bandwidth(link);
    load.utilisation = load.bytes == 0 ? 0 : static_cast<double>(load.bytes) / load.bandwidth / loads.seconds;
  }
  return loads;
}

}  // namespace linkjam
