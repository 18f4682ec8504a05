#include "engine/flow/engine.hpp"

#include <algorithm>
#include <limits>
#include <queue>

#include "engine/rank_clocks.hpp"
#include "engine/time_scale.hpp"

namespace linkjam {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct Event {
  double time;
  std::uint32_t message;
  bool is_delayed;  // false when the message leaves; true when its delay is over and its bytes start to flow

  bool operator<(const Event& other) const {
    return std::tie(time, message) > std::tie(other.time, other.message);
  }
};

struct Transfer : Flow {
  double since = 0;  // when the rate was last set
  double bytes_left = 0;
  double end = infinity;
  double lowest_rate = infinity;
};

// Events within one tolerance form a batch. Each keeps its own time, so a lone message is timed exactly;
// only the sharing is solved once for the batch, as of the mean time of its events.
struct Batch {
  double horizon = 0;
  double time_sum = 0;
  double events = 0;
  double lowest_level = infinity;  // flows below it keep their rates

  void add(double time, double level) {
    time_sum += time;
    ++events;
    lowest_level = std::min(lowest_level, level);
  }
};

double tolerance_for(const TimeScale& scale, bool exact) {
  // With many rounds, each one's error shifts the next.
  const double share_of_round = scale.rounds <= 2 ? 0.02 : 0.005;
  return scale.shortest_round * (exact ? 1e-9 : share_of_round);
}

class Engine {
 public:
  Engine(const Machine& machine, const Placement& placement, const Phase& phase, const FlowOptions& options)
      : machine_(machine),
        placement_(placement),
        phase_(phase),
        options_(options),
        routes_(*machine.network, placement, phase),
        tolerance_(tolerance_for(time_scale(machine, placement, phase, routes_), options.exact)),
        timing_(machine, phase),
        shares_(routes_, timing_, machine.network->link_count(), machine.node.window),
        clocks_(machine, placement, phase, timing_,
                [this](std::uint32_t message, double time) { launch(message, time); }) {}

  double run() {
    constexpr std::size_t poll_interval = 64;
    for (std::size_t round = 0; !transfers_.empty() || !events_.empty(); ++round) {
      if (options_.poll &&
          (round % poll_interval == 0 || transfers_.size() > poll_interval * poll_interval)) {
        options_.poll();
      }
      Batch batch{std::min(first_end_, events_.empty() ? infinity : events_.top().time) + tolerance_};
      if (first_end_ <= batch.horizon) {
        end_transfers(batch);
      }
      start_transfers(batch);
      if (batch.events > 0) {
        share_again(batch);
      }
    }
    return clocks_.end();
  }

 private:
  double after_delay(std::uint32_t id, double time) {
    const Message& message = phase_.messages[id];
    return time + timing_.delay(placement_[message.source], placement_[message.destination], message.bytes,
                                timing_.latency(routes_[id]), time);
  }

  // Turns at a node are given in order of time, so only then does leaving need an event of its own.
  void launch(std::uint32_t message, double time) {
    const bool takes_turns = machine_.node.message_rate > 0;
    events_.push({takes_turns ? time : after_delay(message, time), message, !takes_turns});
  }

  void end_transfers(Batch& batch) {
    std::erase_if(transfers_, [&](const Transfer& transfer) {
      if (transfer.end > batch.horizon) {
        return false;
      }
      shares_.release(transfer);
      batch.add(transfer.end, transfer.level());
      if (options_.records != nullptr) {
        (*options_.records)[transfer.message].end = transfer.end;
      }
      clocks_.arrive(transfer.message, transfer.end);
      return true;
    });
  }

  void start_transfers(Batch& batch) {
    while (!events_.empty() && events_.top().time <= batch.horizon) {
      const auto [time, message, is_delayed] = events_.top();
      events_.pop();
      const Bytes bytes = phase_.messages[message].bytes;
      if (!is_delayed) {
        events_.push({after_delay(message, time), message, true});
      } else if (!machine_.has_contention || routes_[message].empty()) {
        pass_alone(message, time, time + timing_.flow_time_alone(routes_[message], bytes));
      } else {
        transfers_.push_back({{message, by_window, timing_.latency(routes_[message])},
                              time,
                              static_cast<double>(bytes + envelope_bytes)});
        batch.add(time, 0);
        if (options_.records != nullptr) {
          (*options_.records)[message].start = time;
        }
      }
    }
  }

  void pass_alone(std::uint32_t message, double start, double end) {
    if (options_.records != nullptr) {
      (*options_.records)[message] = {start, end, timing_.narrowest(routes_[message]).value_or(by_window)};
    }
    clocks_.arrive(message, end);
  }

  void share_again(const Batch& batch) {
    const double now = batch.time_sum / batch.events;
    constexpr double rounding = 1 - 1e-6;
    changed_.clear();
    first_end_ = infinity;
    for (Transfer& transfer : transfers_) {
      if (transfer.level() < batch.lowest_level * rounding) {
        first_end_ = std::min(first_end_, transfer.end);
        continue;
      }
      if (transfer.rate > 0) {
        const double elapsed = std::max(now - transfer.since, 0.0);
        transfer.bytes_left -= transfer.rate * elapsed;
        transfer.since += elapsed;
        shares_.release(transfer);
      }
      changed_.push_back(&transfer);
    }
    shares_.share(changed_);
    for (Flow* flow : changed_) {
      auto& transfer = static_cast<Transfer&>(*flow);
      transfer.end = transfer.since + std::max(transfer.bytes_left, 0.0) / transfer.rate;
      first_end_ = std::min(first_end_, transfer.end);
      if (options_.records != nullptr && transfer.rate < transfer.lowest_rate) {
        transfer.lowest_rate = transfer.rate;
        (*options_.records)[transfer.message].limit = transfer.limit;
      }
    }
  }

  const Machine& machine_;
  const Placement& placement_;
  const Phase& phase_;
  const FlowOptions& options_;
  Routes routes_;
  double tolerance_;
  Timing timing_;
  FairShare shares_;
  std::priority_queue<Event> events_;
  std::vector<Transfer> transfers_;
  std::vector<Flow*> changed_;
  double first_end_ = infinity;
  RankClocks clocks_;  // last: its constructor already launches messages
};

}  // namespace

double simulate_flows(const Machine& machine, const Placement& placement, const Phase& phase,
                      const FlowOptions& options) {
  if (options.records != nullptr) {
    options.records->assign(phase.messages.size(), {});
  }
  return Engine(machine, placement, phase, options).run();
}

}  // namespace linkjam
