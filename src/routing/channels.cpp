#include "routing/channels.hpp"

namespace linkjam {

Channels::Channels(const Router& router, std::uint32_t most)
    : topology_(router.topology()),
      most_(most),
      starts_each_dimension_afresh_(router.policy().needs == Policy::Needs::grid &&
                                    router.fabric().failed_cables() == 0),
      heights_(heights_in(router.fabric())) {}

// By dimension, and then along each direction. The cable that closes a ring is its dateline.
Channels::Order Channels::order_in_grid(VertexId from, VertexId to) const {
  std::uint32_t here = from - topology_.fabric.nodes();
  std::uint32_t there = to - topology_.fabric.nodes();
  Order dimension = 0;
  for (const std::uint32_t size : topology_.grid) {
    ++dimension;
    if (here % size != there % size) {
      const bool is_forward = (here + 1) % size == there % size;
      return dimension << 32U | (is_forward ? here % size : size - 1 - here % size);
    }
    here /= size;
    there /= size;
  }
  return 1;
}

Channels::Order Channels::order_of(LinkId link) const {
  const Fabric& fabric = topology_.fabric;
  const VertexId from = fabric.links()[link].from;
  const VertexId to = fabric.links()[link].to;
  if (fabric.touches_node(link)) {
    return fabric.is_node(to) ? into_node : 0;
  }
  if (!topology_.grid.empty()) {
    return order_in_grid(from, to);
  }
  if (topology_.groups.count > 0) {
    return topology_.group_of(from) == topology_.group_of(to) ? 1 : 2;
  }
  // All links up, from the bottom; then all links down, from the top (Schroeder et al. 1991).
  const auto level = [&](VertexId vertex) { return Order{heights_[vertex]} << 32U | vertex; };
  return level(to) > level(from) ? level(from) : ~level(from);
}

}  // namespace linkjam
