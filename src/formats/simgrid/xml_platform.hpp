#pragma once

#include <memory>

#include "core/quantity.hpp"
#include "machine/description.hpp"
#include "machine/network.hpp"

// Reads a SimGrid platform without SimGrid, which aborts on bad input. docs/simgrid-platforms.md has the
// rules.
namespace linkjam {

// A link that follows the cache is written with its bandwidth for reused messages of this size.
inline constexpr Bytes xml_reference_bytes = mebibyte;

Description describe_xml(std::string text, const std::string& file);
std::shared_ptr<Network> build_xml_network(const Description& description, const NodeModel& node);

}  // namespace linkjam
