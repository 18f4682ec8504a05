#pragma once

#include <map>

#include "core/format.hpp"
#include "core/random.hpp"
#include "engine/loads.hpp"
#include "engine/packet/machine_from.hpp"
#include "machine/fabric_network.hpp"

namespace linkjam {

// Draws machines and traffic from one seed.
class Draw {
 public:
  explicit Draw(std::uint64_t seed) : random_({seed}) {}

  std::uint32_t between(std::uint32_t least, std::uint32_t most) {
    return least + static_cast<std::uint32_t>(random_.below(most - least + 1));
  }
  std::string one_of(const std::vector<std::string>& texts) { return texts[random_.below(texts.size())]; }

  std::string shape() {
    return one_of(
        {fmt::format("two-tier:leaves={},nodes-per-leaf={},spines={}", between(2, 4), between(1, 4),
                     between(1, 3)),
         fmt::format("fat-tree:radix=4,levels=3,taper={}", between(1, 2)),
         fmt::format("torus:dims={}x{}", between(3, 7), between(1, 5)),
         fmt::format("mesh:dims={}x{}", between(2, 4), between(1, 4)),
         fmt::format("hypercube:dimensions={}", between(2, 4)),
         fmt::format("dragonfly:groups={},routers={},nodes-per-router=2", between(3, 5), between(1, 3)),
         fmt::format("bus:nodes={}", between(2, 5)), graph()});
  }

  std::string network() {
    return shape() +
           one_of({"", ",node.ranks=2,node.io-rate=700MB/s,node.window=2000,mpi.eager-limit=4KiB",
                   ",node.ranks=4,node.adapters=2,node.memory-rate=3GB/s,node.copy-rate=800MB/s",
                   ",node.adapter-rate=900MB/s,node.memory-rate=1GB/s,node.network-crossings=2"}) +
           one_of({"", ",queueing=fifo"}) + one_of({"", ",packet-size=500"}) +
           fmt::format(",seed={}", between(1, 99));
  }

  // Any policy that fits, and that a packet can follow.
  std::string routing(const std::string& network) {
    const Machine machine = machine_from(network);
    std::vector<std::string> fitting;
    for (const Policy& policy : policies()) {
      if (policy.applies_to(machine.wiring->topology()) && policy.method != Policy::Method::ideal) {
        fitting.push_back(fmt::format(",routing={}", policy.name));
      }
    }
    return one_of(fitting);
  }

  Phase traffic(Rank ranks, std::uint32_t messages) {
    Phase phase;
    const Round rounds = between(1, 2);
    for (std::uint32_t i = 0; i < messages; ++i) {
      const Rank source = between(0, ranks - 1);
      phase.send(source, (source + between(1, ranks - 1)) % ranks, between(0, 1U << between(4, 16)),
                 between(0, rounds - 1));
    }
    return phase;
  }

 private:
  // A ring, which has cycles to deadlock on, with some chords.
  std::string graph() {
    const std::uint32_t switches = between(4, 9);
    std::string nodes;
    std::string names;
    std::string cables;
    for (std::uint32_t i = 0; i < switches; ++i) {
      nodes += fmt::format(" h{}", i);
      names += fmt::format(" s{}", i);
      cables += fmt::format("h{0} s{0} 2\ns{0} s{1}\n", i, (i + 1) % switches);
      cables +=
          between(0, 3) == 0 ? fmt::format("s{} s{}\n", i, (i + between(2, switches - 1)) % switches) : "";
    }
    return fmt::format("graph:node-names={},switch-names={},cables.all.list={}", nodes, names, cables);
  }

  Random random_;
};

// What leaves each vertex by its cables, less what comes in.
inline std::map<VertexId, std::int64_t> balance_of_cables(const Fabric& fabric, const Loads& loads) {
  std::map<VertexId, std::int64_t> balance;
  for (LinkId link = 0; link < fabric.links().size(); ++link) {
    balance[fabric.links()[link].from] += static_cast<std::int64_t>(loads.links[link].bytes);
    balance[fabric.links()[link].to] -= static_cast<std::int64_t>(loads.links[link].bytes);
  }
  return balance;
}

}  // namespace linkjam
