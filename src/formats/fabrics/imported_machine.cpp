#include "formats/fabrics/imported_machine.hpp"

#include <algorithm>
#include <set>

#include "core/format.hpp"
#include "core/quantity.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

constexpr std::size_t names_width = 98;

using Cables = std::map<std::pair<std::size_t, std::size_t>, std::uint64_t>;  // their count, by their ends

std::string cable_list(const ImportedFabric& fabric, const Cables& cables) {
  std::string list;
  for (const auto& [ends, count] : cables) {
    list += fmt::format("{} {}{}\n", fabric.devices[ends.first].name, fabric.devices[ends.second].name,
                        count == 1 ? "" : fmt::format(" {}", count));
  }
  return list;
}

void describe_cables(ImportedFabric& fabric, const std::string& source, Settings& settings) {
  std::map<std::string, Cables> by_class;
  std::size_t unrated = 0;
  double fastest = 0;
  for (const ImportedFabric::Cable& cable : fabric.cables) {
    std::string name = fabric.devices[cable.a].is_switch ? "switch" : "node";
    if (cable.bandwidth > 0) {
      std::string kind = cable.kind.empty() ? format_number(cable.bandwidth * 8 / 1e9, 6) + "Gb" : cable.kind;
      std::ranges::replace(kind, '.', '_');
      name += "-" + kind;
      settings["fabric.cables." + name + ".bandwidth"] = {
          format_rate(cable.bandwidth), Origin::published,
          cable.kind.empty() ? source : "The data rate of " + kind};
    }
    unrated += cable.bandwidth > 0 ? 0 : cable.count;
    fastest = std::max(fastest, cable.bandwidth);
    by_class[name][{cable.a, cable.b}] += cable.count;
  }
  for (const auto& [name, cables] : by_class) {
    settings["fabric.cables." + name + ".list"] = {cable_list(fabric, cables)};
  }
  if (unrated > 0) {
    const std::string rate = fastest > 0 ? format_rate(fastest) : "100 Gb/s";
    settings["fabric.bandwidth"] = {rate, Origin::assumed, "The source gives no rate"};
    fabric.assumptions.push_back(fmt::format("A cable without a rate carries {} ({}); set fabric.bandwidth.",
                                             rate, counted(unrated, "cable")));
  }
}

// A rank sends through one adapter, so a node needs a rank for each if all are to be used.
void describe_nodes(ImportedFabric& fabric, Settings& settings) {
  std::map<std::size_t, std::uint64_t> cables;
  for (const ImportedFabric::Cable& cable : fabric.cables) {
    if (!fabric.devices[cable.a].is_switch) {
      cables[cable.a] += cable.count;
    }
  }
  std::set<std::uint64_t> counts;
  std::ranges::transform(cables, std::inserter(counts, counts.end()),
                         [](const auto& each) { return each.second; });
  const std::uint64_t most = *counts.rbegin();
  settings["node.ranks"] = {std::to_string(most), Origin::assumed,
                            "One for each adapter; set it to the cores of a node"};
  settings["node.adapters"] = {std::to_string(most), Origin::published, "The most cables that a node has"};
  fabric.assumptions.push_back(fmt::format(
      "A node holds {}, one for each adapter; set node.ranks to its cores.", counted(most, "rank")));
  if (counts.size() > 1) {
    fabric.assumptions.push_back(
        fmt::format("Nodes have from {} to {} cables. On one with fewer, the ranks share those that it has.",
                    *counts.begin(), most));
  }
}

}  // namespace

Description describe_imported(ImportedFabric& fabric, const std::string& name, const std::string& source) {
  Description description{.name = name, .title = "Imported from " + fabric.format, .where = {source}};
  Settings& settings = description.settings;
  settings["fabric.topology"] = {"graph"};
  for (const bool switches : {false, true}) {
    std::string names;
    for (const ImportedFabric::Device& device : fabric.devices) {
      names += device.is_switch == switches ? device.name + " " : "";
    }
    settings[switches ? "fabric.switch-names" : "fabric.node-names"] = {wrap(names, names_width)};
  }
  describe_cables(fabric, "From the source", settings);
  describe_nodes(fabric, settings);
  settings["fabric.latency"] = {"150 ns", Origin::assumed, "A current switch and a short cable"};
  settings["fabric.routing"] = {"destination-mod-k", Origin::assumed, "The source has no forwarding tables"};
  fabric.assumptions.insert(
      fabric.assumptions.end(),
      {"Every host is a compute node. Ranks fill them in the order of their names.",
       "Messages take shortest paths, spread by destination. A cable with its switch adds 150 ns.",
       "MPI's software costs nothing until `linkjam calibrate` has fitted it."});
  return description;
}

}  // namespace linkjam
