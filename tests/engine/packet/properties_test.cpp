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

TEST_CASE("packets: on random networks all arrives, bytes are conserved, and no link is more than full",
          "[slow]") {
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

TEST_CASE("packets: routes round failed cables do not deadlock, on any policy") {
  for (std::uint64_t seed = 0; seed < cases / 3; ++seed) {
    Draw draw(seed);
    // No two cables hold any of these together.
    std::string text = draw.one_of({"torus:dims=5x4", "torus:dims=3x3x3", "hypercube:dimensions=4",
                                    "dragonfly:groups=5,routers=3,nodes-per-router=1",
                                    "two-tier:leaves=5,nodes-per-leaf=3,spines=3"});
    text += ",failed-cables=2,buffer=2KiB,seed=" + std::to_string(seed) + draw.one_of({"", ",queueing=fifo"});
    text += draw.routing(text);
    INFO(text);
    const Machine machine = machine_from(text);
    const Loads loads = measure_loads(machine, place_ranks(machine, {}), draw.traffic(machine.ranks(), 300),
                                      {}, simulate_packets);
    CHECK(std::ranges::all_of(loads.flows, [](const FlowRecord& flow) { return flow.end > flow.start; }));
    const Fabric& fabric = machine.wiring->fabric();
    CHECK(std::ranges::none_of(
        std::span(loads.links).first(fabric.links().size()),
        [&](const LinkLoad& load) { return load.bytes > 0 && fabric.has_failed(load.link); }));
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
