#include "run/simulator.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/binary.hpp"
#include "engine/smpi/client.hpp"
#include "engine/smpi/request.hpp"
#include "system/parallel.hpp"

namespace linkjam {
namespace {

void check_deadline(Clock::time_point deadline) {
  if (deadline != never && Clock::now() > deadline) {
    throw_timed_out();
  }
}

}  // namespace

// Phases that one worker simulates, and one cache entry holds.
struct Simulator::Batch {
  const Run* of = nullptr;
  std::vector<std::size_t> phases;
  double messages = 0;
  std::string key;
};

struct Simulator::Schedule {
  std::vector<Batch> batches;
  std::vector<std::size_t> distinct_index;  // for each phase, its place among all the batches' phases
};

Simulator::Simulator(SimulatorOptions options)
    : options_(std::move(options)), cache_(options_.cache_folder) {}

FlowOptions flow_options(const SimulatorOptions& options) {
  return {.exact = options.exact, .poll = [deadline = options.deadline] { check_deadline(deadline); }};
}

Simulator::Schedule Simulator::schedule(const Run& to_run) const {
  // Large enough to repay starting a worker, and small enough to keep every core and the progress bar busy.
  constexpr double messages_per_batch = 40000;
  std::string common = to_run.machine->digest;
  put_list(common, to_run.job->placement);
  put(common, options_.engine);
  put(common, options_.exact);
  common = digest(common);

  Schedule schedule;
  std::unordered_map<std::string, std::size_t> distinct;
  std::string bytes;
  for (std::size_t index = 0; index < to_run.plan.phases; ++index) {
    check_deadline(options_.deadline);
    const Phase phase = to_run.plan.phase(index);
    bytes.clear();
    put_phase(bytes, phase);
    const auto [entry, is_new] = distinct.try_emplace(digest(bytes), distinct.size());
    schedule.distinct_index.push_back(entry->second);
    if (is_new) {
      if (schedule.batches.empty() || schedule.batches.back().messages >= messages_per_batch) {
        schedule.batches.push_back({.of = &to_run, .key = common});
      }
      Batch& batch = schedule.batches.back();
      batch.phases.push_back(index);
      batch.messages += static_cast<double>(phase.messages.size());
      batch.key = digest(batch.key + entry->first);
    }
  }
  return schedule;
}

std::vector<double> Simulator::simulate(const Batch& batch) const {
  const Machine& machine = *batch.of->machine;
  const Placement& placement = batch.of->job->placement;
  if (options_.engine == Engine::flow) {
    const FlowOptions options = flow_options(options_);
    std::vector<double> seconds;
    seconds.reserve(batch.phases.size());
    for (const std::size_t index : batch.phases) {
      seconds.push_back(simulate_flows(machine, placement, batch.of->plan.phase(index), options));
    }
    return seconds;
  }
  std::string phases;
  for (const std::size_t index : batch.phases) {
    put_phase(phases, batch.of->plan.phase(index));
  }
  return simulate_in_worker(encode_request(machine.description, placement, options_.exact, phases),
                            batch.phases.size(), options_.deadline);
}

std::vector<Results> Simulator::measure(std::span<const Run> cases) {
  std::ranges::for_each(cases,
                        [&](const Run& each) { check_size(each.job->ranks(), each.plan, options_.engine); });
  std::vector<Schedule> schedules(cases.size());
  for_each_in_parallel(cases.size(), options_.jobs,
                       [&](std::size_t i) { schedules[i] = schedule(cases[i]); });

  std::unordered_map<std::string, std::vector<double>> results;
  std::vector<const Batch*> missing;
  double total = 0;
  for (const Schedule& each : schedules) {
    for (const Batch& batch : each.batches) {
      const auto [result, is_new] = results.try_emplace(batch.key);
      if (auto cached = is_new ? cache_.find(batch.key) : std::nullopt) {
        result->second = std::move(*cached);
      } else if (is_new) {
        missing.push_back(&batch);
        total += batch.messages + 1;
      }
    }
  }

  std::mutex mutex;
  double done = 0;
  const auto report = [&](double more) {
    const std::scoped_lock lock(mutex);
    done += more;
    if (options_.on_progress && total > 0) {
      options_.on_progress(done / total);
    }
  };
  report(0);
  for_each_in_parallel(missing.size(), options_.jobs, [&](std::size_t i) {
    const Batch& batch = *missing[i];
    cache_.store(batch.key, results.at(batch.key) = simulate(batch));
    report(batch.messages + 1);
  });

  std::vector<Results> measurements;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    std::vector<double> distinct;
    for (const Batch& batch : schedules[i].batches) {
      std::ranges::copy(results.at(batch.key), std::back_inserter(distinct));
    }
    std::vector<double> seconds;
    std::ranges::transform(schedules[i].distinct_index, std::back_inserter(seconds),
                           [&](std::size_t at) { return distinct[at]; });
    measurements.push_back(cases[i].plan.measure(seconds));
  }
  return measurements;
}

std::vector<double> Simulator::phase_seconds(Run to_run) {
  std::vector<double> found;
  to_run.plan.measure = [&](std::span<const double> seconds) {
    found.assign(seconds.begin(), seconds.end());
    return Results{};
  };
  measure(to_run);
  return found;
}

}  // namespace linkjam
