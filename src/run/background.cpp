#include "run/background.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/format.hpp"
#include "machine/place_ranks.hpp"
#include "run/run_size.hpp"
#include "traffic/benchmarks.hpp"

namespace linkjam {
namespace {

Placement on_free_nodes(const Run& first, const PlacementOptions& options) {
  const Machine& machine = *first.machine;
  std::vector<bool> is_taken(machine.network->nodes());
  for (const HostId host : first.job->placement) {
    is_taken[machine.node.node_of(host)] = true;
  }
  const auto is_shared = [&](HostId host) { return is_taken[machine.node.node_of(host)]; };
  if (options.hostfile) {
    Placement listed = place_ranks(machine, options);
    if (std::ranges::any_of(listed, is_shared)) {
      throw InputError({options.hostfile->path},
                       "this names a node of the first job; give each job its own nodes");
    }
    return listed;
  }
  PlacementOptions everywhere = options;
  everywhere.ranks.reset();
  Placement free = place_ranks(machine, everywhere);
  std::erase_if(free, is_shared);
  if (free.size() < options.ranks.value_or(2)) {
    throw InputError(
        fmt::format("the free nodes hold {} ranks, and it needs {}; leave it more with a smaller --ranks",
                    free.size(), options.ranks.value_or(2)));
  }
  free.resize(options.ranks.value_or(free.size()));
  return free;
}

// The first round and the first slot that a job has not yet used.
struct Next {
  Round round = 0;
  double slot = 0;
};

// Appends the messages and work of `more`, for later ranks and at later times.
Next append(Phase& phase, const Phase& more, Rank first_rank, Next next) {
  const auto [first_round, first_slot] = next;
  Round& end = next.round;
  for (const Post& each : more.posts) {
    phase.posts.push_back({phase.messages.size() + each.message, first_slot + each.slot});
    next.slot = std::max(next.slot, first_slot + each.slot + 1);
  }
  for (const Message& each : more.messages) {
    phase.send(first_rank + each.source, first_rank + each.destination, each.bytes, first_round + each.round);
    end = std::max(end, first_round + each.round + 1);
  }
  for (const Work& each : more.work) {
    phase.compute(first_rank + each.rank, each.seconds, first_round + each.round);
    end = std::max(end, first_round + each.round + 1);
  }
  return next;
}

// The second job's whole benchmark as one phase.
Run prepare_second_job(const Run& first, const JobRequest& request) {
  const Machine& machine = *first.machine;
  const auto job = std::make_shared<const Job>(
      Job{request.options, on_free_nodes(first, request.placement), machine.node, machine.collectives});
  const Plan plan = checked_plan(request.benchmark, *job);
  check_repeatable(plan, request.benchmark.name);
  const auto pass = std::make_shared<Phase>();
  Next next;
  for (std::size_t index = 0; index < plan.phases; ++index) {
    next = append(*pass, plan.phase(index), 0, next);
  }
  if (pass->messages.empty()) {
    throw InputError(request.benchmark.name + " sends nothing here; choose another pattern");
  }
  return {first.machine, job, {.phases = 1, .messages = plan.messages, .phase = [pass](std::size_t) {
                                 return *pass;
                               }}};
}

Run merge(const Run& first, const Run& second, const std::vector<double>& repeats, double head_start) {
  Placement both = first.job->placement;
  std::ranges::copy(second.job->placement, std::back_inserter(both));
  Plan plan = first.plan;
  count_second_job(plan, *first.job, *second.job, std::ranges::max(repeats) * second.plan.messages);
  plan.phase = [first, second, repeats, head_start](std::size_t index) {
    Phase phase = first.plan.phase(index);
    phase.timed_ranks = first.job->ranks();
    phase.timed_from = head_start;
    const Phase pass = second.plan.phase(0);
    Next next;
    for (auto left = static_cast<std::size_t>(repeats[index]); left > 0; --left) {
      next = append(phase, pass, phase.timed_ranks, next);
    }
    return phase;
  };
  return {first.machine, first.job, std::move(plan), first.benchmark,
          std::make_shared<const Placement>(std::move(both))};
}

Results with_slowdowns(const Results& shared, const Results& alone) {
  Results all;
  for (std::size_t i = 0; i < shared.size(); ++i) {
    const Result& each = shared[i];
    all.push_back(each);
    // A benchmark that leads with a total, such as b_eff, is judged by that.
    const bool is_time = each.metric == "time";
    if (is_time || i == 0) {
      const double ratio = each.value == alone[i].value ? 1 : each.value / alone[i].value;
      all.push_back({each.label, each.metric + "_alone", alone[i].value, each.unit});
      all.push_back({each.label, "slowdown", each.unit == "us" ? ratio : 1 / ratio, "ratio"});
    }
  }
  return all;
}

}  // namespace

Run with_background(const Run& alone, const Request& request, const Simulator& simulator) {
  if (!request.background) {
    return alone;
  }
  const Run second =
      blaming({"--background"}, "", [&] { return prepare_second_job(alone, background_of(request)); });
  const std::vector<double> undisturbed = simulator.phase_numbers(alone);
  const double pass = simulator.phase_seconds(second).front();
  // Well into the pass, and at no simple share of it, which might be the lull between two of its rounds.
  const double head_start = simulator.engine->has_queues ? 0.382 * pass : 0;
  std::vector<double> repeats = simulator.phase_seconds(alone);
  std::ranges::for_each(repeats, [&](double& each) { each = std::floor((head_start + each) / pass) + 1; });

  constexpr int most_doublings = 6;
  constexpr double settled = 1.005;
  Run shared = merge(alone, second, repeats, head_start);
  std::vector<double> last = simulator.phase_seconds(shared);
  for (int doubling = 0; doubling < most_doublings; ++doubling) {
    std::ranges::for_each(repeats, [](double& each) { each *= 2; });
    shared = merge(alone, second, repeats, head_start);
    const std::vector<double> before = std::exchange(last, simulator.phase_seconds(shared));
    if (std::ranges::equal(last, before, [](double now, double then) { return now <= settled * then; })) {
      break;
    }
  }
  shared.plan.results = [alone, undisturbed](std::span<const double> seconds) {
    return with_slowdowns(alone.plan.results(seconds), alone.plan.results(undisturbed));
  };
  return shared;
}

}  // namespace linkjam
