#pragma once

#include "fabric/fabric.hpp"
#include "formats/simgrid/xml_source.hpp"

namespace linkjam {

// Of a <link> or a <backbone>. One that linkjam exported tells its kind by the property linkjam.class.
LinkClass read_link_class(const XmlSource& source, const Element& element);

}  // namespace linkjam
