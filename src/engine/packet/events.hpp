#pragma once

#include <algorithm>
#include <array>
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
  std::uint64_t order;  // events of one instant happen in the order in which they were foreseen
  void* subject;
  Kind kind;
  std::uint32_t next = 0;  // in its bucket

  template <typename Subject>
  [[nodiscard]] Subject& about() const {
    return *static_cast<Subject*>(subject);
  }

  // Later is less.
  bool operator<(const Event& other) const {
    return time != other.time ? time > other.time : order > other.order;
  }
};

// Events in order of time. Nearly all lie within a packet's time and a credit's round trip from now. Those go
// into a wheel of short buckets, each sorted only when its turn comes. The others go into a heap.
class Events {
 public:
  // The wheel spans `horizon` seconds. That decides the speed, and never the order.
  explicit Events(double horizon) : buckets_a_second_(buckets / horizon) {}

  [[nodiscard]] double now() const { return now_; }

  void schedule(double time, Event::Kind kind, void* subject) {
    const std::uint64_t bucket = bucket_of(time);
    if (bucket <= opened_ || bucket >= opened_ + buckets) {
      others_.push({time, count_++, subject, kind});
      return;
    }
    if (spare_ == 0) {
      spare_ = static_cast<std::uint32_t>(listed_.size());
      listed_.emplace_back();
    }
    const std::size_t slot = bucket % buckets;
    const std::uint32_t place = spare_;
    spare_ = listed_[place].next;
    listed_[place] = {time, count_++, subject, kind, firsts_[slot]};
    firsts_[slot] = place;
    is_used_[slot / 64] |= 1ULL << (slot % 64);
    ++in_wheel_;
  }

  [[nodiscard]] bool empty() const { return in_wheel_ == 0 && open_.empty() && others_.empty(); }

  // Gives the next event and moves the clock to it, if it lies before `limit`.
  bool next_before(double limit, Event& event) {
    if (open_.empty()) {
      open_next_bucket();
    }
    const bool is_other = !others_.empty() && (open_.empty() || open_.back() < others_.top());
    if (!is_other && open_.empty()) {
      return false;
    }
    event = is_other ? others_.top() : open_.back();
    if (event.time >= limit) {
      return false;
    }
    is_other ? others_.pop() : open_.pop_back();
    now_ = event.time;
    return true;
  }

  // No event may lie before `time`.
  void skip_to(double time) { now_ = std::max(now_, time); }

 private:
  static constexpr std::size_t buckets = 2048;

  [[nodiscard]] std::uint64_t bucket_of(double time) const {
    return static_cast<std::int64_t>(std::min(time * buckets_a_second_, 1e18));
  }
  void open_next_bucket();

  double buckets_a_second_;
  double now_ = 0;
  std::uint64_t count_ = 0;
  std::uint64_t opened_ = 0;            // the wheel holds the buckets after this one
  std::vector<Event> open_;             // what is left of it, the earliest last
  std::vector<Event> listed_{Event{}};  // lists, linked by index; 0 ends one
  std::uint32_t spare_ = 0;
  std::size_t in_wheel_ = 0;
  std::array<std::uint32_t, buckets> firsts_{};
  std::array<std::uint64_t, buckets / 64> is_used_{};
  std::priority_queue<Event> others_;
};

}  // namespace linkjam::packet
