#include "run/prepare.hpp"

namespace linkjam {

Run prepare_job(std::shared_ptr<const Machine> machine, const JobRequest& request) {
  const auto job = std::make_shared<const Job>(
      Job{request.options, place_ranks(*machine, request.placement), machine->node, machine->collectives});
  return {std::move(machine), job, checked_plan(request.benchmark, *job)};
}

std::vector<Run> prepare_runs(const std::vector<Request>& requests, Engine engine) {
  std::vector<Description> descriptions;
  for (const Request& request : requests) {
    check_outline(outline_of(descriptions.emplace_back(describe_run(request))), request, engine);
  }
  std::vector<Run> runs;
  for (std::size_t i = 0; i < requests.size(); ++i) {
    const Run& run =
        runs.emplace_back(prepare_job(load_machine(std::move(descriptions[i])), requests[i].job));
    check_size(run.job->ranks(), run.plan, engine);
  }
  return runs;
}

Run prepare_run(const Request& request, Engine engine) {
  return prepare_runs({request}, engine).front();
}

}  // namespace linkjam
