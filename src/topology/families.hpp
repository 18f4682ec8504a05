#pragma once

#include <string_view>
#include <vector>

#include "topology/topology.hpp"

namespace linkjam {

struct Family {
  std::string_view name;
  std::string_view example;  // empty if the family only suits a file
  std::string_view help;
  std::string_view routing;  // the default policy
  ParameterList parameters;
  Blueprint (*design)(const Values&);
};

const std::vector<Family>& families();

// The parameters that every family takes.
const ParameterList& fabric_parameters();

// As many as "fabric.nodes" asks for, out of the places. Throws InputError for a size beyond the limits.
std::uint32_t count_nodes(const Blueprint& blueprint, const Values& values);

// The finished graph.
Topology build_topology(const Blueprint& blueprint, const Values& values);

}  // namespace linkjam
