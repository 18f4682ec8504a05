#pragma once

#include "core/quantity.hpp"
#include "core/settings.hpp"
#include "core/size_ranges.hpp"

namespace linkjam {

struct LocalityCosts {
  double overhead = 0;
  double handshake = 0;
  double eager_rate = 0;  // zero: the copy is free
  SizeRanges by_size;     // if not empty, the whole cost of a message; the others then only approximate it
};

// What MPI's software adds to the hardware. mpi_parameters() says what each value means.
struct MpiModel {
  Bytes eager_limit = 0;
  LocalityCosts within_node;
  LocalityCosts between_nodes;
  double direct_overhead = 0;
  double path_trips = 1;
  bool is_direct_between_nodes = true;

  // With a limit of zero, not even an empty message is eager.
  [[nodiscard]] Bytes eager_below() const { return eager_limit == 0 ? 0 : eager_limit + 1; }
  [[nodiscard]] bool is_eager(Bytes bytes) const { return bytes < eager_below(); }
};

const ParameterList& mpi_parameters();
MpiModel read_mpi_model(const Values& values);

}  // namespace linkjam
