#include "engine/transport.hpp"

#include <queue>

#include "engine/flow/stream.hpp"
#include "engine/rank_clocks.hpp"

namespace linkjam {
namespace {

struct Departure {
  double time;
  std::uint32_t message;
  bool is_delayed;  // false when the message leaves; true when its delay is over and its bytes start to flow

  bool operator<(const Departure& other) const {
    return std::tie(time, message) > std::tie(other.time, other.message);
  }
};

class Driver {
 public:
  Driver(RoutedPhase& routed, Transport& transport)
      : routed_(routed),
        transport_(transport),
        records_(routed.options.records),
        clocks_(routed.machine, routed.placement, routed.phase, routed.timing,
                [this](std::uint32_t message, double time) { launch(message, time); }) {}

  double run() {
    const Transport::Arrive report = std::bind_front(&Driver::arrive, this);
    for (double now = 0; (now = transport_.advance(next_departure(), report)) != no_event;) {
      while (next_departure() <= now) {
        const Departure departure = departures_.top();
        departures_.pop();
        depart(departure);
      }
    }
    return clocks_.end();
  }

 private:
  [[nodiscard]] double next_departure() const {
    return departures_.empty() ? no_event : departures_.top().time;
  }

  double after_delay(std::uint32_t id, double time) {
    const Message& message = routed_.phase.messages[id];
    return time + routed_.timing.delay(routed_.placement[message.source],
                                       routed_.placement[message.destination], message.bytes,
                                       routed_.timing.latency(routed_.routes[id]), time);
  }

  // Turns at a node are given in order of time, so only then does leaving need an event of its own.
  void launch(std::uint32_t message, double time) {
    const bool takes_turns = routed_.machine.node.message_rate > 0;
    departures_.push({takes_turns ? time : after_delay(message, time), message, !takes_turns});
  }

  void depart(const Departure& departure) {
    const auto [time, message, is_delayed] = departure;
    if (!is_delayed) {
      departures_.push({after_delay(message, time), message, true});
      return;
    }
    if (records_ != nullptr) {
      (*records_)[message].start = time;
    }
    if (const auto path = routed_.routes[message]; routed_.machine.has_contention && !path.empty()) {
      transport_.send(message, time);
    } else {
      const Message& sent = routed_.phase.messages[message];
      arrive(message,
             time + time_alone(routed_.machine, routed_.timing, routed_.placement[sent.source],
                               routed_.placement[sent.destination], path, sent.bytes),
             routed_.timing.narrowest(path).value_or(by_window));
    }
  }

  void arrive(std::uint32_t message, double time, LinkId limit) {
    if (records_ != nullptr) {
      (*records_)[message] = {(*records_)[message].start, time, limit};
    }
    clocks_.arrive(message, time);
  }

  RoutedPhase& routed_;
  Transport& transport_;
  std::vector<FlowRecord>* records_;
  std::priority_queue<Departure> departures_;
  RankClocks clocks_;  // last: its constructor already launches messages
};

}  // namespace

double run_phase(RoutedPhase& routed, Transport& transport) {
  if (routed.options.records != nullptr) {
    routed.options.records->assign(routed.phase.messages.size(), {});
  }
  return Driver(routed, transport).run();
}

}  // namespace linkjam
