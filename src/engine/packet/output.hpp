#pragma once

#include <list>
#include <memory>

#include "engine/packet/packet.hpp"
#include "engine/transport.hpp"
#include "routing/channels.hpp"

namespace linkjam::packet {

// The packets of one input buffer that wait for one output.
struct Lane {
  Output* input = nullptr;  // null for a node's own packets
  Output* output = nullptr;
  std::uint32_t channel = 0;  // that they will take on `output`
  PacketQueue packets;
};

using Lanes = std::list<Lane>;

// One virtual channel of a link: the buffer at the far end, and the sender's credits for it.
struct Channel {
  struct Credit {
    double time;
    std::uint32_t bytes;
  };

  std::int64_t room = 0;
  std::vector<Credit> returning;  // counted only when `room` runs out, which spares each an event
  std::vector<Lanes::iterator> lanes;

  // For FIFO queueing.
  PacketQueue behind_head;
  bool has_head = false;
  double head_gone_at = 0;

  // Adds the credits that are back. Returns when the next one will be.
  double collect(double now);
};

// A link of the fabric, with the port that sends on it.
struct Output {
  LinkId link = 0;
  VertexId far_end = 0;
  bool ends_at_node = false;
  bool is_stalled = false;  // free, with packets waiting, and without a credit for any
  double pace = 0;          // seconds a byte
  double latency = 0;
  double free_at = 0;
  double wake_at = no_event;
  std::int64_t queued = 0;  // the bytes that wait for it
  std::int64_t buffer = 0;  // of each channel
  Channels::Order order = 0;
  Lanes lanes;  // the one that was served longest ago comes first
  std::vector<Channel> channels;

  Channel& channel(std::uint32_t index) {
    if (index >= channels.size()) {
      channels.resize(index + 1, Channel{.room = buffer});
    }
    return channels[index];
  }
};

// The fabric's links, each made when a packet first needs it.
class Outputs {
 public:
  explicit Outputs(const RoutedPhase& routed);

  Output& operator[](LinkId link) { return made_[link] ? *made_[link] : make(link); }

  [[nodiscard]] const Channels& channels() const { return channels_; }
  // Some of them are null.
  [[nodiscard]] const std::vector<std::unique_ptr<Output>>& all() const { return made_; }

 private:
  Output& make(LinkId link);

  const RoutedPhase& routed_;
  Channels channels_;
  std::vector<std::unique_ptr<Output>> made_;
};

}  // namespace linkjam::packet
