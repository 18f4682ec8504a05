#pragma once

#include "engine/loads.hpp"

namespace linkjam {

enum class Cause { none, latency, node, adapter, taper, routes, taper_or_routes, slow_cable, medium };

// One class of link, by its busiest link.
struct ClassUse {
  std::string name;
  Cause cause = Cause::none;  // if this class is the limit
  LinkLoad busiest;
  std::uint32_t flows_at_once = 0;
};

struct Upgrade {
  std::string change;
  std::vector<std::string> settings;  // KEY=VALUE, for --set
  Cause cause = Cause::none;          // what a gain points to; none if it changes several things
  std::string link_class;             // the one that it doubles, if any
  double seconds = 0;
};

// The improvements that are worth a rerun on this machine, where the run uses these classes of link.
std::vector<Upgrade> upgrades_to_try(const Machine& machine, const std::vector<ClassUse>& classes,
                                     bool computes);

// Every class of link at once, as upgrades_to_try() calls it.
inline constexpr std::string_view all_links_doubled = "all links twice as fast";
inline constexpr std::string_view arithmetic_doubled = "arithmetic twice as fast";

}  // namespace linkjam
