#include "calibration/calibration_report.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "formats/machines/machine_text.hpp"
#include "render/curve_report.hpp"
#include "render/machine_tables.hpp"

namespace linkjam {
namespace {

std::string breakpoints_of(const Machine& machine) {
  std::string text;
  for (const auto& [where, costs] : {std::pair("within a node", &machine.mpi.within_node),
                                     {"between nodes", &machine.mpi.between_nodes}}) {
    std::vector<std::string> sizes;
    for (std::size_t i = 1; i < costs->by_size.size(); ++i) {
      sizes.push_back(format_bytes(costs->by_size[i].from));
    }
    text += costs->by_size.empty()
                ? ""
                : fmt::format("Breakpoints {}: {}.\n", where, sizes.empty() ? "none" : join(sizes, ", "));
  }
  return text;
}

std::string fitted_values_text(const Settings& fitted) {
  std::string text = "Fitted:\n";
  for (const auto& [key, setting] : fitted) {
    const std::vector<std::string> ranges = split(setting.written, ";");
    text += fmt::format("  {} ={}{}\n", key, ranges.size() > 1 ? "\n    " : " ", join(ranges, "\n    "));
  }
  return text;
}

}  // namespace

std::string calibrated_machine_text(const Calibration& calibration, const std::string& origin) {
  std::vector<std::string> remarks = {fmt::format("Written by `linkjam calibrate`: {}, fitted to", origin)};
  for (const PlacedCurve& each : calibration.curves) {
    remarks.push_back(fmt::format("- {}: {}", each.label, each.measured.where.file));
  }
  return machine_text(calibration.machine->description, remarks);
}

std::string calibration_text(const Calibration& calibration) {
  return fmt::format("{}\n{}\n{}", fitted_values_text(calibration.fitted),
                     breakpoints_of(*calibration.machine), to_text(curve_summary(calibration.curves)));
}

Page calibration_page(const Calibration& calibration) {
  const Machine& machine = *calibration.machine;
  Page page = curve_page(calibration.curves, "The fit of " + machine.description.name,
                         split(breakpoints_of(machine), "\n"));
  page.blocks.insert(page.blocks.end(),
                     {Heading{"Fitted values"}, machine_values({.settings = calibration.fitted})});
  return page;
}

}  // namespace linkjam
