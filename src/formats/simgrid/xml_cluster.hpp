#pragma once

#include "formats/simgrid/xml_parts.hpp"

namespace linkjam {

// The numbers of the hosts of a <cluster> or a <cabinet>.
using Radicals = std::vector<std::uint64_t>;
Radicals read_radicals(const XmlSource& source, const Element& element);

void read_cluster(XmlParts& parts, const Element& element, PointId parent);

// Each host of a <cabinet>, with its links.
std::unordered_map<PointId, Directions> read_cabinet(XmlParts& parts, const Element& element, PointId zone);

}  // namespace linkjam
