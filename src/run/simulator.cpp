#include "run/simulator.hpp"

#include <algorithm>
#include <iterator>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "core/digest.hpp"
#include "core/format.hpp"
#include "run/run_size.hpp"
#include "system/parallel.hpp"

namespace linkjam {
namespace {

// Phases that one worker simulates, and one cache entry holds.
struct KeyedBatch {
  const Run* run = nullptr;
  std::vector<std::size_t> phases;
  double messages = 0;
  std::string key;
};

struct Schedule {
  std::vector<KeyedBatch> batches;
  std::vector<std::size_t> distinct_index;  // for each phase, its place among all the batches' phases
};

using SecondsByKey = std::unordered_map<std::string, std::vector<double>>;

Schedule schedule_of(const Run& run, const Simulator& simulator) {
  // Large enough to repay starting a worker, and small enough to keep every core and the progress bar busy.
  constexpr double messages_per_batch = 40000;
  const std::string common =
      digest(fmt::format("{} {} {} {}", run.machine->digest, digest(memory_of(run.placement())),
                         simulator.engine->name, simulator.exact));
  Schedule schedule;
  std::unordered_map<std::string, std::size_t> distinct;
  for (std::size_t index = 0; index < run.plan.phases; ++index) {
    check_deadline(simulator.deadline);
    const Phase phase = run.plan.phase(index);
    const auto [entry, is_new] = distinct.try_emplace(digest_of(phase), distinct.size());
    schedule.distinct_index.push_back(entry->second);
    if (is_new) {
      if (schedule.batches.empty() || schedule.batches.back().messages >= messages_per_batch) {
        schedule.batches.push_back({.run = &run, .key = common});
      }
      KeyedBatch& batch = schedule.batches.back();
      batch.phases.push_back(index);
      batch.messages += static_cast<double>(phase.messages.size());
      batch.key = digest(batch.key + entry->first);
    }
  }
  return schedule;
}

// A time that is in doubt is not cached, so that the next run warns of it too.
std::vector<double> time_batch(const KeyedBatch& batch, const Simulator& simulator,
                               std::once_flag& has_warned) {
  const Run& run = *batch.run;
  bool is_in_doubt = false;
  const auto doubt = [&](const std::string& why) {
    is_in_doubt = true;
    std::call_once(has_warned, [&] { simulator.observer.warn(why); });
  };
  std::vector<double> seconds =
      time_phases(*simulator.engine, {*run.machine, run.placement(), batch.phases.size(),
                                      [&](std::size_t i) { return run.plan.phase(batch.phases[i]); },
                                      simulator.exact, simulator.deadline, doubt});
  if (!is_in_doubt) {
    simulator.cache->store(batch.key, seconds, simulator.observer);
  }
  return seconds;
}

SecondsByKey time_batches(const std::vector<Schedule>& schedules, const Simulator& simulator) {
  SecondsByKey seconds;
  std::vector<const KeyedBatch*> missing;
  double total = 0;
  for (const Schedule& schedule : schedules) {
    for (const KeyedBatch& batch : schedule.batches) {
      const auto [entry, is_new] = seconds.try_emplace(batch.key);
      if (auto cached = is_new ? simulator.cache->find(batch.key) : std::nullopt) {
        entry->second = std::move(*cached);
      } else if (is_new) {
        missing.push_back(&batch);
        total += batch.messages + 1;
      }
    }
  }
  if (!missing.empty()) {
    simulator.observer.progress(simulator.task, 0);
  }
  std::mutex mutex;
  std::once_flag has_warned;
  double done = 0;
  for_each_in_parallel(missing.size(), simulator.jobs, [&](std::size_t i) {
    const KeyedBatch& batch = *missing[i];
    seconds.at(batch.key) = time_batch(batch, simulator, has_warned);
    const std::scoped_lock lock(mutex);
    done += batch.messages + 1;
    simulator.observer.progress(simulator.task, done / total);
  });
  return seconds;
}

// By run, and then by phase.
std::vector<std::vector<double>> time_runs(std::span<const Run> runs, const Simulator& simulator) {
  for (const Run& run : runs) {
    check_run(run, *simulator.engine);
  }
  std::vector<Schedule> schedules(runs.size());
  for_each_in_parallel(runs.size(), simulator.jobs,
                       [&](std::size_t i) { schedules[i] = schedule_of(runs[i], simulator); });
  const SecondsByKey by_key = time_batches(schedules, simulator);

  std::vector<std::vector<double>> seconds;
  for (const Schedule& schedule : schedules) {
    std::vector<double> distinct;
    for (const KeyedBatch& batch : schedule.batches) {
      std::ranges::copy(by_key.at(batch.key), std::back_inserter(distinct));
    }
    const std::size_t each = runs[seconds.size()].plan.numbers_a_phase;
    std::vector<double>& numbers = seconds.emplace_back();
    for (const std::size_t index : schedule.distinct_index) {
      std::ranges::copy(std::span(distinct).subspan(index * each, each), std::back_inserter(numbers));
    }
  }
  return seconds;
}

}  // namespace

std::vector<Results> Simulator::simulate(std::span<const Run> runs) const {
  std::vector<Results> results;
  for (const std::vector<double>& seconds : time_runs(runs, *this)) {
    results.push_back(runs[results.size()].plan.results(seconds));
  }
  return results;
}

std::vector<double> Simulator::phase_seconds(const Run& run) const {
  const std::vector<double> numbers = phase_numbers(run);
  std::vector<double> seconds(run.plan.phases);
  for (std::size_t i = 0; i < seconds.size(); ++i) {
    seconds[i] = numbers[i * run.plan.numbers_a_phase];
  }
  return seconds;
}

std::vector<double> Simulator::phase_numbers(const Run& run) const {
  return time_runs({&run, 1}, *this).front();
}

Loads Simulator::loads(const Run& run, const Phase& phase) const {
  return measure_loads(*run.machine, run.placement(), phase, flow_options(exact, deadline),
                       (engine->time_phase == nullptr ? flow_engine() : *engine).time_phase);
}

Simulator Simulator::doing(std::string other_task) const {
  Simulator copy = *this;
  copy.task = std::move(other_task);
  return copy;
}

Simulator Simulator::for_fitting() const {
  Simulator copy = doing("fitting");
  copy.engine = &flow_engine();
  copy.cache = std::make_shared<Cache>();
  return copy;
}

}  // namespace linkjam
