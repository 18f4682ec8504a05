#pragma once

#include "core/text.hpp"
#include "formats/machines/machine_name.hpp"

namespace linkjam {

// As on the command line, where a graph cannot be written.
inline Machine machine_from(const std::string& text) {
  const std::string graph = "graph:";
  if (!text.starts_with(graph)) {
    return build_machine(describe_machine(text));
  }
  Changes changes;
  for (const std::string& each : split("topology=graph," + text.substr(graph.size()), ",")) {
    changes.push_back(read_change(each));
  }
  return build_machine(with_changes({}, changes));
}

}  // namespace linkjam
