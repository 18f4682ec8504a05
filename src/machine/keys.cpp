#include "machine/keys.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "fabric/faults.hpp"
#include "machine/mpi_model.hpp"
#include "machine/scaling.hpp"
#include "machine/switching.hpp"
#include "routing/router.hpp"
#include "traffic/collectives.hpp"

namespace linkjam {
namespace {

const ParameterList& study_parameters() {
  static const ParameterList parameters = {
      {"study.contention", Kind::flag, "true", "false gives every message its path to itself"},
      {"study.measured-ranks", Kind::count, "", "the largest job that was measured on the real machine"},
  };
  return parameters;
}

ParameterList parameters_with(const ParameterList& of_shape) {
  ParameterList all = fabric_parameters();
  const auto add = [&](const ParameterList& more) { all.insert(all.end(), more.begin(), more.end()); };
  add(of_shape);
  for (const auto list : {routing_parameters, switching_parameters, fault_parameters, scale_parameters,
                          node_parameters, mpi_parameters, collective_parameters, study_parameters}) {
    add(list());
  }
  return all;
}

const Parameter* find_common(std::string_view key) {
  static const ParameterList common = parameters_with({});
  return find_parameter(common, key);
}

}  // namespace

ParameterList machine_parameters(const Settings& settings) {
  return parameters_with(settings.contains("fabric.topology") ? family_of(settings).parameters
                                                              : ParameterList{});
}

Kind kind_of(std::string_view key) {
  const Parameter* found = find_common(key);
  for (const Family& family : families()) {
    found = found == nullptr ? find_parameter(family.parameters, key) : found;
  }
  return found == nullptr ? Kind::text : found->kind;
}

bool is_of_shape(std::string_view key) {
  return key == "fabric.nodes" || (key.starts_with("fabric.") && find_common(key) == nullptr);
}

bool is_built_into_links(std::string_view key) {
  constexpr auto keys =
      std::to_array<std::string_view>({"node.copy-rate", "node.socket-rate", "node.memory-rate",
                                       "node.memory-latency", "node.network-crossings", "node.io-rate",
                                       "node.adapters", "node.adapter-rate", "node.adapter-latency"});
  return (key.starts_with("fabric.") && find_parameter(switching_parameters(), key) == nullptr) ||
         std::ranges::count(keys, key) > 0;
}

const Family& family_of(const Settings& settings) {
  const Setting& topology = settings.at("fabric.topology");
  return *blaming(topology.where, "",
                  [&] { return &find_named(families(), "topology", std::get<std::string>(topology.value)); });
}

Values values_of(const Description& description) {
  return {description.settings, machine_parameters(description.settings), description.where};
}

Setting setting_of(std::string_view key, Value value, Origin origin, std::string note) {
  std::string written = format_value(kind_of(key), value);
  return {std::move(value), std::move(written), origin, std::move(note)};
}

}  // namespace linkjam
