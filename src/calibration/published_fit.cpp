#include "calibration/published_fit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "calibration/optimiser.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "formats/machines/machine_name.hpp"
#include "machine/keys.hpp"
#include "run/formula_runs.hpp"

namespace linkjam {
namespace {

// A value to fit. Its input runs from 0 to 1 along the logarithm of its range.
struct Unknown {
  std::string machine;
  std::string key;
  std::string meaning;
  double low;
  double high;
};

std::vector<Unknown> unknowns_of(const FitGroup& group) {
  Models unfitted;
  for (const std::string& machine : group.machines) {
    unfitted[machine] = {};
  }
  std::vector<Unknown> unknowns;
  for (const std::string& machine : group.machines) {
    const Description description = describe_machine(machine, {}, unfitted);
    for (const auto& [key, range] : description.fit) {
      if (!is_number(kind_of(key))) {
        throw InputError(range.low.where, key + " is not a number that can be fitted");
      }
      if (const std::string& fault = range.low.fault.empty() ? range.high.fault : range.low.fault;
          !fault.empty()) {
        throw InputError(fault);
      }
      const Unknown& unknown = unknowns.emplace_back(
          Unknown{machine, key, range.meaning, number_in(range.low.value), number_in(range.high.value)});
      if (unknown.low <= 0 || unknown.low >= unknown.high) {
        throw InputError(range.low.where, key + " needs a range from above zero to something larger");
      }
    }
  }
  return unknowns;
}

Models models_at(const std::vector<Unknown>& unknowns, const Vector& inputs) {
  Models models;
  for (std::size_t i = 0; i < unknowns.size(); ++i) {
    const Unknown& unknown = unknowns[i];
    const double value = unknown.low * std::pow(unknown.high / unknown.low, inputs[i]);
    models[unknown.machine][unknown.key] = setting_of(unknown.key, value, Origin::fitted, unknown.meaning);
  }
  return models;
}

// The place of a peak jumps as a curve changes. To the fit, such a row says: the best point within the
// bounds is higher than the best outside them.
bool locates_peak(const PublishedRow& row) {
  return row.formula.function != nullptr && row.formula.function->locates_peak;
}

double peak_margin(const PublishedRow& row, const ResultsOf& results) {
  double inside = 0;
  double outside = 0;
  for (const Point& point : evaluate(row.formula.arguments[0], results)) {
    double& best = point.x >= row.low && point.x <= row.high ? inside : outside;
    best = std::max(best, point.y);
  }
  return inside / outside;
}

Target target_of(const PublishedRow& row) {
  if (locates_peak(row)) {
    return {.low = 0.005, .high = INFINITY, .weight = 5};
  }
  const double margin = row.kind == RowKind::number ? 0 : 0.04;  // a claim should not hold by a hair
  return {row.low > 0 ? std::log(row.low) + margin : -INFINITY, std::log(row.high) - margin};
}

}  // namespace

FitGroup fit_group_of(const std::string& machine, std::vector<PublishedRow> rows) {
  std::erase_if(rows, [](const PublishedRow& row) { return row.role != Role::fit; });
  FitGroup group{{machine}, {}};
  const auto is_about_group = [&](const PublishedRow& row) {
    return std::ranges::any_of(machines_in(row.formula),
                               [&](const std::string& name) { return group.machines.contains(name); });
  };
  for (std::size_t known = 0; known != group.machines.size();) {
    known = group.machines.size();
    for (const PublishedRow& row : rows) {
      if (is_about_group(row)) {
        group.machines.merge(machines_in(row.formula));
      }
    }
  }
  std::ranges::copy_if(rows, std::back_inserter(group.rows), is_about_group);
  return group;
}

Models fit_to_rows(const FitGroup& group, std::uint64_t seed, const Simulator& simulator) {
  const std::vector<Unknown> unknowns = unknowns_of(group);
  if (unknowns.size() > group.rows.size()) {
    throw InputError(fmt::format("{} values cannot be fitted to {} fit rows; assume some of them",
                                 unknowns.size(), group.rows.size()));
  }
  if (unknowns.empty()) {
    return {};
  }
  const std::string task = fmt::format(
      "fitting {} to {} rows", join({group.machines.begin(), group.machines.end()}, ", "), group.rows.size());
  FitProblem problem{.inputs = unknowns.size(),
                     .on_progress = [&](double share) { simulator.observer.progress(task, share); }};
  std::ranges::transform(group.rows, std::back_inserter(problem.targets), target_of);
  Simulator quick = simulator.for_fitting();
  quick.observer.on_progress = {};
  const auto outputs = [&](const Vector& inputs, std::uint32_t beff_rings) {
    const ResultsOf results = simulate_runs(
        formulas_of(group.rows), quick, {.models = models_at(unknowns, inputs), .beff_rings = beff_rings});
    Vector logs;
    for (const PublishedRow& row : group.rows) {
      logs.push_back(std::log(locates_peak(row) ? peak_margin(row, results) : predict(row, results)));
    }
    return logs;
  };
  problem.outputs = [&](const Vector& inputs) { return outputs(inputs, 0); };
  problem.rough_outputs = [&](const Vector& inputs) { return outputs(inputs, 2); };
  return models_at(unknowns, fit(problem, seed));
}

}  // namespace linkjam
