#include "formats/simgrid/xml_size.hpp"

#include <algorithm>
#include <sstream>

#include "formats/simgrid/xml_export.hpp"
#include "machine/fabric_network.hpp"
#include "machine/keys.hpp"
#include "machine/place_ranks.hpp"

namespace linkjam {
namespace {

constexpr double per_route = 90;
constexpr double per_link = 22;

double exact_xml_bytes(const Machine& machine, std::uint32_t nodes) {
  std::ostringstream text;
  write_platform_xml(text, machine, nodes, "");
  return static_cast<double>(text.tellp());
}

}  // namespace

double least_xml_bytes(std::uint32_t nodes) {
  return per_route * nodes * nodes;
}

double estimate_xml_bytes(const Machine& machine, std::uint32_t nodes) {
  Path across;
  machine.wiring->route_between({0, 0}, {std::max(nodes / 2, std::min(1U, machine.network->nodes() - 1)), 0},
                                across);
  const auto zones_per_node = static_cast<double>(zones_in_node(machine.node));
  const double zones = zones_per_node * nodes;
  const double hosts_per_zone = machine.node.ranks / zones_per_node;
  return zones * zones * (per_route + per_link * static_cast<double>(across.size())) +
         zones * hosts_per_zone * (hosts_per_zone + 5) * (per_route + 4 * per_link);
}

std::uint32_t nodes_for_small_xml(const Machine& machine) {
  constexpr double small = 2e6;
  constexpr std::uint32_t fewest_ranks = 128;
  const auto wanted = static_cast<std::uint32_t>(
      values_of(machine.description).real_or("study.measured-ranks", machine.ranks()));
  std::uint32_t fits = 1;
  std::uint32_t too_many =
      nodes_for_ranks(machine, std::min(std::max(wanted, fewest_ranks), machine.ranks())) + 1;
  while (too_many - fits > 1) {
    const std::uint32_t nodes = (fits + too_many) / 2;
    const bool is_small =
        estimate_xml_bytes(machine, nodes) < 3 * small && exact_xml_bytes(machine, nodes) < small;
    (is_small ? fits : too_many) = nodes;
  }
  return fits;
}

}  // namespace linkjam
