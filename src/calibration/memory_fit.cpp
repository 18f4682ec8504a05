// What ranks that all copy at once lose against a lone pair shows the rate of the node's memory, and its
// cache.
#include <algorithm>

#include "calibration/fit_steps.hpp"
#include "machine/place_ranks.hpp"

namespace linkjam {

void fit_memory(MachineFit& fit, const PlacedCurve& alltoall, const PlacedCurve* pingpong) {
  const auto ranks = static_cast<double>(place_ranks(*fit.build(), alltoall.placement).size());
  const std::vector<MeasuredPoint>& points = alltoall.measured.points;
  constexpr Bytes long_block = 64 * kibibyte;
  constexpr double crowd = 4;
  if (ranks < crowd || points.back().bytes < long_block || pingpong == nullptr) {
    return;
  }
  const auto waiting = [&](const MeasuredPoint& point) {
    return point.seconds - (ranks - 1) * seconds_near(pingpong->measured, point.bytes);
  };
  if (waiting(points.back()) < points.back().seconds / 2) {
    return;  // the ranks hardly hold each other up
  }
  // A message crosses the memory bus twice.
  const auto rate = [&](const MeasuredPoint& point) {
    return 2 * ranks * (ranks - 1) * static_cast<double>(point.bytes) /
           std::max(waiting(point), point.seconds / 2);
  };
  const auto working_set = [&](const MeasuredPoint& point) {
    return phase_with_buffers_of(point.bytes * static_cast<Bytes>(ranks)).working_set;
  };
  const double best = rate(std::ranges::max(points, {}, rate));
  if (constexpr double clear_peak = 1.3; best > clear_peak * rate(points.back())) {
    const auto peak = std::find_if(points.rbegin(), points.rend(),
                                   [&](const MeasuredPoint& point) { return rate(point) > 0.9 * best; });
    fit.set("node.cache", static_cast<Bytes>(working_set(*peak)),
            "A rank's buffers where Alltoall in one node is fastest");
    fit.set("node.cache-speedup", best / rate(points.back()),
            "How much faster it is there than for the longest blocks");
  }
  fit.set("node.memory-rate", rate(points.back()) / fit.build()->node.speedup(working_set(points.back())),
          "What the longest Alltoall in one node gets from memory");
}

}  // namespace linkjam
