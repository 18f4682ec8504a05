#pragma once

namespace linkjam {

// Points MPI_COMM_WORLD at the ranks' communicator, as smpirun does. Call it after start_ranks. Otherwise it
// is a stand-in that only a rank can resolve, and SimGrid crashes when it matches MPI_ANY_SOURCE.
void publish_world();

}  // namespace linkjam
