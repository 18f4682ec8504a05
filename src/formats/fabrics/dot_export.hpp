#pragma once

#include <iosfwd>

#include "machine/machine.hpp"

namespace linkjam {

// The first `nodes` nodes and all the switches, for Graphviz; one edge a cable. An XML platform has no
// switches, so its links are drawn as vertices, joined where a route passes from one to the next.
void write_dot(std::ostream& out, const Machine& machine, std::uint32_t nodes);

}  // namespace linkjam
