#include "whatif/diagnosis.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/random.hpp"
#include "formats/machines/describe.hpp"
#include "machine/fabric_network.hpp"

namespace linkjam {
namespace {

struct Subject {
  std::size_t phase = 0;
  double share_reported = 1;  // a ping-pong reports half of its phase
};

// A benchmark may time several phases for one result and keep the best. The one that counts is the one that
// would change the result by being faster.
Subject phase_behind_longest_time(const Plan& plan, std::vector<double> seconds) {
  const Results reported = plan.measure(seconds);
  const auto longest = std::ranges::max_element(
      reported, {}, [](const Result& each) { return each.metric == "time" ? each.value : -1; });
  Subject subject{static_cast<std::size_t>(std::ranges::max_element(seconds) - seconds.begin())};
  double largest_effect = 0;
  for (std::size_t index = 0; index < seconds.size() && longest->metric == "time"; ++index) {
    const Label label = plan.label(index);
    if (label.bytes == longest->label.bytes && label.phase == longest->label.phase) {
      constexpr double step = 0.01;
      const double usual = std::exchange(seconds[index], seconds[index] * (1 - step));
      const double effect =
          (longest->value - plan.measure(seconds)[longest - reported.begin()].value) * microsecond;
      seconds[index] = usual;
      if (effect > largest_effect) {
        largest_effect = effect;
        subject = {index, effect / (step * usual)};
      }
    }
  }
  return subject;
}

Run case_of(std::shared_ptr<const Machine> machine, const Run& like, const Phase& phase,
            double share_reported) {
  return {
      std::move(machine),
      like.job,
      {.phases = 1,
       .messages = static_cast<double>(phase.messages.size()),
       .phase = [&phase](std::size_t) { return phase; },
       .measure =
           [=](std::span<const double> seconds) { return Results{{.value = seconds[0] * share_reported}}; }}};
}

// A second job goes on after the first has ended, and what it sends then is no load on the first. A flow that
// spans the end is split as if its rate were even.
void forget_late_traffic(Loads& loads, const Phase& phase, const Routes& routes) {
  for (std::size_t message = 0; message < phase.messages.size(); ++message) {
    FlowRecord& flow = loads.flows[message];
    if (phase.messages[message].source < phase.timed_ranks || flow.end <= loads.seconds) {
      continue;
    }
    const double late =
        flow.start >= loads.seconds ? 1 : (flow.end - loads.seconds) / (flow.end - flow.start);
    const auto bytes =
        static_cast<Bytes>(late * static_cast<double>(phase.messages[message].bytes + envelope_bytes));
    for (const LinkId link : routes[message]) {
      LinkLoad& load = loads.links[link];
      load.bytes -= bytes;
      load.utilisation = std::min(1.0, static_cast<double>(load.bytes) / load.bandwidth / loads.seconds);
      load.flows -= late == 1 && load.flows > 0 ? 1 : 0;
    }
    flow.end = std::max(flow.start, loads.seconds);
  }
}

// Counted in the middle of each flow, so that one that ends as another starts does not count twice.
std::uint32_t most_at_once(LinkId link, const Loads& loads, const Routes& routes) {
  std::vector<std::pair<double, int>> events;
  for (std::size_t message = 0; message < loads.flows.size(); ++message) {
    if (const FlowRecord& flow = loads.flows[message];
        flow.end > flow.start && std::ranges::count(routes[message], link) > 0) {
      events.insert(events.end(), {{flow.start, 1}, {(flow.start + flow.end) / 2, 0}, {flow.end, -1}});
    }
  }
  std::ranges::sort(events);
  int now = 0;
  int most = 1;
  for (const auto& [time, change] : events) {
    now += change;
    most = change == 0 ? std::max(most, now) : most;
  }
  return most;
}

// Whether the link is a node's own way into the network. An XML platform does not say, so there it must begin
// or end the routes of one node.
bool is_at_node(LinkId link, const Run& run, const Phase& phase, const Routes& routes) {
  const Machine& machine = *run.machine;
  const auto name_of = [&](LinkId each) -> const std::string& {
    return machine.network->link_class(each).name;
  };
  if (machine.wiring != nullptr) {
    const Fabric& fabric = machine.wiring->fabric();
    return std::ranges::any_of(in_order(fabric.nodes()), [&](NodeId node) {
      return std::ranges::count(fabric.links_from(node), name_of(link), name_of) > 0;
    });
  }
  const auto is_cable = [&](LinkId each) { return !is_inside_node(name_of(each)); };
  std::map<NodeId, std::size_t> ends;
  std::size_t crossings = 0;
  for (std::size_t message = 0; message < phase.messages.size() && is_cable(link); ++message) {
    if (const auto path = routes[message]; std::ranges::count(path, link) > 0) {
      const auto node_of = [&](Rank rank) { return machine.node.node_of(run.job->placement[rank]); };
      ++crossings;
      ends[node_of(phase.messages[message].source)] += *std::ranges::find_if(path, is_cable) == link ? 1 : 0;
      ends[node_of(phase.messages[message].destination)] +=
          *std::find_if(path.rbegin(), path.rend(), is_cable) == link ? 1 : 0;
    }
  }
  return std::ranges::any_of(ends, [&](const auto& each) { return each.second >= crossings; });
}

Cause cause_if_limiting(const ClassUse& use, bool at_node, const Machine& machine) {
  if (is_inside_node(use.name)) {
    return use.name == "adapter" ? Cause::adapter : Cause::node;
  }
  if (use.name.starts_with("slow ") || (!at_node && use.flows_at_once == 1)) {
    return Cause::slow_cable;
  }
  if (at_node || use.name == "shared medium") {
    return at_node ? Cause::adapter : Cause::medium;
  }
  return machine.wiring == nullptr ? Cause::taper_or_routes : Cause::taper;
}

std::vector<ClassUse> classes_in_use(const Run& run, const Loads& loads, const Phase& phase,
                                     const Routes& routes) {
  const Machine& machine = *run.machine;
  std::map<std::string_view, LinkLoad> busiest;
  for (const LinkLoad& load : loads.links) {
    if (load.bytes > 0) {
      LinkLoad& most = busiest[machine.network->link_class(load.link).name];
      most = load.utilisation > most.utilisation ? load : most;
    }
  }
  std::vector<ClassUse> classes;
  for (const auto& [name, load] : busiest) {
    ClassUse& use = classes.emplace_back(
        ClassUse{std::string(name), Cause::none, load, most_at_once(load.link, loads, routes)});
    use.cause = cause_if_limiting(use, is_at_node(load.link, run, phase, routes), machine);
  }
  std::ranges::stable_sort(classes, std::greater(),
                           [](const ClassUse& each) { return each.busiest.utilisation; });
  return classes;
}

void rerun(Diagnosis& diagnosis, const Run& to_run, const Phase& phase, double share_reported,
           const SimulatorOptions& options) {
  Phase quick_arithmetic = phase;
  std::ranges::for_each(quick_arithmetic.work, [](Work& work) { work.seconds /= 2; });
  std::vector<Run> cases = {case_of(to_run.machine, to_run, phase, share_reported)};
  for (const Upgrade& upgrade : diagnosis.upgrades) {
    Description changed = to_run.machine->description;
    set_values(changed, upgrade.settings);
    cases.push_back(case_of(std::make_shared<const Machine>(build_machine(std::move(changed))), to_run,
                            upgrade.change == arithmetic_doubled ? quick_arithmetic : phase, share_reported));
  }
  const std::vector<Results> results = Simulator(options).measure(cases);
  diagnosis.seconds = results[0][0].value;
  for (std::size_t i = 0; i < diagnosis.upgrades.size(); ++i) {
    diagnosis.upgrades[i].seconds = results[i + 1][0].value;
  }
  std::ranges::stable_sort(diagnosis.upgrades, {}, &Upgrade::seconds);
}

template <typename Wanted>
std::optional<Upgrade> best_of(const Diagnosis& diagnosis, const Wanted& is_wanted) {
  constexpr double least_gain = 1.03;
  const auto found = std::ranges::find_if(diagnosis.upgrades, is_wanted);
  const bool helps = found != diagnosis.upgrades.end() && found->seconds * least_gain < diagnosis.seconds;
  return helps ? std::optional(*found) : std::nullopt;
}

// No class helps alone because several are full. A node's own links then say most: no fabric can lift them.
void blame_several(Diagnosis& diagnosis) {
  constexpr double nearly = 0.85;
  std::ranges::copy_if(diagnosis.classes, std::back_inserter(diagnosis.limits), [&](const ClassUse& each) {
    return each.busiest.utilisation >= nearly * diagnosis.classes.front().busiest.utilisation;
  });
  std::ranges::stable_sort(diagnosis.limits, {}, &ClassUse::cause);
  diagnosis.cause = diagnosis.limits.front().cause;
}

void conclude(Diagnosis& diagnosis) {
  const auto saving = [&](const std::optional<Upgrade>& each) {
    return each ? diagnosis.seconds - each->seconds : 0;
  };
  const auto single = best_of(diagnosis, [](const Upgrade& each) { return each.cause != Cause::none; });
  const auto ideal = best_of(diagnosis, [](const Upgrade& each) { return each.cause == Cause::routes; });
  const auto together =
      best_of(diagnosis, [](const Upgrade& each) { return each.change == all_links_doubled; });
  if (saving(together) > 4 * saving(single)) {
    diagnosis.evidence = together;
    blame_several(diagnosis);
    return;
  }
  if (!single) {
    return;
  }
  // Faster cables also ease a collision. If other routes do half as much, the cables were enough.
  const bool collides = ideal && (single->cause == Cause::routes ||
                                  (single->cause == Cause::taper && 2 * saving(ideal) >= saving(single)));
  diagnosis.evidence = collides ? ideal : single;
  diagnosis.cause = diagnosis.evidence->cause;
  const auto limit = std::ranges::find_if(diagnosis.classes, [&](const ClassUse& each) {
    return single->cause == Cause::routes ? !is_inside_node(each.name) : each.name == single->link_class;
  });
  if (limit != diagnosis.classes.end()) {
    diagnosis.limits = {*limit};
    // Spreading also avoids a slow cable, which is still the cause.
    diagnosis.cause = limit->name.starts_with("slow ") ? Cause::slow_cable : diagnosis.cause;
  }
}

}  // namespace

Diagnosis diagnose(const Run& to_run, Simulator& finder, const SimulatorOptions& options) {
  const Subject subject = phase_behind_longest_time(to_run.plan, finder.phase_seconds(to_run));
  const Machine& machine = *to_run.machine;
  const Phase phase = to_run.plan.phase(subject.phase);
  if (phase.messages.empty()) {
    throw InputError("this run sends no message, so the network does not limit it; give it more ranks");
  }
  const Label label = to_run.plan.label(subject.phase);
  const Label first = to_run.plan.label(0);
  const Label last = to_run.plan.label(to_run.plan.phases - 1);
  Diagnosis diagnosis{.label = label,
                      .has_other_phases = first.bytes != last.bytes || first.phase != last.phase,
                      .loads = measure_loads(machine, to_run.job->placement, phase, flow_options(options))};
  const Routes routes(*machine.network, to_run.job->placement, phase);
  forget_late_traffic(diagnosis.loads, phase, routes);
  diagnosis.classes = classes_in_use(to_run, diagnosis.loads, phase, routes);
  diagnosis.upgrades = upgrades_to_try(machine, diagnosis.classes, !phase.work.empty());
  rerun(diagnosis, to_run, phase, subject.share_reported, options);
  conclude(diagnosis);
  return diagnosis;
}

}  // namespace linkjam
