#pragma once

#include <simgrid/forward.h>

#include "core/quantity.hpp"

namespace linkjam {

// From now on, neither a message nor a receive overtakes an earlier one, as MPI requires.
void keep_messages_in_order(Bytes eager_below);

// Says that the request which this rank is starting is a send. Call it for every send that may be eager.
void note_send(const simgrid::s4u::Host* to);

}  // namespace linkjam
