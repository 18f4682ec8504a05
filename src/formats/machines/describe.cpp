#include "formats/machines/describe.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "fabric/node_links.hpp"
#include "formats/machines/machine_file.hpp"
#include "formats/simgrid/xml_platform.hpp"
#include "formats/text_file.hpp"
#include "machine/machine.hpp"
#include "machine/scaled_network.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"
#include "topology/families.hpp"

namespace linkjam {
namespace {

Description describe_generic(const Family& family, const std::string& text) {
  Description description{
      .name = text, .title = fmt::format("Generic {}: {}", family.name, family.help), .where = {text}};
  description.settings["fabric.topology"] = {.text = std::string(family.name), .where = {text}};
  if (family.example.empty()) {
    throw InputError({text},
                     "this topology is written in a .toml file; see " + data_path("docs/machine-files.md"));
  }
  const std::vector<std::string> assignments =
      split(text.substr(std::min(family.name.size() + 1, text.size())), ",");
  if (assignments.empty()) {
    throw InputError({text}, fmt::format("this network needs a shape, as in {}", family.example));
  }
  set_values(description, assignments, {text});
  return description;
}

const Family* family_in(const std::string& machine) {
  const auto family = std::ranges::find(families(), machine.substr(0, machine.find(':')), &Family::name);
  return family == families().end() ? nullptr : &*family;
}

std::string full_key(std::string_view assignment) {
  const std::string key(trim(assignment.substr(0, assignment.find('='))));
  const std::size_t dot = key.find('.');
  const bool is_short =
      dot == std::string::npos
          ? key != "fabric"
          : std::ranges::count(std::array{"scale", "cables", "index", "tier"}, key.substr(0, dot)) > 0;
  return is_short ? "fabric." + key : key;
}

// Where each adapter has a rail of its own, it stays so when either number changes, unless the user types
// both.
void keep_a_rail_for_each_adapter(Settings& settings, const std::string& key, const Setting& changed) {
  const auto rails = settings.find("fabric.rails");
  const auto adapters = settings.find("node.adapters");
  if (adapters == settings.end() ||
      (rails == settings.end() ? "1" : rails->second.text) != adapters->second.text) {
    return;
  }
  const auto other = key == "node.adapters" ? rails : adapters;
  const std::string follows = "Follows ";
  const bool may_follow =
      other != settings.end() && (other->second.where.line > 0 || other->second.note.starts_with(follows));
  if ((key == "node.adapters" || key == "fabric.rails") && may_follow) {
    other->second = {.text = changed.text, .note = follows + key, .where = changed.where};
  }
}

// Returns the number of nodes.
std::uint32_t drop_platform(Description& description, const Location& where) {
  if (description.platform_xml.empty()) {
    return nodes_in_fabric(description);
  }
  const Machine machine = build_machine(description);
  for (LinkId link = 0; link < machine.network->link_count(); ++link) {
    if (is_inside_node(machine.network->link_class(link).name)) {
      throw InputError(where,
                       "this XML platform holds its nodes and its fabric as one; swap the fabric of the "
                       "machine that it was exported from");
    }
  }
  description.platform_xml.clear();
  return machine.network->nodes();
}

// A generic network keeps the machine's kind of cable and its rails; another machine's fabric brings its own.
void swap_fabric(Description& description, const std::string& network, const Location& where) {
  const Setting nodes{.text = std::to_string(drop_platform(description, where)),
                      .note = "The machine keeps its nodes",
                      .where = where};
  Settings& settings = description.settings;
  if (const Family* family = family_in(network)) {
    override_settings(settings, {{"fabric.topology", {.text = std::string(family->name), .where = where}}});
    settings["fabric.most-nodes"] = nodes;
    for (const std::string& each :
         split(network.substr(std::min(family->name.size() + 1, network.size())), ",")) {
      set_value(description, each, where);
    }
    return;
  }
  Description other = describe_machine(network);
  if (!other.platform_xml.empty()) {
    throw InputError(where,
                     "an XML platform has routes, not a fabric; name a .toml file or a generic network");
  }
  const auto is_of_fabric = [](const auto& each) { return each.first.starts_with("fabric."); };
  std::erase_if(settings, is_of_fabric);
  std::ranges::copy_if(other.settings, std::inserter(settings, settings.end()), is_of_fabric);
  const std::uint32_t room = nodes_in_fabric(other);
  settings.erase("fabric.nodes");
  settings["fabric.most-nodes"] = nodes;
  settings["fabric.most-nodes"].text = std::to_string(std::min(room, parse_count(nodes.text)));
}

}  // namespace

Description describe_machine(const std::string& machine, const Models& models) {
  if (std::ranges::count(machine, ':') > limits::nesting) {  // as in "frost:fabric=blue:fabric=..."
    throw InputError(limits::too_deep("this machine's variants"));
  }
  const std::string head = machine.substr(0, machine.find(':'));
  if (const Family* family = family_in(machine)) {
    return describe_generic(*family, machine);
  }
  if (head != machine && !is_file(machine)) {
    Description variant = describe_machine(head, models);
    variant.name += machine.substr(head.size());
    set_values(variant, split(machine.substr(head.size() + 1), ","), {machine});
    return variant;
  }
  if (extension_of(machine) == ".xml") {
    return describe_xml(read_text(machine, limits::xml_file), machine);
  }
  if (extension_of(machine) == ".toml") {
    return read_machine_file(machine, models);
  }
  std::vector<std::string> known = shipped_machines();
  if (std::ranges::count(known, machine) > 0) {
    return read_machine_file(shipped_file(machine), models);
  }
  if (is_file(machine)) {
    throw InputError({machine}, "a machine file must end in .toml or .xml");
  }
  for (const Family& family : families()) {
    known.emplace_back(family.name);
  }
  throw InputError(unknown_name("machine", head, known) + " (`linkjam machines` describes them)");
}

void set_value(Description& description, const std::string& assignment, const Location& where) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos) {
    throw InputError(where, fmt::format(R"("{}" is not KEY=VALUE, as in "bandwidth=2GB/s")", assignment));
  }
  const std::string key = full_key(assignment);
  const Setting setting{.text = std::string(trim(assignment.substr(equals + 1))), .where = where};
  // A crossbar or a bus has no shape that could say how many nodes there are.
  const Family* family = key == "fabric.topology" ? family_in(setting.text) : nullptr;
  if (key == "fabric" ||
      (family != nullptr && family->parameters.empty() && description.platform_xml.empty())) {
    swap_fabric(description, setting.text, where);
    return;
  }
  if (!description.platform_xml.empty() && is_built_into_links(key) && !key.starts_with(scale_prefix)) {
    throw InputError(where,
                     fmt::format("{} is built into the links of an XML platform; edit the file, or set it on "
                                 "the machine that it was exported from",
                                 key));
  }
  keep_a_rail_for_each_adapter(description.settings, key, setting);
  override_settings(description.settings, {{key, setting}});
}

void set_values(Description& description, std::vector<std::string> assignments, const Location& where) {
  std::ranges::stable_partition(assignments, [](const std::string& each) {
    return full_key(each) == "fabric" || full_key(each) == "fabric.topology";
  });
  for (const std::string& assignment : assignments) {
    set_value(description, assignment, where);
  }
}

}  // namespace linkjam
