#pragma once

#include <memory>
#include <optional>

#include "machine/description.hpp"
#include "machine/mpi_model.hpp"
#include "machine/network.hpp"
#include "machine/switching.hpp"
#include "traffic/collectives.hpp"
#include "traffic/placement.hpp"

namespace linkjam {

class FabricNetwork;

// A checked description, built.
struct Machine {
  Description description;
  std::string digest;  // of all that can change a result
  NodeModel node;
  MpiModel mpi;
  Collectives collectives;
  Switching switching;
  bool has_contention = true;
  std::shared_ptr<const Network> network;
  const FabricNetwork* wiring = nullptr;  // `network`, unless that is an XML platform

  [[nodiscard]] std::uint32_t ranks() const { return network->nodes() * node.ranks; }
};

// Throws InputError at the first value that is wrong.
Machine build_machine(Description description);

// What can be known of a machine in a moment, however large it is. Refuses one beyond the limits.
struct Outline {
  std::uint32_t nodes = 0;  // zero for an exported platform, which must be built to tell
  NodeModel node;
  Collectives collectives;
};

Outline outline_of(const Description& description);

// Whatever its routing, which may yet be changed. Not for an XML platform.
std::uint32_t nodes_in_fabric(const Description& description);

// For what needs switches and cables. On an XML platform, it throws InputError with this advice.
const FabricNetwork& wiring_of(const Machine& machine, const std::string& advice);

}  // namespace linkjam
