#pragma once

#include "routing/router.hpp"

namespace linkjam {

// Which virtual channel a packet takes on each link (Dally and Seitz 1987).
//
// The links are put in an order. A packet starts on channel 0, and moves up one whenever its next link is no
// later in that order than its last. So it only ever waits for a higher (channel, link), and no cycle of
// waits can form, on any routes. The order suits the topology, so that the usual routes need the usual few
// channels: one on a tree or a mesh, two on a torus or a dragonfly.
class Channels {
 public:
  using Order = std::uint64_t;

  // With `most` channels, packets stay on the last one, and may deadlock there. Zero: as many as they need.
  Channels(const Router& router, std::uint32_t most);

  [[nodiscard]] Order order_of(LinkId link) const;

  // The channel on the link `next`, after `channel` on the link `last`.
  [[nodiscard]] std::uint32_t after(std::uint32_t channel, Order last, Order next) const {
    if (next == into_node || (starts_each_dimension_afresh_ && next >> 32U > last >> 32U)) {
      return 0;
    }
    return next <= last && channel + 1 != most_ ? channel + 1 : channel;
  }

 private:
  static constexpr Order into_node = ~Order{0};

  [[nodiscard]] Order order_in_grid(VertexId from, VertexId to) const;

  const Topology& topology_;
  std::uint32_t most_;
  bool starts_each_dimension_afresh_;  // safe only where no route goes back to a lower one
  std::vector<std::uint32_t> heights_;
};

}  // namespace linkjam
