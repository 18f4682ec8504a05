// The hardware takes the rate that long messages reach. Whatever a message takes beyond the hardware's time
// is MPI's, and is fitted in ranges of sizes, whose ends are the protocols' breakpoints.

#include <algorithm>
#include <map>

#include "calibration/fit_steps.hpp"
#include "calibration/range_fit.hpp"
#include "core/format.hpp"
#include "core/statistics.hpp"
#include "machine/timing.hpp"

namespace linkjam {
namespace {

Path path_of(const Machine& machine, const PlacedCurve& placed) {
  const auto [from, to] = ends_of(machine, placed);
  Path path;
  machine.network->route(from, to, path);
  return path;
}

double hardware_latency(const Machine& machine, const PlacedCurve& placed) {
  return Timing(machine, {}).latency(path_of(machine, placed)) * machine.mpi.path_trips;
}

// Scales `key`, or for "fabric.latency" and "fabric.bandwidth" that value of every kind of cable.
void scale(MachineFit& fit, const std::string& key, double factor, const std::string& meaning) {
  const bool is_time = key.ends_with("latency");
  std::vector<std::string> keys = {key};
  for (const auto& [other, setting] : fit.description.settings) {
    if (key.starts_with("fabric.") && other.starts_with("fabric.") && other != key &&
        other.ends_with(is_time ? "latency" : "bandwidth")) {
      keys.push_back(other);
    }
  }
  for (const std::string& each : keys) {
    if (const double value = fit.value(each); value > 0) {
      fit.set(each, value * factor, meaning);
    }
  }
}

// A longer path shows what its further cables add.
void fit_cable_latency(MachineFit& fit, const PlacedCurve& near, const PlacedCurve& far) {
  std::vector<double> gaps;
  for (const MeasuredPoint& point : far.measured.points) {
    if (point.bytes <= kibibyte) {
      gaps.push_back(point.seconds - seconds_near(near.measured, point.bytes));
    }
  }
  const auto machine = fit.build();
  const double modelled = hardware_latency(*machine, far) - hardware_latency(*machine, near);
  if (!gaps.empty() && median(gaps) > 0 && modelled > 0) {
    scale(fit, "fabric.latency", median(gaps) / modelled, "What each further cable adds to a ping-pong");
  }
}

void shorten_latency(MachineFit& fit, const PlacedCurve& placed, const std::vector<std::string>& keys) {
  const double quickest = std::ranges::min(placed.measured.points, {}, &MeasuredPoint::seconds).seconds;
  if (const double latency = hardware_latency(*fit.build(), placed); latency > 0.9 * quickest) {
    fit.simulator.observer.warn(
        fmt::format("the hardware alone took {} of a {} of {}, so its latencies were lowered",
                    format_time(latency), placed.label, format_time(quickest)));
    for (const std::string& key : keys) {
      scale(fit, key, quickest / 2 / latency,
            "Lowered, so that the hardware takes half of the measured latency");
    }
  }
}

// Bytes a second between the longest message and one of at most a quarter its size.
double marginal_rate(const MeasuredCurve& curve) {
  const MeasuredPoint& last = curve.points.back();
  const auto earlier =
      std::find_if(curve.points.rbegin(), curve.points.rend(),
                   [&](const MeasuredPoint& point) { return point.bytes <= last.bytes / 4; });
  const bool is_limited_by_rate = earlier != curve.points.rend() && last.seconds > 1.5 * earlier->seconds;
  return is_limited_by_rate
             ? static_cast<double>(last.bytes - earlier->bytes) / (last.seconds - earlier->seconds)
             : 0;
}

std::string rate_key_of(const LinkClass& link_class) {
  static const std::map<LinkKind, std::string> keys = {{LinkKind::copy_engine, "node.copy-rate"},
                                                       {LinkKind::socket, "node.socket-rate"},
                                                       {LinkKind::memory_bus, "node.memory-rate"},
                                                       {LinkKind::io_bus, "node.io-rate"},
                                                       {LinkKind::adapter, "node.adapter-rate"}};
  return keys.contains(link_class.kind) ? keys.at(link_class.kind) : "fabric.bandwidth";
}

// By key: how many times faster its links must be to carry every measured message in its time.
std::map<std::string, double> shortfalls(const Machine& machine, const PlacedCurve& placed) {
  const Path path = path_of(machine, placed);
  const double latency = hardware_latency(machine, placed);
  std::map<std::string, double> factors;
  for (const MeasuredPoint& point : placed.measured.points) {
    const Timing timing(machine, phase_with_buffers_of(point.bytes));
    const double rate =
        std::max(static_cast<double>(point.bytes) / std::max(point.seconds - latency, point.seconds / 10),
                 &point == &placed.measured.points.back() ? marginal_rate(placed.measured) : 0);
    for (const LinkId link : path) {
      double& factor = factors[rate_key_of(machine.network->link_class(link))];
      factor = std::max(factor,
                        rate * static_cast<double>(std::ranges::count(path, link)) / timing.bandwidth(link));
    }
    if (machine.node.window > 0) {
      factors["node.window"] =
          std::max(factors["node.window"], rate * timing.latency(path) / machine.node.window);
    }
  }
  return factors;
}

// `limit` becomes what holds a lone message back. Anything else that would is widened.
void fit_rates(MachineFit& fit, const PlacedCurve& placed, const std::string& limit,
               const std::string& meaning) {
  const bool shows_rate = marginal_rate(placed.measured) > 0;
  if (shows_rate) {
    fit.set(limit, marginal_rate(placed.measured), meaning);
  }
  for (const auto& [key, factor] : shortfalls(*fit.build(), placed)) {
    const std::string why = "Raised to carry the " + placed.label;
    if (key == limit && shows_rate) {
      scale(fit, key, factor, meaning);
    } else if (factor > 1.01 && key == "node.window") {
      fit.set(key, std::ceil(fit.value(key) * factor), why);
    } else if (factor > 1.01) {
      if (!fit.fitted.contains(key) && fit.value(key) > 0) {
        fit.simulator.observer.warn(
            fmt::format("{} was too low for the {}, and was raised {:.3g} times", key, placed.label, factor));
      }
      scale(fit, key, factor, why);
    }
  }
}

// A cost that is set within a node also stands for between nodes, so it moves there if it is still needed.
void drop_replaced_costs(Settings& settings) {
  for (const std::string cost : {"overhead", "handshake", "eager-rate"}) {
    if (settings.contains("mpi.within-node.by-size") && settings.contains("mpi.within-node." + cost)) {
      settings.try_emplace("mpi.between-nodes." + cost, settings.extract("mpi.within-node." + cost).mapped());
    }
    if (settings.contains("mpi.between-nodes.by-size")) {
      settings.erase("mpi.between-nodes." + cost);
    }
  }
}

SizeRanges fit_software(MachineFit& fit, PlacedCurve placed, const std::string& key) {
  fit.set(key, SizeRanges(1), "");
  drop_replaced_costs(fit.description.settings);
  predict({&placed, 1}, fit.build(), fit.simulator);
  RangeCandidate hardware;
  for (std::size_t i = 0; i < placed.predicted.size(); ++i) {
    const MeasuredPoint& point = placed.measured.points[i];
    hardware.samples.push_back(
        {point.bytes, point.seconds, placed.predicted[i], 1, static_cast<double>(point.bytes)});
  }
  SizeRanges ranges = fit_ranges({hardware}, {.range = 0.008});
  fit.set(key, ranges, "What the " + placed.label + " takes beyond the hardware's time");
  return ranges;
}

// The rendezvous adds a handshake, so it starts where the fixed time rises most. Zero if it never rises.
Bytes find_eager_limit(const SizeRanges& ranges, const MeasuredCurve& curve) {
  Bytes limit = 0;
  double largest_rise = 0;
  for (std::size_t i = 1; i < ranges.size(); ++i) {
    const double rise = ranges[i].time - ranges[i - 1].time;
    if (ranges[i].from > kibibyte && ranges[i].from <= 128 * kibibyte && rise > largest_rise) {
      largest_rise = rise;
      limit = (std::ranges::find(curve.points, ranges[i].from, &MeasuredPoint::bytes) - 1)->bytes;
    }
  }
  return limit;
}

void fit_eager_limit(MachineFit& fit, const SizeRanges& ranges, const PlacedCurve& placed) {
  if (const Bytes limit = find_eager_limit(ranges, placed.measured); limit > 0) {
    fit.set("mpi.eager-limit", limit, "The last size before the fixed time of a message rises most");
  } else if (!fit.description.settings.contains("mpi.eager-limit")) {
    fit.assume("mpi.eager-limit", 16 * kibibyte, "The ping-pong shows no handshake");
  }
}

}  // namespace

void fit_pingpongs(MachineFit& fit, const PlacedCurve* within_node,
                   std::vector<const PlacedCurve*> between_nodes) {
  const auto unfitted = fit.build();
  std::ranges::stable_sort(between_nodes, {},
                           [&](const PlacedCurve* placed) { return hardware_latency(*unfitted, *placed); });
  if (between_nodes.size() > 1) {
    fit_cable_latency(fit, *between_nodes.front(), *between_nodes.back());
  }
  if (within_node != nullptr) {
    shorten_latency(fit, *within_node, {"node.memory-latency"});
    fit_rates(fit, *within_node, "node.copy-rate", "What long messages reach within a node");
  }
  if (!between_nodes.empty()) {
    shorten_latency(fit, *between_nodes[0],
                    {"node.memory-latency", "node.adapter-latency", "fabric.latency"});
    fit_rates(fit, *between_nodes[0], "node.adapter-rate", "What long messages reach between nodes");
  }
  if (within_node != nullptr) {
    const SizeRanges ranges = fit_software(fit, *within_node, "mpi.within-node.by-size");
    if (between_nodes.empty() && !fit.description.settings.contains("mpi.between-nodes.by-size")) {
      fit_eager_limit(fit, ranges, *within_node);
    }
  }
  if (!between_nodes.empty()) {
    fit_eager_limit(fit, fit_software(fit, *between_nodes[0], "mpi.between-nodes.by-size"),
                    *between_nodes[0]);
  }
}

}  // namespace linkjam
