#pragma once

#include "linkjam/observer.hpp"

namespace linkjam {

// Prints each different warning once. If standard error is a terminal, it also draws a bar there, and wipes
// it when the work is done or the last copy of the observer goes.
Observer terminal_observer();

}  // namespace linkjam
