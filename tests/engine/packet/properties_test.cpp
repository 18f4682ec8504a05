#include <algorithm>

#include "core/format.hpp"
#include "core/random.hpp"
#include "engine/flow/engine.hpp"
#include "engine/loads.hpp"
#include "engine/packet/draw.hpp"
#include "engine/packet/engine.hpp"
#include "engine/packet/machine_from.hpp"
#include "machine/fabric_network.hpp"
#include "machine/place_ranks.hpp"
#include "support/support.hpp"

namespace linkjam {
namespace {

constexpr std::uint64_t cases = 150;

TEST_CASE("packets: on random networks all arrives, bytes are conserved, and no link is more than full") {
  for (std::uint64_t seed = 0; seed < cases; ++seed) {
    Draw draw(seed);
    std::string text = draw.network() + draw.one_of({"", ",buffer=2KiB"});
    text += draw.routing(text);
    INFO(text);
    const Machine machine = machine_from(text);
    const Placement placement = place_ranks(machine, {});
    const Phase phase = draw.traffic(machine.ranks(), 200);
    const Loads loads = measure_loads(machine, placement, phase, {}, simulate_packets);

    auto balance = balance_of_cables(machine.wiring->fabric(), loads);
    for (const Message& message : phase.messages) {
      const auto bytes = static_cast<std::int64_t>(message.bytes + envelope_bytes);
      balance[machine.node.node_of(placement[message.source])] -= bytes;
      balance[machine.node.node_of(placement[message.destination])] += bytes;
    }
    CHECK(std::ranges::all_of(balance, [](const auto& vertex) { return vertex.second == 0; }));
    CHECK(std::ranges::all_of(loads.flows, [](const FlowRecord& flow) { return flow.end > flow.start; }));
    CHECK(std::ranges::max(loads.links, {}, &LinkLoad::utilisation).utilisation <= 1);
    CHECK(simulate_packets(machine, placement, phase) == loads.seconds);
  }
}

TEST_CASE("packets: on random networks a lone message takes as long as under the flow engine") {
  for (std::uint64_t seed = 0; seed < cases; ++seed) {
    Draw draw(seed);
    std::string text =
        draw.network() + draw.one_of({"", ",switch-bandwidth=300MB/s", ",switch-bandwidth=3GB/s"});
    text += draw.routing(text);
    INFO(text);
    const Machine machine = machine_from(text);
    const Placement placement = place_ranks(machine, {});
    const Phase phase = draw.traffic(machine.ranks(), 1);
    if (!machine.wiring->policy().splits_messages()) {
      CHECK(simulate_packets(machine, placement, phase) ==
            within(1e-9, simulate_flows(machine, placement, phase)));
    }
  }
}

}  // namespace
}  // namespace linkjam
