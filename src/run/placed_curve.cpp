#include "run/placed_curve.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"
#include "machine/place_ranks.hpp"

namespace linkjam {
namespace {

bool is_stream(const MeasuredCurve& curve) {
  return curve.benchmark == "stream" || curve.benchmark == "two-way-stream";
}

// As the OSU bandwidth tests do: a window of messages at once, and then an acknowledgement.
Plan plan_stream(const Job& job, const MeasuredCurve& curve) {
  const bool is_two_way = curve.benchmark != "stream";
  const auto build = [is_two_way, pairs = curve.pairs, window = curve.window, distance = job.distance()](
                         Bytes bytes, std::uint32_t) {
    Phase phase = phase_with_buffers_of(bytes);
    for (Rank rank = 0; rank < pairs; ++rank) {
      for (std::uint32_t message = 0; message < window; ++message) {
        phase.send(rank, rank + distance, bytes);
        if (is_two_way) {
          phase.send(rank + distance, rank, bytes);
        }
      }
      if (!is_two_way) {
        phase.send(rank + distance, rank, sizeof(int), 1);
      }
    }
    return phase;
  };
  return plan_series(job, {.sizes = job.options.sizes,
                           .messages_per_phase = 2.0 * curve.pairs * curve.window,
                           .repeats = static_cast<double>(curve.window),
                           .build = build});
}

std::string label_of(const Machine& machine, const PlacedCurve& trial) {
  const auto [first, last] = ends_of(machine, trial);
  const NodeId apart = std::max(machine.node.node_of(first), machine.node.node_of(last)) -
                       std::min(machine.node.node_of(first), machine.node.node_of(last));
  if (is_collective(trial.curve)) {
    return fmt::format("{} on {} ranks", trial.curve.benchmark, place_ranks(machine, trial.placement).size());
  }
  return fmt::format("{}{} {}", trial.curve.benchmark,
                     trial.curve.pairs == 1 ? "" : fmt::format(" of {} pairs", trial.curve.pairs),
                     apart == 0   ? "within a node"
                     : apart == 1 ? "between nodes"
                                  : fmt::format("{} nodes apart", apart));
}

}  // namespace

bool is_collective(const MeasuredCurve& curve) {
  return std::ranges::count(collective_kinds(), curve.benchmark, &CollectiveKind::name) > 0;
}

bool can_simulate(const MeasuredCurve& curve) {
  return is_collective(curve) || is_stream(curve) || curve.benchmark == "pingpong" ||
         curve.benchmark == "pingping";
}

PlacedCurve make_trial(const Machine& machine, MeasuredCurve curve, Locality locality,
                       const PlacementOptions& given, std::uint32_t distance) {
  PlacedCurve trial{std::move(curve), given};
  const MeasuredCurve& measured = trial.curve;
  if (is_collective(measured)) {
    trial.placement.ranks = measured.ranks > 0 ? measured.ranks : given.ranks;
  } else {
    distance = distance > 0 ? distance : measured.distance;
    if (distance == 0 && !given.hostfile) {
      trial.placement.ranks_per_node =
          locality == Locality::between_nodes ? std::optional(measured.pairs) : std::nullopt;
    }
    trial.distance = std::max(distance, measured.pairs);
    trial.placement.ranks = trial.distance + measured.pairs;
  }
  trial.label = blaming(measured.where, "the ranks of this measurement do not fit the machine:", [&] {
    return label_of(machine, trial);
  });
  return trial;
}

std::pair<HostId, HostId> ends_of(const Machine& machine, const PlacedCurve& trial) {
  const Placement placement = place_ranks(machine, trial.placement);
  return {placement.front(), trial.distance > 0 ? placement[trial.distance] : placement.back()};
}

bool is_within_node(const Machine& machine, const PlacedCurve& trial) {
  const auto [first, last] = ends_of(machine, trial);
  return machine.node.node_of(first) == machine.node.node_of(last);
}

Run case_of(const std::shared_ptr<const Machine>& machine, const PlacedCurve& trial) {
  const MeasuredCurve& curve = trial.curve;
  BenchmarkOptions options{.distance = trial.distance, .method = curve.benchmark == "allreduce" ? "own" : ""};
  if (curve.benchmark != "barrier") {
    std::ranges::transform(curve.points, std::back_inserter(options.sizes), &MeasuredPoint::bytes);
  } else if (curve.points.size() > 1) {
    throw InputError(curve.where, "a barrier has no size, and these rows have several");
  }
  Run prepared = blaming(curve.where, "", [&] {
    return prepare_job(
        machine, {find_named(benchmarks(), "benchmark", is_stream(curve) ? "pingpong" : curve.benchmark),
                  trial.placement, options});
  });
  if (is_stream(curve)) {
    prepared.plan = plan_stream(*prepared.job, curve);
  }
  return prepared;
}

std::vector<double> seconds_in(const Results& measurements) {
  std::vector<double> seconds;
  for (const Result& each : measurements) {
    if (each.metric == "time") {
      seconds.push_back(each.value * microsecond);
    }
  }
  return seconds;
}

void predict(std::span<PlacedCurve> trials, const std::shared_ptr<const Machine>& machine,
             Simulator& simulator) {
  std::vector<Run> cases;
  std::ranges::transform(trials, std::back_inserter(cases),
                         [&](const PlacedCurve& trial) { return case_of(machine, trial); });
  const std::vector<Results> results = simulator.measure(cases);
  for (std::size_t i = 0; i < trials.size(); ++i) {
    trials[i].predicted = seconds_in(results[i]);
  }
}

std::vector<double> errors_of(std::span<const PlacedCurve> trials) {
  std::vector<double> errors;
  for (const PlacedCurve& trial : trials) {
    for (std::size_t point = 0; point < trial.predicted.size(); ++point) {
      errors.push_back(std::abs(trial.error(point)));
    }
  }
  return errors;
}

}  // namespace linkjam
