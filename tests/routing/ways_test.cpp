#include <map>

#include "engine/flow/stream.hpp"
#include "engine/packet/machine_from.hpp"
#include "machine/fabric_network.hpp"
#include "support/support.hpp"

namespace linkjam {
namespace {

using Shares = std::map<std::string, double>;

// The share of a message that each link carries.
Shares shares_of(const std::string& text, HostId from, HostId to) {
  const Machine machine = machine_from(text);
  Path route;
  machine.network->route(from, to, route);
  Shares shares;
  for_each_share(braid_of(machine, from, to, route), [&](const Arc& arc, double share) {
    shares[machine.network->link_name(arc.link)] += share;
  });
  return shares;
}

TEST_CASE("a sprayed message is split evenly at each switch, over the shortest ways that work") {
  const std::string mesh = "mesh:dims=3x2,routing=spray";
  CHECK(shares_of(mesh, 0, 5) == Shares{{"n0->router0", 1},
                                        {"router0->router1", 0.5},
                                        {"router0->router3", 0.5},
                                        {"router1->router2", 0.25},
                                        {"router1->router4", 0.25},
                                        {"router3->router4", 0.5},
                                        {"router2->router5", 0.25},
                                        {"router4->router5", 0.75},
                                        {"router5->n5", 1}});
  CHECK(shares_of(mesh + ",failed=router0:router1", 0, 1) == Shares{{"n0->router0", 1},
                                                                    {"router0->router3", 1},
                                                                    {"router3->router4", 1},
                                                                    {"router4->router1", 1},
                                                                    {"router1->n1", 1}});
}

TEST_CASE("a sprayed message takes every rail, unless its rank keeps to one adapter") {
  const std::string rails = "crossbar:nodes=2,node.adapters=2,rails=2,node.adapter-rate=1GB/s,routing=spray";
  const Shares alone = shares_of(rails, 0, 1);
  CHECK(alone.at("n0.adapter-out0") == 0.5);
  CHECK(alone.at("n1.adapter-in1") == 0.5);
  const Shares bound = shares_of(rails + ",node.ranks=2", 1, 2);
  CHECK(bound.at("n0.adapter-out1") == 1);
  CHECK(bound.at("n1.adapter-in1") == 1);
  CHECK(!bound.contains("n0.adapter-out0"));
}

TEST_CASE("Valiant's detour takes either way round a ring, and no loop") {
  const Machine machine = machine_from("torus:dims=16,routing=valiant");
  std::map<std::size_t, int> by_length;
  for (NodeId from = 0; from < 16; ++from) {
    Path route;
    machine.network->route(from, (from + 7) % 16, route);
    ++by_length[route.size() - 2];
  }
  CHECK(by_length[7] + by_length[9] == 16);
  CHECK(by_length[7] >= 4);
  CHECK(by_length[9] >= 4);
}

}  // namespace
}  // namespace linkjam
