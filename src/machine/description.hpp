#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/settings.hpp"

namespace linkjam {

// A value that `calibrate` sets, and the plausible range in which it looks.
struct FitRange {
  std::string low;
  std::string high;
  std::string meaning;
  Location where;
};

// A machine as text, before anything is checked or built.
struct Description {
  std::string name;
  std::string title;
  std::string evidence;  // how well the sources support the model
  Location where;
  Settings settings;
  std::map<std::string, FitRange> fit;  // this machine's own, not those that it inherits
  std::string platform_xml;             // if not empty, the links and routes come from here
  std::uint32_t platform_nodes = 0;     // its hosts, if each is a node
};

// Fitted values to use in place of those in models/, by machine.
using Models = std::map<std::string, Settings>;

// Lays `changes` over `settings`. Naming a topology drops the old one's shape and routing.
void override_settings(Settings& settings, const Settings& changes);

// What another process needs in order to build the same machine.
void put_description(std::string& out, const Description& description);
Description take_description(std::string_view& in);

}  // namespace linkjam
