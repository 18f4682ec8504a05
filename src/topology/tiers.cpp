#include "topology/tiers.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/text.hpp"
#include "fabric/node.hpp"

namespace linkjam {
namespace {

using Sizes = std::map<std::string, std::uint32_t>;

// The indices of a tier; the last counts fastest.
struct Shape {
  std::vector<std::string> indices;
  Tier tier;

  [[nodiscard]] bool has(const std::string& index) const { return std::ranges::count(indices, index) > 0; }
};

using Shapes = std::map<std::string, Shape>;

double combinations(const std::vector<std::string>& indices, const Sizes& sizes) {
  double count = 1;
  for (const std::string& index : indices) {
    count *= sizes.at(index);
  }
  return count;
}

struct Rule {
  std::string name;
  std::string from;
  std::string to;
  std::vector<std::string> free;  // the indices in which the far end may differ
  std::uint32_t count = 1;

  [[nodiscard]] bool joins_nodes() const { return from == "node" || to == "node"; }
  [[nodiscard]] double cables(const Shapes& shapes, const Sizes& sizes) const {
    return combinations(shapes.at(from).indices, sizes) * combinations(free, sizes) * count;
  }
};

void set_coordinates(std::uint32_t number, const std::vector<std::string>& indices, const Sizes& sizes,
                     Sizes& coordinates) {
  for (std::size_t i = indices.size(); i-- > 0;) {
    coordinates[indices[i]] = number % sizes.at(indices[i]);
    number /= sizes.at(indices[i]);
  }
}

std::uint32_t number_at(const Sizes& coordinates, const Shape& shape, const Sizes& sizes) {
  std::uint32_t number = 0;
  for (const std::string& index : shape.indices) {
    number = number * sizes.at(index) + coordinates.at(index);
  }
  return number;
}

std::vector<std::string> read_names(const Values& values, const std::string& key, std::string_view what,
                                    const std::vector<std::string>& known) {
  auto names = values.get<Words>(key);
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) == 0) {
      throw InputError(values.where(key), unknown_name(what, name, known));
    }
    if (std::ranges::count(names, name) > 1) {
      values.reject(key, "names \"" + name + "\" twice");
    }
  }
  return names;
}

Rule read_rule(const Values& values, const std::string& name, const Shapes& shapes) {
  const std::string key = "fabric.cables." + name;
  const auto ends = read_names(values, key + ".joins", "tier", values.words_after("fabric.tier."));
  if (ends.empty() || ends.size() > 2 || ends == std::vector<std::string>{"node"}) {
    values.reject(key + ".joins", "must name two tiers, or one tier of switches");
  }
  Rule rule{name, ends.front(), ends.back(), {}, values.count(key + ".count")};
  if (ends.size() == 1 || values.has(key + ".across")) {
    rule.free = read_names(values, key + ".across", "index", shapes.at(rule.to).indices);
  }
  for (const std::string& index : shapes.at(rule.to).indices) {
    if (!shapes.at(rule.from).has(index) && std::ranges::count(rule.free, index) == 0) {
      rule.free.push_back(index);
    }
  }
  return rule;
}

ClassId add_class(Fabric& fabric, const Values& values, const Rule& rule) {
  return fabric.add_class(
      class_of_cables(values, rule.name, fabric.classes()[rule.joins_nodes() ? node_cable : switch_cable]));
}

// Where the rules give a node fewer cables than it has adapters, they are repeated.
void cable_every_adapter(std::vector<Rule>& rules, const Values& values, const Shapes& shapes,
                         const Sizes& sizes) {
  double cables = 0;
  for (const Rule& rule : rules) {
    cables += rule.joins_nodes() ? rule.cables(shapes, sizes) : 0;
  }
  const double wanted =
      combinations(shapes.at("node").indices, sizes) * adapters_in(values) / values.real("fabric.rails");
  for (Rule& rule : rules) {
    if (rule.joins_nodes() && cables > 0 && cables < wanted &&
        adapters_in(values) > values.count("fabric.rails")) {
      rule.count *=
          static_cast<std::uint32_t>(std::min<double>(std::ceil(wanted / cables), adapters_in(values)));
    }
  }
}

void add_cables(Fabric& fabric, const Rule& rule, ClassId link_class, const Shapes& shapes,
                const Sizes& sizes) {
  const Shape& from = shapes.at(rule.from);
  const Shape& to = shapes.at(rule.to);
  const auto partners = static_cast<std::uint32_t>(combinations(rule.free, sizes));
  Sizes coordinates;
  for (std::uint32_t near = 0; near < from.tier.count; ++near) {
    set_coordinates(near, from.indices, sizes, coordinates);
    for (std::uint32_t partner = 0; partner < partners; ++partner) {
      set_coordinates(partner, rule.free, sizes, coordinates);
      const std::uint32_t far = number_at(coordinates, to, sizes);
      if (far < to.tier.count && (rule.from != rule.to || near < far)) {
        fabric.add_cables(from.tier[near], to.tier[far], link_class, rule.count);
      }
    }
  }
}

Topology wire(Fabric fabric, const Values& values, Shapes& shapes, const Sizes& sizes,
              const std::vector<Rule>& rules) {
  for (auto& [name, shape] : shapes) {
    const auto count = static_cast<std::uint32_t>(combinations(shape.indices, sizes));
    shape.tier = name == "node" ? fabric.tiers().front() : fabric.add_switches(name, count);
  }
  for (const Rule& rule : rules) {
    add_cables(fabric, rule, add_class(fabric, values, rule), shapes, sizes);
  }
  return {std::move(fabric), {}};
}

}  // namespace

Blueprint design_tiers(const Values& values) {
  const std::vector<std::string> indices = values.words_after("fabric.index.");
  Sizes sizes;
  for (const std::string& index : indices) {
    sizes[index] = values.count("fabric.index." + index);
  }
  Shapes shapes = {{"node", {read_names(values, "fabric.tier.node", "index", indices), {}}}};
  double parts = 0;
  for (const std::string& name : values.words_after("fabric.tier.")) {
    shapes[name].indices = read_names(values, "fabric.tier." + name, "index", indices);
    parts += combinations(shapes[name].indices, sizes);
  }
  const double places = combinations(shapes["node"].indices, sizes);
  const double switches = parts - places;
  std::vector<Rule> rules;
  for (const std::string& name : values.words_after("fabric.cables.")) {
    parts += rules.emplace_back(read_rule(values, name, shapes)).cables(shapes, sizes);
  }
  cable_every_adapter(rules, values, shapes, sizes);

  return {places, switches, parts, [=, &values](Fabric fabric) mutable {
            return wire(std::move(fabric), values, shapes, sizes, rules);
          }};
}

}  // namespace linkjam
