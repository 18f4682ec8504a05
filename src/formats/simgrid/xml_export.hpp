#pragma once

#include <iosfwd>

#include "machine/machine.hpp"

namespace linkjam {

// The first `nodes` nodes as a SimGrid platform. Its size grows with the square of their number.
// `command` goes into the header, to say how to write the file again.
void write_platform_xml(std::ostream& out, const Machine& machine, std::uint32_t nodes,
                        const std::string& command);

// What its switches do that stock SimGrid cannot, as a sentence. Empty if there is nothing.
std::string lost_in_xml(const Machine& machine);

// The hosts of those nodes, in the order of the ranks.
std::string hostfile_text(const Machine& machine, std::uint32_t nodes);

// One for each adapter that a rank uses.
std::size_t zones_in_node(const NodeModel& node);

}  // namespace linkjam
