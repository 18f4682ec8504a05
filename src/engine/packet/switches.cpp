#include "engine/packet/switches.hpp"

#include <algorithm>

namespace linkjam::packet {
namespace {

auto lane_to(Channel& buffer, const Output& output) {
  return std::ranges::find(buffer.lanes, &output, [](Lanes::iterator lane) { return lane->output; });
}

// The turn is the input port's, so its other channels have had theirs too, unless they could not have used
// it.
void end_turn_of_other_channels(const Lane& served, std::uint32_t packet_size) {
  Output& output = *served.output;
  for (Channel& buffer : served.input->channels) {
    const auto lane = lane_to(buffer, output);
    if (lane != buffer.lanes.end() && &**lane != &served &&
        ((*lane)->channel == served.channel || output.channel((*lane)->channel).room >= packet_size)) {
      output.lanes.splice(output.lanes.end(), output.lanes, *lane);
    }
  }
}

}  // namespace

Switches::Switches(const RoutedPhase& routed, Events& events, Meter& meter)
    : events_(events),
      meter_(meter),
      outputs_(routed),
      steering_(routed.machine, outputs_),
      packet_size_(static_cast<std::uint32_t>(routed.machine.switching.packet_size)),
      is_fifo_(routed.machine.switching.queueing == Queueing::fifo) {}

void Switches::wake(Output& output, double time) {
  if (time < output.wake_at) {
    output.wake_at = time;
    events_.schedule(time, Event::Kind::output_ready, &output);
  }
}

void Switches::return_credit(const Packet& packet, double time) {
  Output& input = *packet.input;
  const double back_at = time + 2 * input.latency;
  input.channels[packet.channel].returning.push_back({back_at, room_for(packet)});
  if (input.is_stalled) {
    wake(input, back_at);
  }
}

bool Switches::has_credit(Output& output, std::uint32_t channel) {
  Channel& buffer = output.channel(channel);
  // Room for a whole packet, whatever this one's size, or small packets could starve a large one.
  if (buffer.room < packet_size_) {
    next_credit_ = std::min(next_credit_, buffer.collect(events_.now()));
  }
  return buffer.room >= packet_size_;
}

void Switches::enqueue(Packet& packet, std::uint32_t channel) {
  Output& output = *packet.output;
  Channel* buffer = packet.input == nullptr ? nullptr : &packet.input->channels[packet.channel];
  if (buffer == nullptr && !output.lanes.empty()) {
    output.lanes.front().packets.push(packet);
    return;
  }
  if (buffer != nullptr) {
    if (const auto lane = lane_to(*buffer, output); lane != buffer->lanes.end()) {
      (*lane)->packets.push(packet);
      return;
    }
  }
  if (spare_lanes_.empty()) {
    spare_lanes_.emplace_back();
  }
  const auto lane = spare_lanes_.begin();
  output.lanes.splice(output.lanes.end(), spare_lanes_, lane);
  *lane = {packet.input, &output, channel};
  lane->packets.push(packet);
  if (buffer != nullptr) {
    buffer->lanes.push_back(lane);
  }
}

Packet& Switches::dequeue(Lanes::iterator lane) {
  Output& output = *lane->output;
  Packet& packet = lane->packets.pop();
  if (lane->input != nullptr && lane->input->channels.size() > 1) {
    end_turn_of_other_channels(*lane, packet_size_);
  }
  if (!lane->packets.empty()) {
    output.lanes.splice(output.lanes.end(), output.lanes, lane);
    return packet;
  }
  if (lane->input != nullptr) {
    std::erase(lane->input->channels[packet.channel].lanes, lane);
  }
  spare_lanes_.splice(spare_lanes_.begin(), output.lanes, lane);
  return packet;
}

// Sends the packet whose turn it is, and returns it. If none can go, it sees to it that the output tries
// again.
Packet* Switches::serve(Output& output) {
  if (output.free_at > events_.now()) {
    wake(output, output.free_at);
    return nullptr;
  }
  next_credit_ = no_event;
  for (auto lane = output.lanes.begin(); lane != output.lanes.end(); ++lane) {
    if (const std::uint32_t channel = lane->channel; has_credit(output, channel)) {
      Packet& packet = dequeue(lane);
      output.is_stalled = false;
      transmit(packet, channel);
      if (!output.lanes.empty()) {
        wake(output, output.free_at);
      }
      return &packet;
    }
    if (output.channels.size() == 1) {
      break;
    }
  }
  output.is_stalled = true;
  wake(output, next_credit_);
  return nullptr;
}

// The packet asks for its output. Returns the packet that then sets off on it, if one does.
Packet* Switches::request(Packet& packet) {
  Output& output = *packet.output;
  const std::uint32_t channel =
      packet.input == nullptr ? 0
                              : outputs_.channels().after(packet.channel, packet.input->order, output.order);
  if (output.lanes.empty() && output.free_at <= events_.now() && has_credit(output, channel)) {
    transmit(packet, channel);
    return &packet;
  }
  output.channel(channel);  // serve() must know that it is in use
  enqueue(packet, channel);
  return serve(output);
}

void Switches::transmit(Packet& packet, std::uint32_t channel) {
  Output& output = *packet.output;
  output.free_at = events_.now() + packet.bytes * output.pace;
  output.queued -= packet.bytes;
  output.channels[channel].room -= room_for(packet);
  meter_.count(output.link, packet.transfer->message, packet.bytes);
  if (packet.input == nullptr) {
    departed.push_back(packet.leg);
  } else {
    return_credit(packet, output.free_at);
    if (is_fifo_) {
      leave_fifo(packet, output.free_at);
    }
  }
  packet.input = &output;
  packet.channel = channel;
  packet.tail = std::max(packet.tail, output.free_at);
  packet.latency += output.latency;
  ++packet.hops;
}

bool Switches::becomes_head(Packet& packet) {
  Channel& fifo = packet.input->channels[packet.channel];
  if (fifo.has_head) {
    fifo.behind_head.push(packet);
    return false;
  }
  fifo.has_head = true;
  if (fifo.head_gone_at > events_.now()) {
    events_.schedule(fifo.head_gone_at, Event::Kind::input_ready, &packet);
    return false;
  }
  return true;
}

void Switches::leave_fifo(const Packet& packet, double gone_at) {
  Channel& fifo = packet.input->channels[packet.channel];
  fifo.head_gone_at = gone_at;
  fifo.has_head = !fifo.behind_head.empty();
  if (fifo.has_head) {
    events_.schedule(gone_at, Event::Kind::input_ready, &fifo.behind_head.pop());
  }
}

// Follows a packet that has just set off on a link, as far as it gets in this instant.
void Switches::forward(Packet* packet) {
  while (packet != nullptr) {
    if (packet->input->ends_at_node) {
      delivered.push_back(packet);
      return;
    }
    packet->output = &steering_.next_output(*packet, events_.now());
    packet->output->queued += packet->bytes;
    packet = !is_fifo_ || becomes_head(*packet) ? request(*packet) : nullptr;
  }
}

void Switches::inject(Packet& packet, LinkId cable) {
  packet.output = &outputs_[cable];
  packet.output->queued += packet.bytes;
  forward(request(packet));
}

void Switches::on_output_ready(Output& output) {
  if (output.wake_at != events_.now()) {
    return;  // an earlier call took this one's place
  }
  output.wake_at = no_event;
  if (!output.lanes.empty()) {
    forward(serve(output));
  }
}

void Switches::on_input_ready(Packet& packet) {
  forward(request(packet));
}

}  // namespace linkjam::packet
