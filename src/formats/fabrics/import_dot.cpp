#include <algorithm>
#include <map>
#include <set>

#include "core/format.hpp"
#include "core/quantity.hpp"
#include "core/text.hpp"
#include "formats/fabrics/dot_graph.hpp"
#include "formats/fabrics/import.hpp"

namespace linkjam {
namespace {

std::string attribute(const DotAttributes& attributes, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (const auto found = attributes.find(key); found != attributes.end()) {
      return found->second;
    }
  }
  return "";
}

bool starts_with_any(const std::string& text, const char* words) {
  return std::ranges::any_of(split(words, " "),
                             [&](const std::string& word) { return lower(text).starts_with(word); });
}

void add_devices(const DotGraph& graph, ImportedFabric& fabric) {
  constexpr const char* switch_words = "sw router spine leaf core tor agg";
  constexpr const char* host_words = "host node hca ca server compute";
  std::vector<std::set<std::size_t>> neighbours(graph.vertices.size());
  for (const DotGraph::Edge& edge : graph.edges) {
    neighbours[edge.from].insert(edge.to);
    neighbours[edge.to].insert(edge.from);
  }
  std::vector<std::string> guessed;
  for (std::size_t i = 0; i < graph.vertices.size(); ++i) {
    const DotGraph::Vertex& vertex = graph.vertices[i];
    const std::string type = attribute(vertex.attributes, {"type", "kind", "role", "class"});
    bool is_switch = starts_with_any(type, switch_words);
    if (!is_switch && !starts_with_any(type, host_words)) {
      const bool is_numbered =
          vertex.name.size() > 1 && std::isdigit(static_cast<unsigned char>(vertex.name[1])) != 0;
      const bool sounds_like_host = starts_with_any(vertex.name, "host node h- cn") ||
                                    (is_numbered && starts_with_any(vertex.name, "n h"));
      is_switch = starts_with_any(vertex.name, "switch spine leaf") ||
                  (!sounds_like_host && neighbours[i].size() > 1);
      guessed.push_back(is_switch ? vertex.name : "");
    }
    fabric.devices.push_back({vertex.name, is_switch});
  }
  if (!guessed.empty()) {
    std::erase(guessed, "");
    fabric.assumptions.push_back(
        fmt::format("A vertex without type=switch or type=host is a switch if it has several neighbours, "
                    "unless its name says otherwise. That makes switches of: {}.",
                    guessed.empty() ? "none" : some_of(guessed)));
  }
}

ImportedFabric::Cable cable_of(const DotGraph::Edge& edge) {
  ImportedFabric::Cable cable{edge.from, edge.to};
  if (const std::string count = attribute(edge.attributes, {"count", "cables"}); !count.empty()) {
    cable.count = parse_count(count);
  }
  const std::string label = attribute(edge.attributes, {"label"});
  const bool is_rate = (label.ends_with("/s") || label.ends_with("bps")) &&
                       label.find_first_of("x*,\\") == std::string::npos &&
                       std::isdigit(static_cast<unsigned char>(label[0])) != 0;
  if (const std::string rate = attribute(edge.attributes, {"bandwidth", "bw"}); !rate.empty() || is_rate) {
    cable.bandwidth = parse_rate(rate.empty() ? label : rate);
  }
  return cable;
}

}  // namespace

ImportedFabric read_dot(std::string_view text, const std::string& file) {
  const DotGraph graph = parse_dot(text, file);
  ImportedFabric fabric{.format = "Graphviz DOT"};
  add_devices(graph, fabric);
  std::map<std::pair<std::size_t, std::size_t>, int> unanswered;
  std::size_t answers = 0;
  for (const DotGraph::Edge& edge : graph.edges) {
    int& back = unanswered[{edge.to, edge.from}];
    int& there = unanswered[{edge.from, edge.to}];
    if (graph.is_strict && there + back > 0) {
      continue;
    }
    if (graph.is_directed && back > 0) {
      --back;
      ++answers;
      continue;
    }
    ++there;
    fabric.cables.push_back(blaming({file, edge.line}, "", [&] { return cable_of(edge); }));
  }
  if (graph.is_strict) {
    fabric.assumptions.emplace_back(
        "A strict graph merges parallel cables, so each two ends have one. If there are more, add the count "
        "after a cable's two ends, or import the output of ibnetdiscover.");
  }
  if (answers > 0) {
    fabric.assumptions.emplace_back("An edge and an edge back are one cable.");
  }
  return fabric;
}

}  // namespace linkjam
