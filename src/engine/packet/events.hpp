#pragma once

#include <queue>
#include <vector>

#include "engine/transport.hpp"

namespace linkjam::packet {

struct Event {
  enum class Kind : std::uint8_t {
    output_ready,    // an Output is free, or has a credit
    input_ready,     // a Packet is now the first of its FIFO
    packet_ready,    // a Packet has come through its node to the cable
    sender_ready,    // a Leg can take the next packet of its message
    receiver_ready,  // a Leg can take the next packet from its cable
    arrival,         // a Transfer's last byte is there
  };

  double time;
  void* subject;
  Kind kind;
  std::uint32_t order;  // events of one instant happen in the order in which they were foreseen

  template <typename Subject>
  [[nodiscard]] Subject& about() const {
    return *static_cast<Subject*>(subject);
  }

  bool operator<(const Event& other) const {
    return time != other.time ? time > other.time : order > other.order;
  }
};

class Events {
 public:
  [[nodiscard]] double now() const { return now_; }
  [[nodiscard]] double next_time() const { return queue_.empty() ? no_event : queue_.top().time; }

  void schedule(double time, Event::Kind kind, void* subject) {
    queue_.push({time, subject, kind, count_++});
  }

  // No event may lie before `time`.
  void skip_to(double time) { now_ = std::max(now_, time); }

  Event next() {
    const Event event = queue_.top();
    queue_.pop();
    now_ = event.time;
    return event;
  }

 private:
  std::priority_queue<Event> queue_;
  std::uint32_t count_ = 0;
  double now_ = 0;
};

}  // namespace linkjam::packet
