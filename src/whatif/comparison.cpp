#include "whatif/comparison.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "run/background.hpp"
#include "run/prepare.hpp"

namespace linkjam {

std::vector<Contender> compare(const std::vector<Request>& requests, const Simulator& simulator,
                               bool explains) {
  std::vector<Run> runs = prepare_first_jobs(requests, simulator);
  warn_of_engine(runs[0], simulator);
  const auto ranks_of = [](const Run& run) { return run.job->ranks(); };
  if (const auto [fewest, most] = std::ranges::minmax_element(runs, {}, ranks_of);
      ranks_of(*fewest) != ranks_of(*most)) {
    simulator.observer.warn(
        fmt::format("the runs have from {0} to {1} ranks; --ranks {0} would compare like with like",
                    ranks_of(*fewest), ranks_of(*most)));
  }
  for (std::size_t i = 0; i < runs.size(); ++i) {
    runs[i] = with_background(runs[i], requests[i], simulator);
  }

  Simulator quick = simulator;
  quick.engine = &flow_engine();  // a dozen reruns of each machine must not outlast the comparison
  std::vector<Contender> contenders;
  for (Results& results : simulator.simulate(runs)) {
    const Run& run = runs[contenders.size()];
    const bool can_explain = explains && ranks_of(run) > 1 && !run.plan.is_open_loop();
    contenders.push_back({run, std::move(results),
                          can_explain ? std::optional(diagnose(run, simulator, quick)) : std::nullopt});
  }
  return contenders;
}

}  // namespace linkjam
