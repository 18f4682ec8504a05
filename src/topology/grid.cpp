#include "topology/grid.hpp"

#include "core/quantity.hpp"

namespace linkjam {
namespace {

struct Dimension {
  std::uint32_t size;
  std::uint32_t stride;
  bool wraps;

  [[nodiscard]] std::uint32_t coordinate(std::uint32_t place) const { return place / stride % size; }
  [[nodiscard]] std::uint32_t moved(std::uint32_t place, std::uint32_t steps) const {
    return place - coordinate(place) * stride + (coordinate(place) + steps) % size * stride;
  }
};

struct Grid {
  Tier routers;
  std::vector<Dimension> dimensions;

  void operator()(VertexId at, NodeId destination, std::vector<VertexId>& next) const {
    if (at < routers.first || at == routers[destination]) {
      next.push_back(at < routers.first ? routers[at] : destination);
      return;
    }
    const std::uint32_t place = at - routers.first;
    for (const Dimension& each : dimensions) {
      const std::uint32_t here = each.coordinate(place);
      const std::uint32_t there = each.coordinate(destination);
      const std::uint32_t ahead = (there + each.size - here) % each.size;
      if (each.wraps ? ahead > 0 && 2 * ahead <= each.size : there > here) {
        next.push_back(routers[each.moved(place, 1)]);
      }
      if (each.wraps ? 2 * ahead >= each.size : there < here) {
        next.push_back(routers[each.moved(place, each.size - 1)]);
      }
    }
  }
};

Topology wire(Fabric fabric, const Values& values, const std::vector<std::uint32_t>& sizes, bool wraps) {
  Grid grid{fabric.add_switches("router", static_cast<std::uint32_t>(places_in(sizes))), {}};
  attach_nodes(fabric, values, grid.routers, 1);

  std::uint32_t stride = 1;
  for (const std::uint32_t size : sizes) {
    // Two routers are neighbours both ways round, and get one cable.
    const Dimension dimension{size, stride, wraps && size > 2};
    for (std::uint32_t place = 0; place < grid.routers.count; ++place) {
      if (dimension.wraps || dimension.coordinate(place) + 1 < size) {
        fabric.add_cables(grid.routers[place], grid.routers[dimension.moved(place, 1)], switch_cable);
      }
    }
    grid.dimensions.push_back(dimension);
    stride *= size;
  }
  return {std::move(fabric), grid, sizes};
}

Blueprint design_grid(const Values& values, const std::vector<std::uint32_t>& sizes, bool wraps) {
  const double routers = places_in(sizes);
  return {routers, routers, routers * static_cast<double>(sizes.size()),
          [=, &values](Fabric fabric) { return wire(std::move(fabric), values, sizes, wraps); }};
}

}  // namespace

Blueprint design_torus(const Values& values) {
  return design_grid(values, values.get<Dimensions>("fabric.dims").sizes, true);
}

Blueprint design_mesh(const Values& values) {
  return design_grid(values, values.get<Dimensions>("fabric.dims").sizes, false);
}

Blueprint design_hypercube(const Values& values) {
  constexpr std::uint32_t most = 21;
  const std::uint32_t dimensions = values.count("fabric.dimensions");
  if (dimensions > most) {
    values.reject("fabric.dimensions", "must be at most 21: a hypercube has 2^dimensions nodes");
  }
  return design_grid(values, std::vector<std::uint32_t>(dimensions, 2), false);
}

}  // namespace linkjam
