#include "whatif/upgrades.hpp"

#include "core/format.hpp"
#include "formats/machines/describe.hpp"
#include "machine/fabric_network.hpp"
#include "machine/scaled_network.hpp"
#include "traffic/size_ranges.hpp"

namespace linkjam {
namespace {

class Changes {
 public:
  explicit Changes(const Description& machine)
      : parameters_(machine_parameters(machine.settings)),
        values_(machine.settings, parameters_, machine.where) {}

  [[nodiscard]] std::string times(const std::string& key, double factor) const {
    const Kind kind = find_parameter(parameters_, key)->kind;
    const std::string_view name =
        std::string_view(key).substr(key.starts_with(scale_prefix) ? key.find('.') + 1 : 0);
    return fmt::format("{}={}", name, format_as(kind, factor * values_.real(key)));
  }

  // Leaves out the keys that the machine does not use.
  void scale(std::vector<std::string>& settings, std::initializer_list<std::string> keys,
             double factor) const {
    for (const std::string& key : keys) {
      if (values_.real_or(key, 0) > 0) {
        settings.push_back(times(key, factor));
      }
    }
  }

  [[nodiscard]] std::vector<std::string> scaled(std::initializer_list<std::string> keys,
                                                double factor) const {
    std::vector<std::string> settings;
    scale(settings, keys, factor);
    return settings;
  }

  void halve_ranges(std::vector<std::string>& settings, const std::string& key) const {
    if (values_.has(key)) {
      SizeRanges ranges = parse_size_ranges(values_.text(key));
      for (SizeRange& range : ranges) {
        range.time /= 2;
        range.rate *= 2;
      }
      settings.push_back(key + "=" + format_size_ranges(ranges));
    }
  }

 private:
  ParameterList parameters_;
  Values values_;
};

std::vector<std::string> half_the_software(const Changes& changes) {
  std::vector<std::string> settings = changes.scaled({"mpi.direct-overhead"}, 0.5);
  for (const std::string place : {"mpi.within-node.", "mpi.between-nodes."}) {
    changes.scale(settings, {place + "overhead", place + "handshake"}, 0.5);
    changes.scale(settings, {place + "eager-rate"}, 2);
    changes.halve_ranges(settings, place + "by-size");
  }
  return settings;
}

void add_rewirings(const Machine& machine, std::vector<Upgrade>& upgrades) {
  const FabricNetwork& wiring = *machine.wiring;
  if (wiring.fabric().switches() > 1 && wiring.policy().method != Policy::Method::ideal) {
    upgrades.push_back({"ideal routing", {"routing=ideal"}, Cause::routes});
  }
  // A listed graph has the cables that it lists, and a rank that shares its node keeps to one adapter.
  constexpr std::uint32_t most_adapters = 16;
  const std::uint32_t more = 2 * machine.node.adapters;
  if (!wiring.fabric().has_names() && machine.node.ranks > machine.node.adapters && more <= most_adapters) {
    const std::string setting = fmt::format("node.adapters={}", more);
    Description changed = machine.description;
    set_value(changed, setting);
    const auto rails = changed.settings.find("fabric.rails");
    const bool adds_rails = rails != changed.settings.end() && rails->second.text == std::to_string(more);
    upgrades.push_back(
        {fmt::format("{} adapters{}", more, adds_rails ? ", each on its own rail" : ""), {setting}});
  }
}

}  // namespace

std::vector<Upgrade> upgrades_to_try(const Machine& machine, const std::vector<ClassUse>& classes,
                                     bool computes) {
  constexpr std::size_t most_classes = 12;
  const Changes changes(machine.description);
  std::vector<Upgrade> upgrades;
  Upgrade together{std::string(all_links_doubled)};
  for (const ClassUse& each : classes) {
    together.settings.push_back(changes.times(scale_key(each.name), 2));
    if (upgrades.size() < most_classes) {
      upgrades.push_back(
          {"each " + each.name + " twice as fast", {together.settings.back()}, each.cause, each.name});
    }
  }
  upgrades.push_back(
      {"half the latency of links", {changes.times("fabric.scale.latency", 0.5)}, Cause::latency});
  upgrades.push_back({"half the software cost of MPI", half_the_software(changes), Cause::latency});
  upgrades.push_back({"twice the message rate", changes.scaled({"node.message-rate"}, 2), Cause::adapter});
  upgrades.push_back({"twice the bytes in flight", changes.scaled({"node.window"}, 2), Cause::latency});
  std::erase_if(upgrades, [](const Upgrade& each) { return each.settings.empty(); });
  if (computes) {
    upgrades.push_back({std::string(arithmetic_doubled), {}, Cause::node});
  }
  if (machine.wiring != nullptr) {
    add_rewirings(machine, upgrades);
  }
  if (classes.size() > 1) {
    upgrades.push_back(together);
  }
  return upgrades;
}

}  // namespace linkjam
