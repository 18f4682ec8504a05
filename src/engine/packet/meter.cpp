#include "engine/packet/meter.hpp"

namespace linkjam::packet {

Meter::Meter(const RoutedPhase& routed) : routed_(routed) {
  if (routed.options.records != nullptr) {
    use_.resize(routed.machine.network->link_count());
    at_start_.resize(routed.routes.all_links().size());
  }
}

std::size_t Meter::place_of(std::uint32_t message) const {
  return routed_.routes[message].data() - routed_.routes.all_links().data();
}

void Meter::start(std::uint32_t message) {
  if (use_.empty()) {
    return;
  }
  std::size_t place = place_of(message);
  for (const LinkId link : routed_.routes[message]) {
    at_start_[place++] = use_[link].bytes;
  }
}

LinkId Meter::limit_of(std::uint32_t message) const {
  if (use_.empty()) {
    return by_window;
  }
  const auto path = routed_.routes[message];
  const double window = routed_.machine.node.window;
  const auto size = static_cast<double>(routed_.phase.messages[message].bytes + envelope_bytes);
  double longest = window > 0 ? size * routed_.timing.latency(path) / window : 0;
  LinkId limit = by_window;
  std::size_t place = place_of(message);
  for (const LinkId link : path) {
    const double busy =
        static_cast<double>(use_[link].bytes - at_start_[place++]) / routed_.timing.bandwidth(link);
    constexpr double clearly = 1.01;  // of links that are as full, the first is named
    if (busy > longest * clearly) {
      longest = busy;
      limit = link;
    }
  }
  return limit;
}

}  // namespace linkjam::packet
