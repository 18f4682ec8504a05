#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/engines.hpp"
#include "engine/loads.hpp"
#include "linkjam/cause.hpp"
#include "machine/layers.hpp"
#include "machine/run.hpp"

namespace linkjam {

// One class of link, by its busiest link.
struct ClassUse {
  std::string name;
  LinkKind kind = LinkKind::listed;
  bool is_slow = false;
  LinkLoad busiest;
  std::uint32_t flows_at_once = 0;
  Cause cause = Cause::none;  // if this class is the limit
};

struct Upgrade {
  enum class Scope { one_thing, all_links, arithmetic };

  std::string title;
  Changes changes;
  Cause cause = Cause::none;  // what a gain points to; none if it changes several things
  std::string link_class;     // the one that it doubles, if any
  Scope scope = Scope::one_thing;
  bool is_bound = false;  // on what any such upgrade could gain; it cannot be bought
  double seconds = 0;
};

// The improvements that are worth a rerun on this machine, where the run uses these classes of link.
std::vector<Upgrade> upgrades_to_try(const Run& run, const Engine& engine, const Phase& phase,
                                     const std::vector<ClassUse>& classes);

}  // namespace linkjam
