#pragma once

#include <string>
#include <vector>

#include "topology/topology.hpp"

namespace linkjam {

// One node or switch, or several that are drawn as one.
struct Shape {
  double x = 0;
  double y = 0;
  double width = 0;
  std::vector<VertexId> vertices;
};

struct RowLabel {
  double y = 0;
  std::string text;
};

struct Layout {
  static constexpr double width = 760;
  static constexpr double shape_height = 20;
  static constexpr std::size_t not_drawn = ~std::size_t{0};

  std::vector<Shape> shapes;
  std::vector<std::size_t> shape_of;  // by vertex
  std::vector<RowLabel> labels;
  double height = 0;
  std::string note;  // what the picture leaves out or merges
};

// The first `nodes` nodes and the switches above them: as a grid if the topology is one, and else in rows.
Layout lay_out(const Topology& topology, std::uint32_t nodes);

}  // namespace linkjam
