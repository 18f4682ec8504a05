#pragma once

#include "formats/simgrid/xml_parts.hpp"

namespace linkjam {

// Reads <platform> and all within it. `speedup` is what the links that follow the cache were written with.
void read_zones(XmlParts& parts, double speedup);

}  // namespace linkjam
