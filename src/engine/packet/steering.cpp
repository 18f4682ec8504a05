#include "engine/packet/steering.hpp"

#include <algorithm>

#include "machine/fabric_network.hpp"

namespace linkjam::packet {
namespace {

// How long a packet would wait for the output if credits did not run out.
double wait_at(const Output& output, double now) {
  return static_cast<double>(output.queued) * output.pace + std::max(output.free_at - now, 0.0);
}

}  // namespace

Steering::Steering(const Machine& machine, Outputs& outputs)
    : fabric_(machine.wiring->fabric()),
      outputs_(outputs),
      method_(machine.wiring->policy().method),
      adapters_(machine.node.adapters),
      packet_size_(static_cast<double>(machine.switching.packet_size)),
      random_({machine.wiring->router().seed()}) {
  if (machine.wiring->policy().splits_messages() && !fabric_.shared_medium()) {
    ways_ = &machine.wiring->router().ways();
    constexpr std::uint64_t most_remembered = 131071;  // a prime
    recent_.resize(
        std::min(std::uint64_t{fabric_.switches()} * fabric_.vertices() * adapters_, most_remembered));
  }
}

void Steering::first_cables(const Transfer& transfer, Path& cables) const {
  if (ways_ == nullptr) {
    cables.push_back(transfer.cables.front());
  } else {
    ways_->to_node(transfer.from.node, transfer.from, transfer.to, cables);
  }
}

// The goal is a node with its adapter, or a switch.
Steering::Choices& Steering::choices(VertexId at, Port goal) {
  const std::uint64_t key =
      (std::uint64_t{at - fabric_.nodes()} * fabric_.vertices() + goal.node) * adapters_ + goal.adapter;
  Choices& found = recent_[key % recent_.size()];
  if (found.key != key) {
    links_.clear();
    fabric_.is_node(goal.node) ? ways_->to_node(at, {}, goal, links_)
                               : ways_->to_switch(at, goal.node, links_);
    found.key = key;
    found.hops = method_ == Policy::Method::ugal ? ways_->hops(at, goal.node) : 0;
    found.turn = static_cast<std::uint32_t>(random_.below(links_.size()));
    found.outputs.clear();
    std::ranges::transform(links_, std::back_inserter(found.outputs),
                           [&](LinkId link) { return &outputs_[link]; });
  }
  return found;
}

// Spraying takes the ways in turn. The others take the one with the least queue, and equal ones in turn.
Steering::Way Steering::best_way(VertexId at, Port goal, double now) {
  Choices& ways = choices(at, goal);
  const auto count = static_cast<std::uint32_t>(ways.outputs.size());
  const auto after = [count](std::uint32_t index) { return index + 1 == count ? 0 : index + 1; };
  std::uint32_t best = ways.turn;
  double least = wait_at(*ways.outputs[best], now);
  if (method_ != Policy::Method::spray) {
    for (std::uint32_t index = after(best); index != ways.turn && least > 0; index = after(index)) {
      if (const double wait = wait_at(*ways.outputs[index], now); wait < least) {
        least = wait;
        best = index;
      }
    }
  }
  ways.turn = after(best);
  return {ways.outputs[best], ways.hops, least};
}

// Singh 2005: go by way of a random switch if queue x hops is less there. Each switch asks again until the
// packet has made its one detour, because the first may not see the full link.
Output& Steering::shortest_or_detour(Packet& packet, VertexId at, const Way& shortest, double now) {
  constexpr double patience = 2;  // in packets: so short a queue is no sign of congestion
  const double excess = shortest.wait - patience * packet_size_ * shortest.output->pace;
  if (excess <= 0) {
    return *shortest.output;
  }
  const std::span<const VertexId> switches = ways_->waypoints(at);
  const VertexId waypoint = switches[random_.below(switches.size())];
  if (waypoint == at) {
    return *shortest.output;
  }
  const Way detour = best_way(at, {waypoint}, now);
  const std::uint32_t hops = detour.hops + choices(waypoint, packet.transfer->to).hops;
  if (detour.wait * hops >= excess * shortest.hops) {
    return *shortest.output;
  }
  packet.waypoint = waypoint;
  packet.has_detoured = true;
  return *detour.output;
}

Output& Steering::choose(Packet& packet, double now) {
  const VertexId at = packet.input->far_end;
  const Port to = packet.transfer->to;
  if (packet.waypoint != no_waypoint) {
    if (packet.waypoint != at && choices(at, to).hops > 1) {
      return *best_way(at, {packet.waypoint}, now).output;
    }
    packet.waypoint = no_waypoint;
  }
  const Way shortest = best_way(at, to, now);
  const bool may_detour = method_ == Policy::Method::ugal && !packet.has_detoured && shortest.hops > 1;
  return may_detour ? shortest_or_detour(packet, at, shortest, now) : *shortest.output;
}

}  // namespace linkjam::packet
