#include "machine/machine.hpp"

#include "core/binary.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "fabric/faults.hpp"
#include "formats/simgrid/xml_platform.hpp"
#include "machine/fabric_network.hpp"
#include "machine/scaled_network.hpp"
#include "topology/families.hpp"

namespace linkjam {
namespace {

const ParameterList& study_parameters() {
  static const ParameterList parameters = {
      {"study.contention", Kind::flag, "true", "false gives every message its path to itself"},
      {"study.measured-ranks", Kind::count, "", "the largest job that was measured on the real machine"},
  };
  return parameters;
}

const Family& family_of(const Setting& topology) {
  return *blaming(topology.where, "", [&] { return &find_named(families(), "topology", topology.text); });
}

void check_applies(const Policy& policy, const Topology& topology, const Family& family,
                   const Values& values) {
  if (policy.applies_to(topology)) {
    return;
  }
  std::vector<Policy> others = policies();
  std::erase_if(others, [&](const Policy& each) { return !each.applies_to(topology); });
  values.reject("fabric.routing", "\"" + std::string(policy.name) + "\" does not apply to the topology " +
                                      std::string(family.name) + "; choose from " +
                                      join(names_in(others), ", "));
}

const Policy& policy_of(const Family& family, const Values& values) {
  const std::string routing =
      values.has("fabric.routing") ? values.text("fabric.routing") : std::string(family.routing);
  return *blaming(values.where("fabric.routing"), "",
                  [&] { return &find_named(policies(), "routing", routing); });
}

// One that is within the limits, under its routing too.
Blueprint checked_blueprint(const Family& family, const Values& values) {
  const bool is_balanced = policy_of(family, values).method == Policy::Method::balanced;
  Blueprint blueprint = family.design(values);
  const std::uint32_t nodes = count_nodes(blueprint, values);
  const double switches = blueprint.switches * values.real("fabric.rails");
  if (is_balanced && nodes * switches > limits::balanced_routes) {
    throw InputError(values.where("fabric.routing"),
                     fmt::format("{} nodes and {:.0f} switches are too many to balance; set routing=hashed",
                                 nodes, switches));
  }
  return blueprint;
}

std::shared_ptr<const FabricNetwork> build_wiring(const Description& description, const Values& values,
                                                  const NodeModel& node) {
  const Family& family = family_of(description.settings.at("fabric.topology"));
  const Policy& policy = policy_of(family, values);
  Topology topology = build_topology(checked_blueprint(family, values), values);
  const std::uint64_t seed = parse_whole(values.text("fabric.seed"));
  check_applies(policy, topology, family, values);
  apply_faults(topology.fabric, values, seed);
  return blaming(description.where, "", [&] {
    return std::make_shared<const FabricNetwork>(std::move(topology), policy, seed, node);
  });
}

Values checked_values(const Description& description) {
  if (description.platform_xml.empty() && !description.settings.contains("fabric.topology")) {
    throw InputError(description.where,
                     "fabric.topology is missing; under [fabric], set topology to one of " +
                         join(names_in(families()), ", "));
  }
  Values values(description.settings, machine_parameters(description.settings), description.where);
  values.check();
  return values;
}

void check_platform_ranks(const Description& description, const NodeModel& node) {
  if (1.0 * description.platform_nodes * node.ranks > limits::ranks) {
    throw InputError(description.where, fmt::format("this platform holds more than {} ranks", limits::ranks));
  }
}

}  // namespace

ParameterList machine_parameters(const Settings& settings) {
  ParameterList all;
  const auto add = [&](const ParameterList& more) { all.insert(all.end(), more.begin(), more.end()); };
  add(fabric_parameters());
  if (const auto topology = settings.find("fabric.topology"); topology != settings.end()) {
    add(family_of(topology->second).parameters);
  }
  for (const auto list : {routing_parameters, switching_parameters, fault_parameters, scale_parameters,
                          node_parameters, mpi_parameters, collective_parameters, study_parameters}) {
    add(list());
  }
  return all;
}

Outline outline_of(const Description& description) {
  const Values values = checked_values(description);
  Outline outline{description.platform_nodes, read_node(values), read_collectives(values)};
  if (description.platform_xml.empty()) {
    const Family& family = family_of(description.settings.at("fabric.topology"));
    outline.nodes = count_nodes(checked_blueprint(family, values), values);
  } else {
    check_platform_ranks(description, outline.node);
  }
  return outline;
}

std::uint32_t nodes_in_fabric(const Description& description) {
  const Values values = checked_values(description);
  return count_nodes(family_of(description.settings.at("fabric.topology")).design(values), values);
}

Machine build_machine(Description description) {
  Machine machine{.description = std::move(description)};
  const Description& text = machine.description;
  const Values values = checked_values(text);
  machine.node = read_node(values);
  machine.mpi = read_mpi_model(values);
  machine.collectives = read_collectives(values);
  machine.switching = read_switching(values, text.platform_xml.empty());
  machine.has_contention = values.real("study.contention") != 0;
  if (text.platform_xml.empty()) {
    const auto wiring = build_wiring(text, values, machine.node);
    machine.network = wiring;
    machine.wiring = wiring.get();
  } else {
    check_platform_ranks(text, machine.node);
    machine.network = build_xml_network(text, machine.node);
  }
  machine.network = scale_network(machine.network, values);
  std::string bytes;
  put_description(bytes, text);
  machine.digest = digest(bytes);
  return machine;
}

}  // namespace linkjam
