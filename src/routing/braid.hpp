#pragma once

#include "routing/ways.hpp"

namespace linkjam {

// A link that a part of a message crosses, between two junctions of its braid.
struct Arc {
  LinkId link = 0;
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  bool is_forced = true;  // the whole message crosses this link, however it is split
  double split = 1;       // of what reaches `from`, the part that goes on by this arc
};

// All the ways of one message: a graph without cycles, in which every arc into a junction comes before every
// arc out of it. A fixed route is a braid of one strand.
struct Braid {
  static constexpr std::uint32_t sender = 0;
  static constexpr std::uint32_t receiver = 1;

  std::vector<Arc> arcs;
  std::uint32_t junctions = 2;

  std::uint32_t add_junction() { return junctions++; }
  // Adds `links`, of which there is at least one, in a row. Each is `like` but for its place and its link,
  // and only the first has its split.
  void add_strand(std::span<const LinkId> links, Arc like);
};

// The cables of all the shortest ways, split evenly at each switch. With `detour_seed`, also some strands by
// way of random switches, which carry nothing yet.
Braid braid_between(const Ways& ways, Port from, Port to, std::optional<std::uint64_t> detour_seed);

}  // namespace linkjam
