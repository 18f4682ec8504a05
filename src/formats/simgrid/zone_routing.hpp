#pragma once

#include "formats/simgrid/listed_network.hpp"

// The ways in which SimGrid's zones route between their members.
namespace linkjam {

using PointId = ListedNetwork::PointId;
using PointPair = std::pair<PointId, PointId>;

// The links that a name stands for, in each direction. None, for a link that can never limit.
struct Directions {
  Path up;
  Path down;
};

// Every member has its links to and from the middle. A link in both, such as a backbone, is crossed once.
ListedNetwork::Routing star_routing(std::unordered_map<PointId, Directions> arms);

struct ShortestRouting {
  ListedNetwork::Routing routing;
  std::vector<PointPair> idle;  // unused edges; none unless the first ends a path that would be as short
};

enum class Search { floyd, dijkstra };

// Paths of the fewest links over `edges`, which are routes listed in the network, in the order of the file.
// Throws InputError if the zone is too large for a table of all pairs.
ShortestRouting shortest_routing(const ListedNetwork& network, const std::vector<PointPair>& edges,
                                 Search search);

}  // namespace linkjam
