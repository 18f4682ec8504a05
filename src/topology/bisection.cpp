#include "topology/bisection.hpp"

#include <metis.h>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/random.hpp"

namespace linkjam {
namespace {

using Order = std::vector<NodeId>;  // its first half lies on one side

double fastest_cable(const Fabric& fabric) {
  return std::ranges::max(fabric.classes(), {}, &LinkClass::bandwidth).bandwidth;
}

// The maximum flow from one half to the other, which puts each switch on its better side.
double narrowest_between_halves(const Fabric& fabric, const Order& order) {
  using Traits = boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>;
  struct Edge {
    std::int64_t capacity = 0;
    std::int64_t residual = 0;
    Traits::edge_descriptor reverse;
  };
  boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Edge> graph(
      fabric.switches() + 2);
  std::vector<std::size_t> side(fabric.nodes(), 1);
  for (const NodeId node : std::span(order).first(order.size() / 2)) {
    side[node] = 0;
  }
  const auto number = [&](VertexId vertex) {
    return fabric.is_node(vertex) ? side[vertex] : vertex - fabric.nodes() + 2;
  };
  // Boost wants a reverse edge without capacity for each, so the two links of a cable cannot serve each
  // other.
  const auto add_link = [&](std::size_t from, std::size_t to, std::int64_t capacity) {
    const auto forth = boost::add_edge(from, to, Edge{capacity}, graph).first;
    const auto back = boost::add_edge(to, from, Edge{}, graph).first;
    graph[forth].reverse = back;
    graph[back].reverse = forth;
  };
  const double unit = fastest_cable(fabric) / 1e12;
  for (LinkId link = 0; link < 2 * fabric.cables(); link += 2) {
    const std::size_t a = number(fabric.links()[link].from);
    const std::size_t b = number(fabric.links()[link].to);
    if (a != b && !fabric.has_failed(link)) {
      const std::int64_t capacity = std::llround(fabric.class_of(link).bandwidth / unit);
      add_link(a, b, capacity);
      add_link(b, a, capacity);
    }
  }
  return unit * static_cast<double>(boost::push_relabel_max_flow(
                    graph, 0, 1, get(&Edge::capacity, graph), get(&Edge::residual, graph),
                    get(&Edge::reverse, graph), get(boost::vertex_index, graph)));
}

Order order_by_metis(const Fabric& fabric) {
  constexpr double heaviest_cable = 100;
  const double unit = fastest_cable(fabric) / heaviest_cable;
  std::vector<idx_t> starts = {0};
  std::vector<idx_t> neighbours;
  std::vector<idx_t> weights;
  for (VertexId vertex = 0; vertex < fabric.vertices(); ++vertex) {
    std::map<VertexId, double> bundles;
    for (const LinkId link : fabric.links_from(vertex)) {
      bundles[fabric.links()[link].to] += fabric.has_failed(link) ? 0 : fabric.class_of(link).bandwidth;
    }
    for (const auto& [to, bandwidth] : bundles) {
      neighbours.push_back(static_cast<idx_t>(to));
      weights.push_back(
          static_cast<idx_t>(std::clamp(bandwidth / unit, 1.0, heaviest_cable * heaviest_cable)));
    }
    starts.push_back(static_cast<idx_t>(neighbours.size()));
  }
  std::vector<idx_t> sizes(fabric.nodes(), 1);
  sizes.resize(fabric.vertices());
  std::array<idx_t, METIS_NOPTIONS> options{};
  METIS_SetDefaultOptions(options.data());
  options[METIS_OPTION_NCUTS] = 8;
  options[METIS_OPTION_SEED] = 1;
  auto vertices = static_cast<idx_t>(fabric.vertices());
  idx_t constraints = 1;
  idx_t halves = 2;
  idx_t cut = 0;
  std::vector<idx_t> side(fabric.vertices());
  // If it fails, any order still gives a true cut.
  METIS_PartGraphRecursive(&vertices, &constraints, starts.data(), neighbours.data(), sizes.data(), nullptr,
                           weights.data(), &halves, nullptr, nullptr, options.data(), &cut, side.data());
  Order order = in_order(fabric.nodes());
  std::ranges::stable_sort(order, {}, [&](NodeId node) { return side[node]; });
  return order;
}

std::vector<Order> orders_to_try(const Topology& topology) {
  constexpr std::size_t most_cables_for_metis = 50000;
  std::vector<Order> orders = {in_order(topology.fabric.nodes())};
  std::uint32_t stride = 1;
  for (const std::uint32_t size : topology.grid) {
    if (size != topology.grid.back()) {  // the order by number has cut a dimension of that size
      Order order = orders.front();
      std::ranges::stable_sort(order, {}, [&](NodeId node) { return node / stride % size; });
      orders.push_back(std::move(order));
    }
    stride *= size;
  }
  if (topology.fabric.switches() > 1 && topology.fabric.cables() <= most_cables_for_metis) {
    orders.push_back(order_by_metis(topology.fabric));
  }
  return orders;
}

}  // namespace

std::optional<double> bisection_bandwidth(const Topology& topology) {
  constexpr std::size_t most_cables = 400000;
  const Fabric& fabric = topology.fabric;
  if (fabric.cables() > most_cables) {
    return std::nullopt;
  }
  double least = std::numeric_limits<double>::infinity();
  for (const Order& order : orders_to_try(topology)) {
    least = std::min(least, narrowest_between_halves(fabric, order));
  }
  return least;
}

}  // namespace linkjam
