#include "run/experiment.hpp"

#include <map>
#include <sstream>

#include "core/text.hpp"
#include "formats/machines/describe.hpp"
#include "formats/simgrid/xml_export.hpp"
#include "formats/simgrid/xml_platform.hpp"
#include "machine/place_ranks.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"

namespace linkjam {
namespace {

// Builds each machine once.
class MachineStore {
 public:
  explicit MachineStore(const Conditions& conditions) : conditions_(conditions) {}

  std::shared_ptr<const Machine> machine_for(const Request& run) {
    std::vector<std::string> settings = run.settings;
    settings.insert(settings.end(), conditions_.settings.begin(), conditions_.settings.end());
    const std::string key = run.machine + " " + join(settings, " ");
    auto machine =
        get(key, [&] { return describe_with_settings(run.machine, settings, conditions_.models); });
    if (!conditions_.from_xml) {
      return machine;
    }
    const std::uint32_t nodes = machine->node.node_of(place_ranks(*machine, run.job.placement).back()) + 1;
    const std::string file = data_path("platforms/" + run.machine + ".xml");
    if (settings.empty() && is_file(file)) {
      if (auto committed = get(file, [&] { return describe_machine(file); });
          committed->network->nodes() >= nodes) {
        return committed;
      }
    }
    return get(key + " " + std::to_string(nodes), [&] {
      std::ostringstream xml;
      write_platform_xml(xml, *machine, nodes, "");
      return describe_xml(std::move(xml).str(), run.machine + ".xml");
    });
  }

 private:
  std::shared_ptr<const Machine> get(const std::string& key, const std::function<Description()>& describe) {
    std::shared_ptr<const Machine>& machine = machines_[key];
    if (!machine) {
      machine = std::make_shared<const Machine>(build_machine(describe()));
    }
    return machine;
  }

  const Conditions& conditions_;
  std::map<std::string, std::shared_ptr<const Machine>> machines_;
};

}  // namespace

ResultsOf simulate_runs(const std::vector<const Formula*>& formulas, Simulator& simulator,
                        const Conditions& conditions) {
  MachineStore store(conditions);
  std::map<std::string, std::size_t> case_of;
  std::vector<Run> cases;
  for (const Formula* formula : formulas) {
    std::vector<const FormulaRun*> runs;
    collect_runs(*formula, runs);
    for (const FormulaRun* run : runs) {
      if (case_of.try_emplace(run->text, cases.size()).second) {
        Request options = run->options;
        options.job.options.rings = options.job.benchmark.heeds("rings") ? conditions.beff_rings : 0;
        cases.push_back(blaming(formula->where, "",
                                [&] { return prepare_job(store.machine_for(options), options.job); }));
      }
    }
  }
  return [case_of, measurements = simulator.measure(cases)](const FormulaRun& run) -> const Results& {
    return measurements[case_of.at(run.text)];
  };
}

}  // namespace linkjam
