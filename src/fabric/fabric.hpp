#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/groups.hpp"

namespace linkjam {

using VertexId = std::uint32_t;  // the nodes come first, then the switches
using NodeId = VertexId;
using LinkId = std::uint32_t;
using ClassId = std::uint32_t;
using Path = std::vector<LinkId>;

enum class LinkKind {
  copy_engine,  // these five lie inside a node
  socket,
  memory_bus,
  io_bus,
  adapter,
  node_cable,
  switch_cable,
  medium,  // that all nodes share
  listed,  // in a SimGrid platform, which does not say what it is
};

inline bool is_inside_node(LinkKind kind) {
  return kind <= LinkKind::adapter;
}

// What some links have in common. Users know them by its name, and nothing is decided by that.
struct LinkClass {
  std::string name;
  double bandwidth = 0;
  double latency = 0;
  LinkKind kind = LinkKind::listed;
  bool follows_cache = false;  // faster when the buffers fit in cache
  bool is_shared = true;       // if not, it gives every flow its whole bandwidth, like SimGrid's FATPIPE
  bool is_slow = false;        // through a fault

  // The same kind of link.
  [[nodiscard]] LinkClass variant(std::string new_name, double new_bandwidth, double new_latency) const {
    return {std::move(new_name), new_bandwidth, new_latency, kind};
  }
};

struct Link {
  VertexId from;
  VertexId to;
  ClassId link_class;
};

// Switches with one role, such as "leaf". Numbered consecutively.
struct Tier {
  std::string name;
  VertexId first = 0;
  std::uint32_t count = 0;

  VertexId operator[](std::uint64_t index) const { return first + static_cast<VertexId>(index); }
  [[nodiscard]] bool holds(VertexId vertex) const { return vertex >= first && vertex - first < count; }
};

// The graph of nodes, switches and directed links. Build it, call finish(), add any faults,
// and then only read it.
class Fabric {
 public:
  explicit Fabric(std::uint32_t nodes);

  Tier add_switches(const std::string& name, std::uint32_t count);
  ClassId add_class(LinkClass link_class);
  // Each cable is two links: 2c from `a` to `b`, and 2c + 1 back.
  void add_cables(VertexId a, VertexId b, ClassId link_class, std::uint32_t count = 1);
  // A link that every route crosses, as on a bus. Add it after the cables.
  void add_shared_medium(VertexId hub, ClassId link_class);
  // By vertex. Without them, a vertex is named after its tier.
  void set_names(std::vector<std::string> names) { names_ = std::move(names); }
  void finish();

  // These take either link of a cable. A failed cable keeps its number, and no route crosses it.
  void fail_cable(LinkId link);
  void change_class(LinkId link, ClassId link_class);

  [[nodiscard]] std::uint32_t nodes() const { return tiers_.front().count; }
  [[nodiscard]] std::uint32_t vertices() const { return tiers_.back().first + tiers_.back().count; }
  [[nodiscard]] std::uint32_t switches() const { return vertices() - nodes(); }
  [[nodiscard]] std::size_t cables() const { return links_.size() / 2; }
  [[nodiscard]] bool is_node(VertexId vertex) const { return vertex < nodes(); }
  [[nodiscard]] bool touches_node(LinkId link) const {
    return is_node(links_[link].from) || is_node(links_[link].to);
  }
  [[nodiscard]] bool has_failed(LinkId link) const { return failed_cables_ > 0 && failed_[link / 2]; }
  [[nodiscard]] std::size_t failed_cables() const { return failed_cables_; }
  [[nodiscard]] bool has_names() const { return !names_.empty(); }

  [[nodiscard]] const std::vector<Tier>& tiers() const { return tiers_; }  // the first is the nodes
  [[nodiscard]] const std::vector<Link>& links() const { return links_; }
  [[nodiscard]] const std::vector<LinkClass>& classes() const { return classes_; }
  [[nodiscard]] const LinkClass& class_of(LinkId link) const { return classes_[links_[link].link_class]; }
  [[nodiscard]] std::optional<LinkId> shared_medium() const { return shared_medium_; }

  // Sorted by the far end.
  [[nodiscard]] std::span<const LinkId> links_from(VertexId vertex) const { return outgoing_[vertex]; }
  [[nodiscard]] std::span<const LinkId> links_between(VertexId from, VertexId to) const;

  [[nodiscard]] const Tier& tier_of(VertexId vertex) const;
  [[nodiscard]] std::string vertex_name(VertexId vertex) const;
  [[nodiscard]] std::string link_name(LinkId link) const;

 private:
  std::vector<Tier> tiers_;
  std::vector<LinkClass> classes_;
  std::vector<Link> links_;
  std::optional<LinkId> shared_medium_;
  Groups outgoing_;
  std::vector<std::string> names_;
  std::vector<bool> failed_;  // by cable
  std::size_t failed_cables_ = 0;
};

// How many cables lie between each vertex and the nearest node; ~0U where none leads to one.
std::vector<std::uint32_t> heights_in(const Fabric& fabric);

inline LinkId reverse_of(LinkId link) {
  return link ^ 1U;
}

}  // namespace linkjam
