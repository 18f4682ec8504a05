#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace linkjam {

using DotAttributes = std::map<std::string, std::string>;  // the keys are in lower case

struct DotGraph {
  struct Vertex {
    std::string name;
    DotAttributes attributes;
    std::size_t line = 0;
  };

  struct Edge {
    std::size_t from = 0;
    std::size_t to = 0;
    DotAttributes attributes;
    std::size_t line = 0;
  };

  bool is_strict = false;
  bool is_directed = false;
  std::vector<Vertex> vertices;
  std::vector<Edge> edges;
};

// Where the first line that opens a graph starts; npos if there is none.
std::size_t find_dot_graph(std::string_view text);

// Skips whatever comes before and after the graph. Throws InputError.
DotGraph parse_dot(std::string_view text, const std::string& file);

}  // namespace linkjam
