#include "run/prepare.hpp"

#include "machine/place_ranks.hpp"
#include "traffic/benchmarks.hpp"

namespace linkjam {
namespace {

std::shared_ptr<const Job> job_on(const Machine& machine, const PlacementOptions& placement,
                                  const BenchmarkOptions& options) {
  return std::make_shared<const Job>(
      Job{options, place_ranks(machine, placement), machine.node, machine.collectives});
}

}  // namespace

Run prepare_case(std::shared_ptr<const Machine> machine, const std::string& benchmark,
                 const PlacementOptions& placement, const BenchmarkOptions& options) {
  const auto job = job_on(*machine, placement, options);
  return {std::move(machine), job, plan_named(benchmark, *job)};
}

std::vector<Run> prepare_runs(const std::vector<Request>& runs, Engine engine) {
  std::vector<Description> descriptions;
  std::vector<std::optional<Plan>> matrices;
  for (const Request& run : runs) {
    descriptions.push_back(describe_run(run));
    matrices.push_back(check_outline(outline_of(descriptions.back()), run, engine));
  }
  std::vector<Run> cases;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const auto machine = load_machine(std::move(descriptions[i]));
    const auto job = job_on(*machine, runs[i].placement, runs[i].options);
    cases.push_back({machine, job, matrices[i] ? *matrices[i] : plan_named(runs[i].benchmark, *job)});
    check_size(job->ranks(), cases.back().plan, engine);
  }
  return cases;
}

Run prepare_run(const Request& run, Engine engine) {
  return prepare_runs({run}, engine).front();
}

}  // namespace linkjam
