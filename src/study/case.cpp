#include "study/case.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "machine/place_ranks.hpp"
#include "traffic/benchmarks.hpp"

namespace linkjam {
namespace {

std::string excess(const limits::Run& asked, const limits::Run& most) {
  using limits::Run;
  for (const auto& [what, member] : {std::pair("ranks", &Run::ranks),
                                     {"messages in one phase", &Run::messages_per_phase},
                                     {"messages", &Run::messages},
                                     {"phases", &Run::phases}}) {
    if (asked.*member > most.*member) {
      return fmt::format("{:.0f} {} (its limit is {:.0f})", asked.*member, what, most.*member);
    }
  }
  return "";
}

// No placement policy changes how many ranks share a node, so the blocks have as many messages as any.
void check_outline(const Description& description, const RunOptions& run, Engine engine) {
  const Outline outline = outline_of(description);
  // A hostfile and a traffic matrix are read only once, because either may be long.
  if (outline.nodes > 0 && run.placement.hostfile.empty() && extension_of(run.benchmark) != ".csv") {
    const Job job{
        run.options,
        place_in_blocks(outline.node, outline.nodes, run.placement.ranks, run.placement.ranks_per_node),
        outline.node, outline.collectives};
    check_size(job, plan_named(run.benchmark, job), engine);
  }
}

}  // namespace

Case prepare_case(std::shared_ptr<const Machine> machine, const std::string& benchmark,
                  const PlacementOptions& placement, const BenchmarkOptions& options) {
  const auto job = std::make_shared<const Job>(
      Job{options, place_ranks(*machine, placement), machine->node, machine->collectives});
  return {std::move(machine), job, plan_named(benchmark, *job)};
}

void check_size(const Job& job, const Plan& plan, Engine engine) {
  const auto phases = static_cast<double>(plan.phases);
  const limits::Run asked{std::min<double>(std::min(job.ranks(), plan.busy_ranks), 2 * plan.messages),
                          plan.messages / phases, plan.messages, phases};
  const std::string beyond_smpi = excess(asked, limits::smpi_run);
  const std::string beyond_flow = excess(asked, limits::flow_run);
  if (engine == Engine::smpi && !beyond_smpi.empty()) {
    throw InputError(
        fmt::format("this run is too large for SMPI: {}; use --engine flow, {} fewer ranks, sizes or phases",
                    beyond_smpi, beyond_flow.empty() ? "or" : "and"));
  }
  if (!beyond_flow.empty()) {
    throw InputError(fmt::format(
        "this run is too large for the flow engine: {}; use fewer ranks, sizes or phases", beyond_flow));
  }
}

std::vector<Case> prepare_runs(const std::vector<RunOptions>& runs, Engine engine) {
  std::vector<Description> descriptions;
  descriptions.reserve(runs.size());
  for (const RunOptions& run : runs) {
    check_outline(descriptions.emplace_back(describe_run(run)), run, engine);
  }
  std::vector<Case> cases;
  for (const RunOptions& run : runs) {
    cases.push_back(prepare_case(load_machine(std::move(descriptions[cases.size()])), run.benchmark,
                                 run.placement, run.options));
    check_size(*cases.back().job, cases.back().plan, engine);
  }
  return cases;
}

Case prepare_run(const RunOptions& run, Engine engine) {
  return prepare_runs({run}, engine).front();
}

}  // namespace linkjam
