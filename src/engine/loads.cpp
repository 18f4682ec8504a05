#include "engine/loads.hpp"

#include <algorithm>

namespace linkjam {
namespace {

std::vector<LinkUse> use_of_routes(const Network& network, const Placement& placement, const Phase& phase) {
  std::vector<LinkUse> use(network.link_count());
  const Routes routes(network, placement, phase);
  for (std::size_t message = 0; message < phase.messages.size(); ++message) {
    const auto path = routes[message];
    for (auto link = path.begin(); link != path.end(); ++link) {
      use[*link].bytes += phase.messages[message].bytes + envelope_bytes;
      use[*link].flows += std::find(path.begin(), link, *link) == link ? 1 : 0;
    }
  }
  return use;
}

}  // namespace

Loads measure_loads(const Machine& machine, const Placement& placement, const Phase& phase,
                    FlowOptions options, decltype(&simulate_flows) simulate) {
  Loads loads;
  options.records = &loads.flows;
  std::vector<LinkUse> use;
  options.pressures = &loads.pressures;
  options.link_use = &use;
  loads.seconds = simulate(machine, placement, phase, options);
  if (use.empty()) {
    use = use_of_routes(*machine.network, placement, phase);
  }
  loads.links.resize(machine.network->link_count());
  for (const FlowRecord& flow : loads.flows) {
    if (flow.limit != by_window) {
      ++loads.links[flow.limit].flows_limited;
    }
  }
  const Timing timing(machine, phase);
  for (LinkId link = 0; link < loads.links.size(); ++link) {
    LinkLoad& load = loads.links[link];
    load.link = link;
    load.bytes = use[link].bytes;
    load.flows = use[link].flows;
    load.bandwidth = timing.bandwidth(link);
    load.utilisation = load.bytes == 0 ? 0 : static_cast<double>(load.bytes) / load.bandwidth / loads.seconds;
  }
  return loads;
}

}  // namespace linkjam
