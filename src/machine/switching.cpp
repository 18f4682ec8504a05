#include "machine/switching.hpp"

#include <array>

#include "core/text.hpp"

namespace linkjam {
namespace {

template <typename Value>
struct Choice {
  std::string_view name;
  Value value;
};

constexpr std::array sharing_rules = {Choice<Sharing>{"latency-weighted", Sharing::latency_weighted},
                                      Choice<Sharing>{"equal", Sharing::equal},
                                      Choice<Sharing>{"back-pressure", Sharing::back_pressure}};
constexpr std::array queueings = {Choice<Queueing>{"per-output", Queueing::per_output},
                                  Choice<Queueing>{"fifo", Queueing::fifo}};

auto chosen(const Values& values, std::string_view key, std::string_view what, const auto& choices) {
  return blaming(values.where(key), "", [&] { return find_named(choices, what, values.text(key)).value; });
}

void refuse_what_needs_ports(const Switching& switching, const Values& values) {
  const auto refuse_if = [&](bool is_set, std::string_view key) {
    if (is_set) {
      values.reject(key,
                    "needs the ports of the switches, and an XML platform lists only links and routes; "
                    "describe the network in a machine file");
    }
  };
  refuse_if(switching.sharing == Sharing::back_pressure, "fabric.sharing");
  refuse_if(switching.queueing == Queueing::fifo, "fabric.queueing");
  refuse_if(values.has("fabric.packet-size"), "fabric.packet-size");
  refuse_if(values.has("fabric.buffer"), "fabric.buffer");
}

Bytes size_if_given(const Values& values, std::string_view key) {
  const auto size = static_cast<Bytes>(values.real_or(key, 0));
  if (values.has(key) && size == 0) {
    values.reject(key, "must be at least 1 B");
  }
  return size;
}

}  // namespace

const ParameterList& switching_parameters() {
  static const ParameterList parameters = {
      {"fabric.sharing", Kind::text, "latency-weighted",
       "how messages share a link: latency-weighted, equal, or back-pressure for a lossless fabric"},
      {"fabric.queueing", Kind::text, "per-output",
       "the queues at a switch's input: per-output, or fifo for head-of-line blocking"},
      {"fabric.packet-size", Kind::bytes, "", "a packet's payload, under the packet engine"},
      {"fabric.buffer", Kind::bytes, "", "the room at one input port, under the packet engine"},
  };
  return parameters;
}

Switching read_switching(const Values& values, bool has_switches) {
  const Switching switching{chosen(values, "fabric.sharing", "sharing rule", sharing_rules),
                            chosen(values, "fabric.queueing", "queueing", queueings),
                            size_if_given(values, "fabric.packet-size"),
                            size_if_given(values, "fabric.buffer")};
  if (!has_switches) {
    refuse_what_needs_ports(switching, values);
  }
  return switching;
}

}  // namespace linkjam
