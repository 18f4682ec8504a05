#include "support/support.hpp"

#include <rapidcheck.h>

#include <set>

#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/flow/engine.hpp"
#include "formats/machines/machine_name.hpp"
#include "machine/fabric_network.hpp"
#include "machine/place_ranks.hpp"

namespace linkjam {
namespace {

std::string some(int least, int most) {
  return std::to_string(*rc::gen::resize(100, rc::gen::inRange(least, most + 1)));
}

// A random tree of switches with some more cables, and a node or two on each.
void set_values(Description& description, const std::vector<std::string>& assignments) {
  for (const std::string& each : assignments) {
    description = with_changes(description, {read_change(each)});
  }
}

Description any_graph() {
  const int switches = std::stoi(some(2, 7));
  std::string nodes;
  std::string names;
  std::string cables;
  for (int i = 0; i < switches; ++i) {
    const std::string id = std::to_string(i);
    nodes.append(" a").append(id).append(" b").append(id);
    names.append(" s").append(id);
    cables +=
        join({"a" + id, "s" + id, "\nb" + id, "s" + id, "\nb" + id, "s" + some(0, switches - 1), "\n"}, " ");
    for (int more = 0; more < 2 && i > 0; ++more) {
      cables += join({"s" + id, "s" + some(0, i - 1), some(1, 2), "\n"}, " ");
    }
  }
  Description graph;
  set_values(graph,
             {"topology=graph", "node-names=" + nodes, "switch-names=" + names, "cables.all.list=" + cables});
  return graph;
}

Description any_network() {
  const std::vector<std::string> shapes = {
      "crossbar:nodes=" + some(2, 6),
      "two-tier:leaves=" + some(2, 4) + ",nodes-per-leaf=" + some(1, 3) + ",spines=" + some(1, 4),
      "fat-tree:radix=4,levels=" + some(2, 3) + ",taper=" + some(1, 2),
      "torus:dims=" + some(2, 5) + "x" + some(1, 4),
      "mesh:dims=" + some(2, 4) + "x" + some(1, 3),
      "hypercube:dimensions=" + some(1, 4),
      "dragonfly:groups=" + some(2, 5) + ",routers=" + some(1, 3) + ",nodes-per-router=" + some(1, 2)};
  const std::size_t kind = std::stoi(some(0, 7));
  Description network = kind < shapes.size() ? describe_machine(shapes[kind]) : any_graph();
  set_values(network, {"rails=" + some(1, 2), "seed=" + some(1, 99)});
  return network;
}

Machine build_with(Description description, const std::vector<std::string>& changes) {
  set_values(description, changes);
  return build_machine(description);
}

std::string any_policy(const Description& network) {
  const Machine machine = build_machine(network);
  std::vector<Policy> fitting = policies();
  std::erase_if(fitting, [&](const Policy& each) {
    return !each.applies_to(machine.wiring->topology()) || each.name == "ideal";
  });
  return "routing=" + names_in(fitting)[std::stoi(some(0, static_cast<int>(fitting.size()) - 1))];
}

// Bellman and Ford's way, which shares nothing with the router.
std::vector<std::size_t> distances_from(NodeId source, const Fabric& fabric) {
  std::vector<std::size_t> distance(fabric.vertices(), 1000);
  distance[source] = 0;
  for (bool changed = true; std::exchange(changed, false);) {
    for (LinkId id = 0; id < fabric.links().size(); ++id) {
      const Link& link = fabric.links()[id];
      if ((link.from == source || !fabric.is_node(link.from)) && !fabric.has_failed(id) &&
          distance[link.from] + 1 < distance[link.to]) {
        distance[link.to] = distance[link.from] + 1;
        changed = true;
      }
    }
  }
  return distance;
}

Path checked_route(const Machine& machine, NodeId from, NodeId to) {
  const Fabric& fabric = machine.wiring->fabric();
  Path path;
  machine.network->route(from, to, path);
  VertexId at = from;
  for (const LinkId link : path) {
    RC_ASSERT(fabric.links()[link].from == at);
    RC_ASSERT(!fabric.has_failed(link));
    RC_ASSERT(at == from || !fabric.is_node(at));
    at = fabric.links()[link].to;
  }
  RC_ASSERT(at == to);
  return path;
}

template <typename Check>
void for_each_pair(const Machine& machine, const Check& check) {
  for (NodeId from = 0; from < machine.network->nodes(); ++from) {
    const std::vector<std::size_t> distance = distances_from(from, machine.wiring->fabric());
    for (NodeId to = 0; to < machine.network->nodes(); ++to) {
      if (from != to) {
        check(from, to, distance[to]);
      }
    }
  }
}

}  // namespace

TEST_CASE("every family and policy joins every two nodes by a path as short as it promises") {
  CHECK(rc::check([] {
    const Description network = any_network();
    const Machine machine = build_with(network, {any_policy(network)});
    const Topology& topology = machine.wiring->topology();
    const std::string_view policy = machine.wiring->policy().name;
    for_each_pair(machine, [&](NodeId from, NodeId to, std::size_t distance) {
      const Path path = checked_route(machine, from, to);
      if (topology.groups.count == 0 && policy == "valiant") {
        RC_ASSERT(path.size() >= distance);
        return;
      }
      if (topology.groups.count == 0 || policy == "balanced" || machine.wiring->policy().splits_messages()) {
        RC_ASSERT(path.size() == distance);
        return;
      }
      const auto globals = std::ranges::count(
          path, "global cable", [&](LinkId link) { return topology.fabric.class_of(link).name; });
      const bool goes_round = policy == "valiant" && topology.groups.count > 2;
      const bool is_one_group = from / topology.groups.nodes == to / topology.groups.nodes;
      RC_ASSERT(globals == (is_one_group ? 0 : (goes_round ? 2 : 1)));
      RC_ASSERT(std::ssize(path) <= 3 + 2 * globals);
    });
  }));
}

TEST_CASE("a failure moves only the routes that met it, each to a shortest path that works") {
  CHECK(rc::check([] {
    const Description network = any_network();
    const std::string policy = any_policy(network);
    const Machine whole = build_with(network, {policy});
    std::optional<Machine> broken;
    try {
      broken = build_with(network, {policy, "failed-cables=" + some(1, 3)});
    } catch (const InputError&) {
      RC_DISCARD("too few cables");
    }
    const Fabric& fabric = broken->wiring->fabric();
    for_each_pair(*broken, [&](NodeId from, NodeId to, std::size_t distance) {
      const Path before = checked_route(whole, from, to);
      const Path after = checked_route(*broken, from, to);
      const bool was_hit = std::ranges::any_of(before, [&](LinkId link) { return fabric.has_failed(link); });
      if (policy == "routing=valiant" && broken->wiring->topology().groups.count == 0) {
        RC_ASSERT(after.size() >= distance);
      } else if (was_hit || policy == "routing=balanced" || broken->wiring->policy().splits_messages()) {
        RC_ASSERT(after.size() == distance);
      } else {
        RC_ASSERT(after == before);
      }
    });
  }));
}

TEST_CASE("no routing carries a permutation faster than ideal spreading") {
  CHECK(rc::check([] {
    Description network = any_network();
    set_values(network, {"latency=0"});  // so that all flows weigh the same
    const Machine fixed = build_with(network, {any_policy(network)});
    const Placement placement = in_order(fixed.ranks());
    const std::vector<Rank> order = shuffled(fixed.ranks(), {std::stoul(some(1, 99))});
    Phase phase;
    for (Rank i = 0; i < order.size(); ++i) {
      phase.send(order[i], order[(i + 1) % order.size()], mebibyte);
    }
    RC_ASSERT(simulate_flows(build_with(network, {"routing=ideal"}), placement, phase, {.exact = true}) <=
              1.000001 * simulate_flows(fixed, placement, phase, {.exact = true}));
  }));
}

TEST_CASE("every placement gives each rank a host of its own, and keeps the ranks on a node") {
  const Machine machine = build_machine(describe_machine("crossbar:nodes=9,node.ranks=4"));
  for (const PlacementPolicy& policy : placement_policies()) {
    const Placement placement = place_ranks(machine, {.ranks = 11, .ranks_per_node = 3, .policy = &policy});
    std::set<NodeId> nodes;
    std::ranges::for_each(placement, [&](HostId host) { nodes.insert(host / 4); });
    CHECK(std::set(placement.begin(), placement.end()).size() == 11);
    CHECK(nodes.size() == 4);
    CHECK(*nodes.rbegin() < 9);
  }
  CHECK(place_ranks(machine, {.ranks = 5,
                              .ranks_per_node = 3,
                              .policy = &find_named(placement_policies(), "", "round-robin")}) ==
        Placement{0, 4, 1, 5, 2});
}

}  // namespace linkjam
