#pragma once

#include "formats/measurements/measurements.hpp"
#include "run/simulator.hpp"

namespace linkjam {

// A measured curve, where its ranks were, and what the simulation makes of it.
struct PlacedCurve {
  MeasuredCurve curve;
  PlacementOptions placement;
  std::uint32_t distance = 0;
  std::string role = "check";  // "fit" if it set values of the machine
  std::string label;
  std::vector<double> predicted;  // by point

  [[nodiscard]] double error(std::size_t point) const {
    return predicted[point] / curve.points[point].seconds - 1;
  }
};

using PlacedCurves = std::vector<PlacedCurve>;

bool is_collective(const MeasuredCurve& curve);
bool can_simulate(const MeasuredCurve& curve);

enum class Locality { within_node, between_nodes };

// The ranks go where `given` and `distance` say, or else the file. Failing both, ranks that play in pairs are
// as near as `locality` allows, and a collective takes the whole machine.
PlacedCurve make_trial(const Machine& machine, MeasuredCurve curve, Locality locality,
                       const PlacementOptions& given = {}, std::uint32_t distance = 0);

// The hosts of the first rank and of its partner; for a collective, of the last rank.
std::pair<HostId, HostId> ends_of(const Machine& machine, const PlacedCurve& trial);
bool is_within_node(const Machine& machine, const PlacedCurve& trial);

Run case_of(const std::shared_ptr<const Machine>& machine, const PlacedCurve& trial);
std::vector<double> seconds_in(const Results& measurements);
void predict(std::span<PlacedCurve> trials, const std::shared_ptr<const Machine>& machine,
             Simulator& simulator);

// The size of every error, over all their points.
std::vector<double> errors_of(std::span<const PlacedCurve> trials);

}  // namespace linkjam
