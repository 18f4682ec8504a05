#pragma once

#include "core/text.hpp"
#include "formats/machines/describe.hpp"

namespace linkjam {

// As on the command line, where a graph cannot be written.
inline Machine machine_from(const std::string& text) {
  const std::string graph = "graph:";
  if (!text.starts_with(graph)) {
    return build_machine(describe_machine(text));
  }
  Description description;
  set_values(description, split("topology=graph," + text.substr(graph.size()), ","));
  return build_machine(description);
}

}  // namespace linkjam
