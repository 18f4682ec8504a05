#include "run/library.hpp"
#include "run/prepare.hpp"
#include "whatif/diagnosis_report.hpp"

namespace linkjam {

Explanation explain(const SharedMachine& machine, const Workload& workload, const RunOptions& options) {
  const Simulator simulator = simulator_of(options);
  const Run prepared = prepare(request_of(machine, workload), simulator);
  const Diagnosis diagnosis = diagnose(prepared, simulator, simulator);
  Explanation explanation{diagnosis.label, diagnosis.seconds, diagnosis.cause,
                          verdict(*prepared.machine, diagnosis)};
  for (const Upgrade& upgrade : diagnosis.upgrades) {
    explanation.upgrades.push_back({upgrade.title, {}, upgrade.seconds, upgrade.is_bound});
    for (const Change& change : upgrade.changes) {
      const double* number = std::get_if<double>(&change.setting.value);
      explanation.upgrades.back().changes.push_back(
          number == nullptr ? KeyValue(change.key, change.setting.written) : KeyValue(change.key, *number));
    }
  }
  for (const ClassUse& use : diagnosis.classes) {
    explanation.links.push_back({use.name, prepared.machine->network->link_name(use.busiest.link),
                                 use.busiest.utilisation, use.flows_at_once});
  }
  return explanation;
}

}  // namespace linkjam
