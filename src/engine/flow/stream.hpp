#pragma once

#include "engine/transport.hpp"
#include "routing/braid.hpp"
#include "routing/channels.hpp"

namespace linkjam {

// In place of a link: the bytes come straight from the message's sender.
inline constexpr LinkId from_sender = ~0U;

inline constexpr std::uint32_t unconnected = ~0U;

// A part of a message that leaves the buffer at the end of one link, and crosses another link.
struct Pass {
  LinkId from = from_sender;
  LinkId to = 0;
  double share = 1;  // of the message's bytes
  std::uint32_t from_channel = 0;
  std::uint32_t to_channel = 0;
};

// The links, as the solver sees them.
struct Pipes {
  std::vector<double> capacities;    // by LinkId
  LinkId cables = 0;                 // these come first. The other links are shared fairly among messages
  bool are_lossless = false;         // a cable ends in a buffer, which stops it when full
  bool are_fifo = false;             // only the first packet in such a buffer can move
  std::optional<Channels> channels;  // each virtual channel of a cable has a buffer of its own

  [[nodiscard]] bool has_buffer(LinkId link) const { return are_lossless && link < cables; }
};

// A message whose bytes are flowing.
struct Stream {
  std::vector<Pass> passes;
  double weight = 1;                   // in the fair sharing of a link
  double ceiling = no_event;           // on its rate, whatever else flows
  double rate = 0;                     // zero until it has been solved for
  std::uint32_t sender = unconnected;  // its number in the solver, while its passes stay the same
  Braid braid;
};

bool splits_messages(const Machine& machine);

// All the links between two ranks, those inside their nodes too. `route` is the network's, which is all that
// there is unless the policy splits messages.
Braid braid_of(const Machine& machine, HostId from, HostId to, std::span<const LinkId> route);

// As Timing::flow_time_alone, but for a message that may be split, evenly.
double time_alone(const Machine& machine, const Timing& timing, HostId from, HostId to,
                  std::span<const LinkId> route, Bytes bytes);

// Fills the stream's passes from its braid, leaving out what carries nothing.
void list_passes(Stream& stream, const Pipes& pipes);

// Calls visit(arc, its share of the message's bytes) for each arc, in order.
template <typename Visit>
void for_each_share(const Braid& braid, const Visit& visit) {
  thread_local std::vector<double> reaching;
  reaching.assign(braid.junctions, 0);
  reaching[Braid::sender] = 1;
  for (const Arc& arc : braid.arcs) {
    const double share = reaching[arc.from] * arc.split;
    reaching[arc.to] += share;
    visit(arc, share);
  }
}

}  // namespace linkjam
