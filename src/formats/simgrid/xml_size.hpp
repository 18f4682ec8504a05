#pragma once

#include "machine/machine.hpp"

// How large an exported platform is.
namespace linkjam {

// Even if no route had a link.
double least_xml_bytes(std::uint32_t nodes);

// Within a factor of about 1.5, without writing it.
double estimate_xml_bytes(const Machine& machine, std::uint32_t nodes);

// What a committed platform covers: the partition that was measured and at least 128 ranks, as far as 2 MB
// allow.
std::uint32_t nodes_for_small_xml(const Machine& machine);

}  // namespace linkjam
