#include "validation/validation.hpp"

#include <algorithm>
#include <cmath>

#include "core/statistics.hpp"
#include "core/text.hpp"
#include "formats/machines/machine_file.hpp"
#include "formats/machines/machine_name.hpp"
#include "machine/fabric_network.hpp"

namespace linkjam {
namespace {

// b_eff already averages over thirty random rings, so only the routes can move it much.
bool is_random(const FormulaRun& run, const std::set<std::string>& randomly_routed) {
  return run.request.job.benchmark.name == "random-pairs" || randomly_routed.contains(run.request.machine);
}

void reseed(Formula& formula, int seed) {
  for (FormulaRun& run : formula.runs) {
    run.request.job.options.seed = run.request.job.benchmark.name == "random-pairs" ? seed : 1;
  }
  std::ranges::for_each(formula.arguments, [&](Formula& argument) { reseed(argument, seed); });
}

}  // namespace

std::vector<PublishedRow> rows_about(const std::string& machine) {
  std::vector<PublishedRow> rows = read_published();
  if (!machine.empty()) {
    if (const auto known = shipped_machines(); std::ranges::count(known, machine) == 0) {
      throw InputError({"--machine"}, unknown_name("shipped machine", machine, known));
    }
    std::erase_if(rows, [&](const PublishedRow& row) { return !machines_in(row.formula).contains(machine); });
  }
  return rows;
}

Predictions predict(const std::vector<PublishedRow>& rows, const Simulator& simulator,
                    const Conditions& conditions) {
  const ResultsOf results = simulate_runs(formulas_of(rows), simulator, conditions);
  Predictions predictions;
  for (const PublishedRow& row : rows) {
    predictions.push_back({row, predict(row, results)});
  }
  return predictions;
}

void add_without_contention(Predictions& predictions, const Simulator& simulator, Conditions conditions) {
  conditions.from_xml = false;
  conditions.changes.push_back(change_of("study.contention", false));
  std::vector<PublishedRow> rows;
  std::ranges::transform(predictions, std::back_inserter(rows), &Prediction::row);
  const Predictions alone = predict(rows, simulator, conditions);
  for (std::size_t i = 0; i < predictions.size(); ++i) {
    predictions[i].without_contention = alone[i].value;
  }
}

void add_spread_over_seeds(Predictions& predictions, const Simulator& simulator, Conditions conditions) {
  conditions.from_xml = false;
  std::set<std::string> randomly_routed = machines_in(predictions);
  std::erase_if(randomly_routed, [&](const std::string& name) {
    return !build_machine(describe_machine(name, conditions.changes)).wiring->policy().is_random;
  });
  std::vector<Prediction*> affected;
  std::vector<PublishedRow> rows;
  for (Prediction& prediction : predictions) {
    std::vector<const FormulaRun*> runs;
    collect_runs(prediction.row.formula, runs);
    if (std::ranges::any_of(runs, [&](const FormulaRun* run) { return is_random(*run, randomly_routed); })) {
      affected.push_back(&prediction);
      rows.push_back(prediction.row);
      prediction.by_seed = {prediction.value};
    }
  }
  conditions.changes.emplace_back();
  for (int seed = 2; seed <= seeds_tried; ++seed) {
    conditions.changes.back() = change_of("fabric.seed", static_cast<std::uint64_t>(seed));
    std::ranges::for_each(rows, [&](PublishedRow& row) { reseed(row.formula, seed); });
    const Predictions again = predict(rows, simulator, conditions);
    for (std::size_t i = 0; i < affected.size(); ++i) {
      affected[i]->by_seed.push_back(again[i].value);
    }
  }
}

Score score(const Predictions& predictions, RowKind kind, Role role, bool without_contention) {
  std::vector<double> errors;
  for (const Prediction& each : predictions) {
    if (each.row.kind == kind && each.row.role == role) {
      errors.push_back(
          std::abs(each.row.error(without_contention ? each.without_contention.value_or(NAN) : each.value)));
    }
  }
  if (errors.empty()) {
    return {};
  }
  return {errors.size(), static_cast<std::size_t>(std::ranges::count(errors, 0.0)), median(errors),
          std::ranges::max(errors)};
}

std::set<std::string> machines_in(const Predictions& predictions) {
  std::set<std::string> machines;
  for (const Prediction& each : predictions) {
    machines.merge(machines_in(each.row.formula));
  }
  return machines;
}

std::size_t count_fitted_values(const std::set<std::string>& machines) {
  std::size_t count = 0;
  for (const std::string& name : machines) {
    count += describe_machine(name).fit.size();
  }
  return count;
}

}  // namespace linkjam
