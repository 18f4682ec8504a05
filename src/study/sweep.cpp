#include "study/sweep.hpp"

#include <algorithm>
#include <array>
#include <mutex>

#include "study/background.hpp"
#include "study/parallel.hpp"

namespace linkjam {
namespace {

template <typename Work>
PointResult attempt(const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    return {{}, error.what()};
  } catch (const SimulationError& error) {
    return {{}, error.what()};
  } catch (const std::bad_alloc&) {
    return {{}, "out of memory; use a smaller machine, fewer ranks or fewer --jobs"};
  }
}

SweptPoint run_point(const Sweep& sweep, std::size_t index, SweepOptions options, const Journal& journal) {
  SweptPoint point{index};
  RunOptions run;
  std::string key;
  point.result = attempt([&] {
    run = sweep.run_at(index);
    point.prepared = prepare_run(run, options.simulator.engine);
    key = Journal::key_of(run, *point.prepared, options.simulator);
    return PointResult{};
  });
  if (key.empty()) {
    return point;
  }
  if (const auto stored = journal.find(key); stored && (stored->failure.empty() || options.only_collects)) {
    point.result = *stored;
    point.was_stored = true;
  } else if (options.only_collects) {
    point.result.failure = "no task has finished this point; wait for the job, or submit it again";
  } else {
    options.simulator.deadline = options.time_for_a_point ? Clock::now() + *options.time_for_a_point : never;
    point.result = attempt([&] {
      Simulator simulator(options.simulator);
      return PointResult{simulator.measure(with_background(*point.prepared, run, simulator))};
    });
    point.why_not_kept = attempt([&] {
                           journal.store(key, point.result);
                           return PointResult{};
                         }).failure;
  }
  return point;
}

}  // namespace

void check_some_point_can_run(const Sweep& sweep, Engine engine) {
  const auto mistake_at = [&](std::size_t point) {
    return attempt([&] {
             prepare_run(sweep.run_at(point), engine);
             return PointResult{};
           })
        .failure;
  };
  const std::size_t count = sweep.points();
  const std::string first = mistake_at(0);
  // In a long sweep, a mistake that these points repeat word for word is taken to be in all of them.
  constexpr std::size_t long_sweep = 100;
  const bool is_everywhere =
      !first.empty() && count > long_sweep &&
      std::ranges::all_of(std::array{count / 3, count / 2 + 1, count - 1},
                          [&](std::size_t point) { return mistake_at(point) == first; });
  bool can_run = first.empty();
  for (std::size_t point = 1; point < count && !can_run && !is_everywhere; ++point) {
    can_run = mistake_at(point).empty();
  }
  if (!can_run) {
    throw InputError("no point of this sweep can run; at " + sweep.name_of(0) + ": " + first);
  }
}

void run_sweep(const Sweep& sweep, const SweepOptions& options, const Journal& journal,
               const std::function<void(const SweptPoint&)>& on_point) {
  const std::size_t count = options.points_of(sweep);
  SweepOptions each = options;
  each.simulator.jobs = static_cast<unsigned>(
      std::max<std::size_t>(1, options.simulator.jobs / std::max<std::size_t>(count, 1)));
  each.simulator.on_progress = {};
  std::mutex mutex;
  for_each_in_parallel(count, options.simulator.jobs, [&](std::size_t i) {
    const SweptPoint point = run_point(sweep, options.share + i * options.shares, each, journal);
    const std::scoped_lock lock(mutex);
    on_point(point);
  });
}

}  // namespace linkjam
