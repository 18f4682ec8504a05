#include "engine/flow/stream.hpp"

#include <algorithm>
#include <map>

#include "machine/fabric_network.hpp"

namespace linkjam {
namespace {

// The junction at which the cables start or end: a new one beyond `links`, unless there are none.
std::uint32_t junction_beyond(std::uint32_t end, const Path& links, Braid& braid) {
  return links.empty() ? end : braid.add_junction();
}

Braid with_inside_of_nodes(const Braid& cables, const Machine& machine, HostId from, HostId to) {
  const FabricNetwork& wiring = *machine.wiring;
  Path before;
  Path after;
  wiring.inside().to_adapter(from, before);
  wiring.inside().from_adapter(to, after);
  Braid braid{.junctions = cables.junctions};
  const std::uint32_t start = junction_beyond(Braid::sender, before, braid);
  const std::uint32_t end = junction_beyond(Braid::receiver, after, braid);
  braid.arcs.reserve(before.size() + cables.arcs.size() + after.size());
  braid.add_strand(before, {0, Braid::sender, start});
  Path links;
  for (Arc arc : cables.arcs) {
    links.clear();
    if (arc.from == Braid::sender) {
      wiring.inside().adapter_out(machine.node.node_of(from), wiring.adapter_at(arc.link), links);
      arc.from = start;
    }
    links.push_back(arc.link);
    if (arc.to == Braid::receiver) {
      wiring.inside().adapter_in(machine.node.node_of(to), wiring.adapter_at(reverse_of(arc.link)), links);
      arc.to = end;
    }
    braid.add_strand(links, arc);
  }
  braid.add_strand(after, {0, end, Braid::receiver});
  return braid;
}

// What reaches a junction from one buffer, or from the sender.
struct Feed {
  LinkId from = from_sender;
  double share = 1;
  std::uint32_t channel = 0;
  Channels::Order order = 0;
};

void add_feed(std::vector<Feed>& feeds, const Feed& feed) {
  const auto same = std::find_if(feeds.rbegin(), feeds.rend(), [&](const Feed& each) {
    return each.from == feed.from && each.channel == feed.channel;
  });
  if (same == feeds.rend()) {
    feeds.push_back(feed);
  } else {
    same->share += feed.share;
  }
}

// What the feed becomes beyond the arc.
Feed beyond(const Arc& arc, Feed feed, const Pipes& pipes) {
  feed.share *= arc.split;
  if (!pipes.has_buffer(arc.link)) {
    return feed;
  }
  const Channels::Order order = pipes.channels->order_of(arc.link);
  return {arc.link, feed.share,
          feed.from == from_sender ? 0 : pipes.channels->after(feed.channel, feed.order, order), order};
}

}  // namespace

bool splits_messages(const Machine& machine) {
  return machine.wiring != nullptr && machine.wiring->policy().splits_messages();
}

Braid braid_of(const Machine& machine, HostId from, HostId to, std::span<const LinkId> route) {
  const NodeModel& node = machine.node;
  if (!splits_messages(machine) || node.node_of(from) == node.node_of(to) ||
      machine.wiring->fabric().shared_medium()) {
    Braid braid;
    braid.arcs.reserve(route.size());
    braid.add_strand(route, {0, Braid::sender, Braid::receiver});
    return braid;
  }
  const Router& router = machine.wiring->router();
  const bool detours = router.policy().method == Policy::Method::ugal;
  return with_inside_of_nodes(braid_between(router.ways(), {node.node_of(from), node.adapter_of(from)},
                                            {node.node_of(to), node.adapter_of(to)},
                                            detours ? std::optional(router.seed()) : std::nullopt),
                              machine, from, to);
}

double time_alone(const Machine& machine, const Timing& timing, HostId from, HostId to,
                  std::span<const LinkId> route, Bytes bytes) {
  if (!splits_messages(machine) || route.empty()) {
    return timing.flow_time_alone(route, bytes);
  }
  double pace = machine.node.window > 0 ? timing.latency(route) / machine.node.window : 0;
  std::map<LinkId, double> paces;
  for_each_share(braid_of(machine, from, to, route), [&](const Arc& arc, double share) {
    pace = std::max(pace, paces[arc.link] += share / timing.bandwidth(arc.link));
  });
  return pace * static_cast<double>(bytes + envelope_bytes);
}

void list_passes(Stream& stream, const Pipes& pipes) {
  constexpr double negligible = 1e-12;
  thread_local std::vector<std::vector<Feed>> feeds;  // by junction
  feeds.resize(std::max<std::size_t>(feeds.size(), stream.braid.junctions));
  for (std::uint32_t junction = 0; junction < stream.braid.junctions; ++junction) {
    feeds[junction].clear();
  }
  feeds[Braid::sender].emplace_back();
  stream.sender = unconnected;
  stream.passes.clear();
  stream.passes.reserve(stream.braid.arcs.size());
  for (const Arc& arc : stream.braid.arcs) {
    for (const Feed& feed : feeds[arc.from]) {
      if (feed.share * arc.split > negligible) {
        const Feed next = beyond(arc, feed, pipes);
        stream.passes.push_back(
            {feed.from, arc.link, next.share, feed.channel, next.from == arc.link ? next.channel : 0});
        add_feed(feeds[arc.to], next);
      }
    }
  }
}

}  // namespace linkjam
