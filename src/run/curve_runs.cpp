#include "run/curve_runs.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"
#include "machine/place_ranks.hpp"
#include "run/prepare.hpp"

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

std::string label_of(const Machine& machine, const PlacedCurve& placed) {
  const auto [first, last] = ends_of(machine, placed);
  const NodeId apart = std::max(machine.node.node_of(first), machine.node.node_of(last)) -
                       std::min(machine.node.node_of(first), machine.node.node_of(last));
  if (is_collective(placed.measured)) {
    return fmt::format("{} on {} ranks", placed.measured.benchmark,
                       place_ranks(machine, placed.placement).size());
  }
  return fmt::format("{}{} {}", placed.measured.benchmark,
                     placed.measured.pairs == 1 ? "" : fmt::format(" of {} pairs", placed.measured.pairs),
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

PlacedCurve place_curve(const Machine& machine, MeasuredCurve curve, Locality locality,
                        const PlacementOptions& given, std::uint32_t distance) {
  PlacedCurve placed{std::move(curve), given};
  const MeasuredCurve& measured = placed.measured;
  if (is_collective(measured)) {
    placed.placement.ranks = measured.ranks > 0 ? measured.ranks : given.ranks;
  } else {
    distance = distance > 0 ? distance : measured.distance;
    if (distance == 0 && !given.hostfile) {
      placed.placement.ranks_per_node =
          locality == Locality::between_nodes ? std::optional(measured.pairs) : std::nullopt;
    }
    placed.distance = std::max(distance, measured.pairs);
    placed.placement.ranks = placed.distance + measured.pairs;
  }
  placed.label = blaming(measured.where, "the ranks of this measurement do not fit the machine:", [&] {
    return label_of(machine, placed);
  });
  return placed;
}

PlacedCurve place_curve(const Machine& machine, MeasuredCurve curve, Locality locality, const JobRequest& job,
                        const Observer& observer) {
  PlacedCurve placed = place_curve(machine, std::move(curve), locality, job.placement, job.options.distance);
  if (is_collective(placed.measured) && !placed.placement.ranks && !job.placement.hostfile) {
    observer.warn(remark_on(
        placed.measured,
        fmt::format(
            "this file does not say how many ranks ran, so it is taken as {}; give --ranks if that is wrong",
            placed.label)));
  }
  return placed;
}

PlacedCurves place_field_curves(const Machine& machine, Role role) {
  PlacedCurves curves;
  for (MeasuredCurve& curve : read_field_curves(machine.description.name, role)) {
    curves.emplace_back(place_curve(machine, std::move(curve), Locality::between_nodes)).role = role;
  }
  return curves;
}

std::pair<HostId, HostId> ends_of(const Machine& machine, const PlacedCurve& placed) {
  const Placement placement = place_ranks(machine, placed.placement);
  return {placement.front(), placed.distance > 0 ? placement[placed.distance] : placement.back()};
}

bool is_within_node(const Machine& machine, const PlacedCurve& placed) {
  const auto [first, last] = ends_of(machine, placed);
  return machine.node.node_of(first) == machine.node.node_of(last);
}

Run run_of(const std::shared_ptr<const Machine>& machine, const PlacedCurve& placed) {
  const MeasuredCurve& curve = placed.measured;
  BenchmarkOptions options{.distance = placed.distance,
                           .method = curve.benchmark == "allreduce" ? "own" : ""};
  if (curve.benchmark != "barrier") {
    std::ranges::transform(curve.points, std::back_inserter(options.sizes), &MeasuredPoint::bytes);
  } else if (curve.points.size() > 1) {
    throw InputError(curve.where, "a barrier has no size, and these rows have several");
  }
  Run prepared = blaming(curve.where, "", [&] {
    return prepare_job(
        machine, {find_named(benchmarks(), "benchmark", is_stream(curve) ? "pingpong" : curve.benchmark),
                  placed.placement, options});
  });
  if (is_stream(curve)) {
    prepared.plan = plan_stream(*prepared.job, curve);
  }
  return prepared;
}

std::vector<double> seconds_in(const Results& results) {
  std::vector<double> seconds;
  for (const Result& each : results) {
    if (each.metric == "time") {
      seconds.push_back(each.value * microsecond);
    }
  }
  return seconds;
}

void predict(std::span<PlacedCurve> curves, const std::shared_ptr<const Machine>& machine,
             const Simulator& simulator) {
  std::vector<Run> runs;
  std::ranges::transform(curves, std::back_inserter(runs),
                         [&](const PlacedCurve& placed) { return run_of(machine, placed); });
  const std::vector<Results> results = simulator.simulate(runs);
  for (std::size_t i = 0; i < curves.size(); ++i) {
    curves[i].predicted = seconds_in(results[i]);
  }
}

}  // namespace linkjam
